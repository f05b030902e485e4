#include <algorithm>

#include "client/cli/mars/card_reference.hpp"
#include "client/cli/mars/simulation.hpp"
#include "client/cli/printing.hpp"
#include "common/mars/text/card_text.hpp"
#include "common/mars/text/names.hpp"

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

base::Result<Mars> mars_with(const std::filesystem::path& content) {
  if (content.empty()) return Mars();
  const base::Result<SharedContent> loaded = load_content_file(content);
  if (!loaded) return std::unexpected(loaded.error());
  return Mars(*loaded);
}

base::Result<void> list_mars_cards(const std::filesystem::path& content, Format format) {
  const base::Result<Mars> game = mars_with(content);
  if (!game) return std::unexpected(game.error());
  if (format == Format::Markdown) {
    std::cout << card_reference(game->content());
  } else if (format == Format::Json) {
    Json all = Json::array();
    for (const Card& card : game->content().cards) all.push_back(card_json(game->content(), card));
    say_json({{"cards", all}});
  } else {
    for (const Card& card : game->content().cards) print_card(game->content(), card);
  }
  return {};
}

base::Result<void> check_mars_cards(const std::filesystem::path& content, Format format) {
  const base::Result<Mars> game = mars_with(content);
  if (!game) return std::unexpected(game.error());
  std::int64_t games = 0;
  for (int number = 1; number <= kScenarioCount; ++number) {
    const base::Result<SkirmishTotals> totals =
        simulate(*game, {.dealing = {.games = kTrialGames},
                         .setup = {.scenario = static_cast<ScenarioId>(number)},
                         .bots = {{game::Level::Random, game::Level::Random}},
                         .check = true});
    if (!totals) return base::failure("scenario {}: {}", number, totals.error());
    games += totals->games;
  }
  print_sound(game->content().name, game->content().cards.size(), games, format);
  return {};
}

}  // namespace cli
