#include "client/games/invaders/cli/game_cli.hpp"

#include "client/games/invaders/cli/commands.hpp"
#include "client/games/invaders/cli/deck_swap.hpp"
#include "client/games/invaders/cli/player.hpp"
#include "client/games/invaders/model/table_decks.hpp"
#include "proto/invaders.pb.h"

namespace cli {

namespace {

using namespace invaders;

base::Result<void> set_up_invaders(const Invaders& game, client::HostRequest& request,
                                   const HostFlags& flags, const SeatFlags& seat) {
  const base::Result<int> plot =
      flags.of_game.number("--plot", kPlotStart - 1, kPlotStart + 1, kPlotStart);
  if (!plot) return std::unexpected(plot.error());
  const base::Result<int> named =
      flags.of_game.number("--deck-size", kStandardDeckSize, kMaxDeckSize, 0);
  if (!named) return std::unexpected(named.error());
  std::optional<int> size = *named == 0 ? std::nullopt : std::optional(*named);

  // A host's own deck settles their side, and the size of both decks.
  if (!seat.deck.empty()) {
    const base::Result<NamedDeck> deck =
        legal_deck_in(game.cards(), seat.deck, Skipped::NotedLater);
    if (!deck) return std::unexpected(deck.error());
    if (!request.side) request.side = kSideCodes[deck->side];
    if (!size) size = deck->cards.size();
  }
  if (size > kStandardDeckSize && *plot != kPlotStart) {
    return base::failure("--plot is only for decks of {} cards", kStandardDeckSize);
  }
  if (size) request.settings.best_of = wire::BestOf::Three;  // I14.3
  request.settings.setup = client::encode_setup(*plot, size);
  return {};
}

// At random, but it never goes back, and throws the game away only if it must.
LoadAnswer load_answer(const std::string& bytes, game::Random& random) {
  pb::invaders::Briefing briefing;
  briefing.ParseFromString(bytes);
  LoadAnswer answer;
  std::size_t options = 0;
  std::size_t safe_options = 0;
  for (int index = 0; index < briefing.offers_size(); ++index) {
    const pb::invaders::Briefing::Offer& offer = briefing.offers(index);
    if (offer.option().kind() == pb::invaders::Option::BACK) continue;
    ++options;
    if (offer.loses() ? safe_options == 0 : random.below(++safe_options) == 0) {
      answer.option = static_cast<game::OptionIndex>(index);
    }
  }
  answer.is_counted = options >= 2;
  return answer;
}

}  // namespace

GameCli invaders_cli() {
  return {
      .host_flags =
          {{"--plot", "N",
            "where the plot marker starts; 9 favours Mankind, and 11 the Invader [10]"},
           {"--deck-size", "N",
            "have both players bring built decks of 70 to 120 cards; --deck sets it too"}},
      .sim_flags = {{"--deck", "FILE", "a side's built deck; may be given for each", 2},
                    {"--random-decks", "", "give each game legal decks of a random size and list"}},
      .set_up = hosting_with_content(set_up_invaders),
      .sim = with_content(sim_invaders),
      .list_cards = with_content(list_cards),
      .check_cards = with_content(check_cards),
      .text_player = make_text_player<InvadersPlayer>,
      .show_deck = with_content(show_deck),
      .check_deck = with_content(check_deck_file),
      .deck_swap = []() -> std::unique_ptr<DeckSwap> { return std::make_unique<InvadersSwap>(); },
      .load_answer = load_answer};
}

}  // namespace cli
