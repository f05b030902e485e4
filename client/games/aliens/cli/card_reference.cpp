#include "client/games/aliens/cli/card_reference.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/cli/looking_up.hpp"
#include "client/games/aliens/cli/map_text.hpp"
#include "client/games/aliens/cli/table_text.hpp"
#include "common/games/aliens/rules/following.hpp"
#include "common/games/aliens/text/card_text.hpp"
#include "common/games/aliens/text/mission_text.hpp"

namespace cli {
namespace {

using namespace aliens;

std::string characters_of(const Content& content) {
  std::string text =
      "| Character | Side | Rank | Speed | Aim | Tech | Defense | Melee | Abilities |\n"
      "|---|---|--:|--:|--:|--:|--:|--:|---|\n";
  for (const Character& character : content.characters) {
    const auto add = [&](const std::string& name, std::string_view which, const Side& side) {
      text += fmt::format("| {} | {} | {} | {} | {} |\n", name, which, side.rank,
                          fmt::join(side.stats, " | "),
                          markdown_cell(paragraph(side_lines(content, side))));
    };
    add(fmt::format("**{}**", markdown_cell(character.name)), "Hero", character.hero);
    add("", "Grunt", character.grunt);
  }
  return text;
}

std::string cards_of(const Content& content) {
  std::string text = "| Copies | Card | Kind | Cost | Text |\n|--:|---|---|--:|---|\n";
  for (const Card& card : content.cards) {
    text +=
        fmt::format("| {} | **{}** | {} | {} | {} |\n", card.copies, markdown_cell(card.name),
                    type_text(card), card.kind == CardKind::Hazard ? "" : std::to_string(card.cost),
                    markdown_cell(paragraph(card_lines(card))));
  }
  return text;
}

std::string tracker_of(const Content& content) {
  std::string text = "| Copies | Card | Threat | Text |\n|--:|---|--:|---|\n";
  for (const TrackerCard& card : content.tracker_cards) {
    text += fmt::format("| {} | **{}** | {} | {} |\n", card.copies, markdown_cell(card.name),
                        std::to_underlying(card.threat) + 1, tracker_text(card));
  }
  return text;
}

std::string mission_of(const Content& content, MissionId id) {
  const Mission& mission = content[id];
  std::string text =
      fmt::format("\n### {}\n\n{}. {}\n\n", markdown_cell(mission_title(content, id)),
                  role_text(mission.role), markdown_cell(mission.story));
  for (const std::string& goal : goal_lines(content, mission)) {
    text += fmt::format("- **{}**\n", markdown_cell(goal));
  }
  for (const std::string& rule : special_rules(content, mission)) {
    text += fmt::format("- {}\n", markdown_cell(rule));
  }
  text += fmt::format("- The tracker deck has {} cards of threat 1, then {} of 2, then {} of 3.\n",
                      mission.tracker[Threat::Low], mission.tracker[Threat::Medium],
                      mission.tracker[Threat::High]);

  Board board;
  follow(content, board.field, {.kind = Happened::MissionBegan, .mission = id});
  Marks start;
  for (const Square square : mission.start) start.within_reach.add(square);
  return text + fmt::format("\n```\n{}```\n", map_text(Position(content, board), start));
}

}  // namespace

std::string card_reference(const Content& content) {
  std::string missions;
  for (const MissionId id : content.mission_ids()) missions += mission_of(content, id);
  return fmt::format(
      "# {}: cards and missions\n\n"
      "Made by `invaders-cli cards list --game aliens --markdown`. Of the bundled content, the "
      "rulebook\ngives only some names and a few numbers. The rest is our own. "
      "[aliens-rules.md](aliens-rules.md)\nexplains the terms.\n\n"
      "## Characters\n\nA character is a hero if a player has chosen it, and otherwise a grunt. A "
      "hero's rank is how many\ngrunts its player may activate.\n\n{}\n## Endurance cards\n\n"
      "The cost is the number of cards exhausted to equip or play it.\n\n{}\n"
      "## Motion tracker cards\n\n{}\n## Missions\n\n"
      "An event that lists how many are playing happens only with that many players. The campaign "
      "and\n**Fewer aliens** leave out all such events.\n\n"
      "On these maps `o` is where the squad may start.\n\n```\n{}```\n{}",
      markdown_cell(content.name), characters_of(content), cards_of(content), tracker_of(content),
      map_key(), missions);
}

}  // namespace cli
