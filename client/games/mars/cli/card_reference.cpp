#include "client/games/mars/cli/card_reference.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/cli/looking_up.hpp"
#include "common/games/mars/text/card_text.hpp"
#include "common/games/mars/text/names.hpp"
#include "common/games/mars/text/scenario_text.hpp"

namespace cli {
namespace {

using namespace mars;

std::string face(const Content& content, const Card& card, Side side) {
  return fmt::format("**{}** ({}). {}", markdown_cell(card.faces[side].name),
                     timing_text(card, side),
                     markdown_cell(effect_text(content, card.faces[side].effect)));
}

std::string map_of(const Scenario& scenario) {
  std::string text;
  for (int row = kBoardWidth; row >= 1; --row) {
    for (const Square square : whole_row(row)) {
      const ZoneSet zones = ZoneSet::first(kZoneCodes.values.size()).where([&](Zone zone) {
        return scenario.zones[zone].contains(square);
      });
      char mark = zones.empty() ? '.' : kZoneCodes[zones.front()].front();
      if (scenario.exit_points[square] > 0) {
        mark = std::to_string(scenario.exit_points[square]).front();
      }
      if (scenario.uplink && scenario.uplink->square == square) mark = '!';
      text += fmt::format(" {}", mark);
    }
    text += "\n";
  }
  return text;
}

std::string briefing_of(const Content& content, const Scenario& scenario) {
  std::string text;
  for (const Side side : kSides) {
    text += fmt::format("- **{}:** {}.\n", kSideLabels[side],
                        markdown_cell(forces_text(content, scenario, side)));
    for (const std::string& goal : goals_of(content, scenario, side))
      text += fmt::format("  - {}\n", markdown_cell(goal));
  }
  for (const std::string& rule : special_rules(scenario)) text += fmt::format("- {}\n", rule);
  return text;
}

}  // namespace

std::string card_reference(const Content& content) {
  std::string cards = "| Copies | For the Martians | For the Humans |\n|--:|---|---|\n";
  std::string events = "| Copies | Event |\n|--:|---|\n";
  for (const Card& card : content.cards) {
    const std::string start =
        fmt::format("| {} | {} |", card.copies, face(content, card, Side::Martians));
    if (card.is_event) events += start + "\n";
    if (!card.is_event) cards += fmt::format("{} {} |\n", start, face(content, card, Side::Humans));
  }

  std::string maps;
  for (std::uint8_t number = 1; const Scenario& scenario : content.scenarios) {
    maps += fmt::format("\n### {}\n\n{}\n```\n{}```\n",
                        markdown_cell(scenario_title(content, ScenarioId{number++})),
                        briefing_of(content, scenario), map_of(scenario));
  }
  return fmt::format(
      "# {}: cards and maps\n\n"
      "Made by `invaders-cli cards list --game mars --markdown`. The bundled cards and maps are "
      "our\n"
      "own, since the rulebook gives none. [mars-rules.md](mars-rules.md) explains the terms.\n\n"
      "## Cards\n\nBoth sides draw from one deck, and each card has a face for either. ×1 to ×3 is "
      "how many copies\nlie in a support's row.\n\n{}\n## Events\n\n{}\n## Scenarios\n\n"
      "On a map, a letter is a zone in which figures start: red, blue, green, violet, or A to D. A "
      "digit\nis an exit and its victory points, and `!` is the uplink. Walls and scenery are not "
      "shown, since\nthe players arrange them.\n{}",
      markdown_cell(content.name), cards, events, maps);
}

}  // namespace cli
