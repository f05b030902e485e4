#include <algorithm>

#include "client/cli/printing.hpp"
#include "client/games/mars/cli/card_reference.hpp"
#include "client/games/mars/cli/commands.hpp"
#include "client/games/mars/cli/simulation.hpp"
#include "common/games/mars/text/card_text.hpp"
#include "common/games/mars/text/names.hpp"

namespace cli {
namespace {

using namespace mars;

constexpr int kTrialGames = 20;  // of each scenario

Json card_json(const Content& content, const Card& card) {
  Json json{{"copies", card.copies}, {"event", card.is_event}};
  for (const Side side : kSides) {
    json[kSideCodes[side]] = {{"name", card.faces[side].name},
                              {"timing", timing_text(card, side)},
                              {"text", effect_text(content, card.faces[side].effect)}};
  }
  return json;
}

void print_card(const Content& content, const Card& card) {
  for (const Side side : std::span(kSides).first(card.is_event ? 1 : 2)) {
    std::string effect = effect_text(content, card.faces[side].effect);
    std::ranges::replace(effect, '\n', ' ');
    say("{} {} [{}{}] {}", card.copies, card.faces[side].name,
        card.is_event ? "" : fmt::format("{}; ", kSideLabels[side]), timing_text(card, side),
        effect);
  }
}

}  // namespace

base::Result<void> list_mars_cards(const Mars& game, Format format) {
  if (format == Format::Markdown) {
    std::cout << card_reference(game.content());
  } else if (format == Format::Json) {
    Json all = Json::array();
    for (const Card& card : game.content().cards) all.push_back(card_json(game.content(), card));
    say_json({{"cards", all}});
  } else {
    for (const Card& card : game.content().cards) print_card(game.content(), card);
  }
  return {};
}

base::Result<void> check_mars_cards(const Mars& game, Format format) {
  std::int64_t games = 0;
  for (int number = 1; number <= kScenarioCount; ++number) {
    const base::Result<MarsTotals> totals =
        simulate(game, {.dealing = {.games = kTrialGames, .check = true},
                        .setup = {.scenario = static_cast<ScenarioId>(number)},
                        .bots = {{game::Level::Random, game::Level::Random}}});
    if (!totals) return base::failure("scenario {}: {}", number, totals.error());
    games += totals->games;
  }
  print_sound(game.content().name, game.content().cards.size(), games, format);
  return {};
}

}  // namespace cli
