#include "client/cli/commands.hpp"
#include "client/cli/invaders/card_reference.hpp"
#include "client/cli/invaders/simulation.hpp"
#include "client/cli/printing.hpp"
#include "common/invaders/text/card_text.hpp"
#include "common/invaders/text/names.hpp"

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

base::Result<Invaders> game_with(const std::filesystem::path& cards) {
  if (cards.empty()) return Invaders();
  const base::Result<SharedCardSet> set = load_card_set_file(cards);
  if (!set) return std::unexpected(set.error());
  return Invaders(*set);
}

base::Result<void> list_cards(const std::filesystem::path& cards, Format format) {
  const base::Result<Invaders> game = game_with(cards);
  if (!game) return std::unexpected(game.error());
  const CardSet& set = game->cards();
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

base::Result<void> check_cards(const std::filesystem::path& cards, Format format) {
  const base::Result<Invaders> game = game_with(cards);
  if (!game) return std::unexpected(game.error());
  const base::Result<Totals> totals = simulate(
      *game, {.games = kTrialGames,
              .bots = {{game::Level::Random, game::Level::Random}},
              .check = true,
              // Only built decks hold the reserve.
              .set_up = [&](game::Random& random) {
                return random.below(2) == 0 ? Setup{} : random_set_up(game->cards(), random);
              }});
  if (!totals) return std::unexpected(totals.error());
  for (const std::string_view reason : kEndingCodes) {
    const Ending ending = *kEndingCodes.find(reason);
    const std::int64_t games = totals->endings[ending];
    if (games == 0 || winner_by(ending)) continue;
    return base::failure("{}: {} of {} random games had no result. {}", cards.string(), games,
                         kTrialGames, ending_text(ending));
  }

  const CardSet& set = game->cards();
  if (format == Format::Json) {
    say_json({{"name", set.name}, {"designs", set.cards.size()}, {"games", kTrialGames}});
  } else {
    say("{} is sound: {} designs, and {} random games ended cleanly.", set.name, set.cards.size(),
        kTrialGames);
  }
  return {};
}

}  // namespace cli
