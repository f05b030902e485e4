#pragma once

#include "tests/server/party.hpp"

namespace server {

// The standard deck, with so many of its cards changed for, or added from, the reserve.
invaders::DeckList changed_deck(invaders::Side side, int swapped, int added = 0);

wire::TableSettings built_decks(int size = invaders::kStandardDeckSize,
                                wire::BestOf best_of = wire::BestOf::Three);

Code::Code brings(const Person& person, const invaders::DeckList& deck);
// As the server last told them.
invaders::DeckList deck_of(const Person& person);

// A Party in the first game of a series. Both have brought the standard lists as built decks.
struct SeriesParty : Party {
  explicit SeriesParty(TestLobby& in, const wire::TableSettings& settings = built_decks());

  pb::Roster::Series series() const { return invader->roster().series(); }
  pb::Roster::Stage stage() const { return invader->roster().stage(); }
  // "mankind: conceded"; empty before the end
  std::string result() const;

  // The loser concedes a game and names the number, and both swap.
  void goes_to_next_game(const Person& loser, int cards);

  int swapped = 0;  // so far
};

}  // namespace server
