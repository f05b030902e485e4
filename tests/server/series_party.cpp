#include "tests/server/series_party.hpp"

#include "common/games/invaders/wire/codec.hpp"

namespace server {
namespace {

using namespace invaders;
using wire::InvadersCodec;

}  // namespace

DeckList changed_deck(Side side, int swapped, int added) {
  const CardSet& set = bundled_game().cards();
  DeckList deck = standard_deck(set, side);
  const std::vector<CardId> spare = cards_in(pool_of(set, side) - deck);
  const std::vector<CardId> held = cards_in(deck);
  for (const CardId card : held | std::views::take(swapped)) deck.add(card, -1);
  for (const CardId card : spare | std::views::reverse | std::views::take(swapped + added))
    deck.add(card);
  return deck;
}

wire::TableSettings built_decks(int size, wire::BestOf best_of) {
  return {.setup = InvadersCodec::encode(Setup::for_built_decks(size)), .best_of = best_of};
}

Code::Code brings(const Person& person, const DeckList& deck) {
  pb::ClientMessage message = ready(person->roster());
  message.mutable_ready()->set_deck(InvadersCodec::encode(deck));
  message.mutable_ready()->set_show_hand(true);
  return person.sends(message);
}

DeckList deck_of(const Person& person) {
  return InvadersCodec::decode_deck(bundled_game(),
                                    person->newest(pb::ServerMessage::kOwnDeck).own_deck().deck())
      .value();
}

SeriesParty::SeriesParty(TestLobby& in, const wire::TableSettings& settings)
    : Party(in, settings, wire::Stage::Gathering) {
  require_accepted(brings(invader, changed_deck(Side::Invader, 0)));
  require_accepted(brings(mankind, changed_deck(Side::Mankind, 0)));
}

std::string SeriesParty::result() const {
  if (!series().has_outcome()) return "";
  const pb::Outcome outcome = series().outcome();
  return (outcome.has_winner() ? outcome.winner() : "nobody") + ": " + outcome.reason();
}

void SeriesParty::goes_to_next_game(const Person& loser, int cards) {
  require_accepted(loser.sends(concede()));
  require_accepted(loser.sends(name_swap(cards)));
  swapped += cards;
  require_accepted(brings(invader, changed_deck(Side::Invader, swapped)));
  require_accepted(brings(mankind, changed_deck(Side::Mankind, swapped)));
}

}  // namespace server
