#include "client/cli/commands.hpp"
#include "client/cli/printing.hpp"
#include "client/games/invaders/cli/card_reference.hpp"
#include "client/games/invaders/cli/commands.hpp"
#include "client/games/invaders/cli/simulation.hpp"
#include "common/games/invaders/text/card_text.hpp"
#include "common/games/invaders/text/names.hpp"

namespace cli {
namespace {

using namespace invaders;

constexpr int kTrialGames = 500;

Json card_json(const CardSet& set, CardId id) {
  const Card& card = set[id];
  Json published = Json::array();
  for (const Fact fact : card.published) published.push_back(kFactCodes[fact]);
  return {{"name", card.name},          {"deck", kDeckCodes[card.deck]},
          {"copies", card.copies},      {"discard", card.cost.discard},
          {"drain", card.cost.drain},   {"power", or_null(card.power)},
          {"text", card_text(set, id)}, {"tags", tag_names(set, card.tags)},
          {"published", published},     {"reserve", card.reserve}};
}

}  // namespace

base::Result<void> list_cards(const Invaders& game, Format format) {
  const CardSet& set = game.cards();
  if (format == Format::Markdown) {
    std::cout << card_reference(set);
  } else if (format == Format::Json) {
    Json all = Json::array();
    for (const CardId id : set.ids()) all.push_back(card_json(set, id));
    say_json({{"cards", all}});
  } else {
    for (const CardId id : set.ids()) {
      const Card& card = set[id];
      const std::string reserve = card.reserve > 0 ? fmt::format("+{}", card.reserve) : "";
      say("{}{} {} [{}; {}; {}] {}", card.copies, reserve, card.name, kDeckCodes[card.deck],
          cost_text(card.cost), card.power ? fmt::format("power {}", *card.power) : "one-shot",
          card_text(set, id));
    }
  }
  return {};
}

base::Result<void> check_cards(const Invaders& game, Format format) {
  const base::Result<Totals> totals =
      simulate(game, {.dealing = {.games = kTrialGames, .check = true},
                      .bots = {{game::Level::Random, game::Level::Random}},
                      // Only built decks hold the reserve.
                      .set_up = [&](game::Random& random) {
                        return random.below(2) == 0 ? Setup{} : random_set_up(game.cards(), random);
                      }});
  if (!totals) return std::unexpected(totals.error());
  for (const std::string_view reason : kEndingCodes) {
    const Ending ending = *kEndingCodes.find(reason);
    const std::int64_t games = totals->endings[ending];
    if (games == 0 || winner_by(ending)) continue;
    return base::failure("{}: {} of {} random games had no result. {}", game.cards().name, games,
                         kTrialGames, ending_text(ending));
  }

  print_sound(game.cards().name, game.cards().cards.size(), kTrialGames, format);
  return {};
}

}  // namespace cli
