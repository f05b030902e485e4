#include <fmt/format.h>

#include "client/cli/printing.hpp"
#include "client/games/aliens/cli/card_reference.hpp"
#include "client/games/aliens/cli/commands.hpp"
#include "client/games/aliens/cli/simulation.hpp"
#include "client/games/aliens/cli/table_text.hpp"
#include "common/games/aliens/text/card_text.hpp"

namespace cli {
namespace {

using namespace aliens;

constexpr int kTrialGames = 18;  // of each mission: three for each number of players

Json side_json(const Content& content, const Side& side) {
  Json json{{"rank", side.rank}, {"text", paragraph(side_lines(content, side))}};
  for (const Stat stat : kStats) json[kStatCodes[stat]] = side.stats[stat];
  return json;
}

Json json_of(const Content& content) {
  Json all{{"cards", Json::array()}, {"characters", Json::array()}, {"tracker", Json::array()}};
  for (const Card& card : content.cards) {
    all["cards"].push_back({{"name", card.name},
                            {"kind", kCardKindCodes[card.kind]},
                            {"copies", card.copies},
                            {"cost", card.cost},
                            {"text", paragraph(card_lines(card))}});
  }
  for (const Character& character : content.characters) {
    all["characters"].push_back({{"name", character.name},
                                 {"hero", side_json(content, character.hero)},
                                 {"grunt", side_json(content, character.grunt)}});
  }
  for (const TrackerCard& card : content.tracker_cards) {
    all["tracker"].push_back({{"name", card.name},
                              {"threat", std::to_underlying(card.threat) + 1},
                              {"copies", card.copies},
                              {"text", tracker_text(card)}});
  }
  return all;
}

}  // namespace

base::Result<void> list_aliens_cards(const Aliens& game, Format format) {
  const Content& all = game.content();
  if (format == Format::Markdown) {
    std::cout << card_reference(all);
  } else if (format == Format::Json) {
    say_json(json_of(all));
  } else {
    for (const Character& character : all.characters) std::cout << printed_text(all, character);
    for (const Card& card : all.cards) std::cout << card.copies << ' ' << printed_text(card);
    for (const TrackerCard& card : all.tracker_cards) {
      std::cout << card.copies << ' ' << printed_text(card);
    }
  }
  return {};
}

base::Result<void> check_aliens_cards(const Aliens& game, Format format) {
  const Content& checked = game.content();
  std::int64_t games = 0;
  for (const MissionId mission : checked.mission_ids()) {
    AliensSimulation plan{.dealing = {.games = kTrialGames, .check = true},
                          .bots = game::Level::Random};
    for (Setup setup{.mission = mission}; setup.players <= kMaxPlayers; ++setup.players) {
      if (game.check_setup(setup)) plan.setups.push_back(setup);
    }
    const base::Result<AliensTotals> totals =
        plan.setups.empty() ? base::failure("no number of players can play it")
                            : simulate(game, plan);
    if (!totals)
      return base::failure("mission {}: {}", std::to_underlying(mission), totals.error());
    games += totals->played.games();
  }
  print_sound(checked.name, checked.cards.size(), games, format);
  return {};
}

}  // namespace cli
