#include "client/games/mars/cli/table_text.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/cli/looking_up.hpp"
#include "common/base/text.hpp"
#include "common/games/mars/text/card_text.hpp"
#include "common/games/mars/text/names.hpp"
#include "common/games/mars/text/prompt_text.hpp"
#include "common/games/mars/text/rules_text.hpp"
#include "common/games/mars/text/scenario_text.hpp"
#include "common/games/mars/text/state_text.hpp"

namespace cli {
namespace {

using namespace mars;
using client::MarsModel;

std::string figures_text(const MarsModel& table) {
  const Position position(table.content(), table.view.board);
  const Field& field = table.field();
  std::string text;
  for (const FigureId id : field.on_board() | field.those[Whereabouts::Entering]) {
    text +=
        fmt::format("{}: {}.\n", name_of(table.content(), field, id), standing_text(position, id));
  }
  return text;
}

std::string face_text(const Content& content, CardId id, Side side) {
  const Face& face = content[id].faces[side];
  std::string effect = effect_text(content, face.effect);
  std::ranges::replace(effect, '\n', ' ');
  return fmt::format("{} ({}): {}\n", face.name, timing_text(content[id], side), effect);
}

std::string hand_text(const MarsModel& table) {
  if (!table.view.viewer) return "";
  std::string text =
      tr_n("You hold {} card.", "You hold {} cards.", static_cast<int>(table.view.hand.size())) +
      "\n";
  for (const CardId card : table.view.hand) {
    text += face_text(table.content(), card, *table.view.side());
  }
  return text;
}

std::string score_text(const MarsModel& table) {
  const Field& field = table.field();
  std::string text = tr("Round {}", field.round) + ".\n";
  for (const Side side : kSides) {
    text += tr("{}: {} VP, and {} in hand.", kSideLabels[side], field.victory_points[side],
               field.hand_sizes[side]) +
            "\n";
    for (const Zone zone : field.zones[side]) {
      text += base::capitalised(tr("{} hold {}.", kSideNames[side], name_of(zone))) + "\n";
    }
  }
  for (const Row& row : field.rows) {
    text += tr("Support row of {}: {} × {}.", kSideNames[row.side], row.cards,
               table.content()[row.card].faces[row.side].name) +
            "\n";
  }
  return text;
}

std::string square_text(const MarsModel& table, Square square) {
  const std::vector<std::string> features =
      features_of(Position(table.content(), table.view.board), square);
  if (features.empty()) return "";
  return fmt::format("{}: {}.\n", name_of(square), fmt::join(features, ", "));
}

std::string town_text(const MarsModel& table) {
  std::string text;
  for (const Square square : kEverywhere) text += square_text(table, square);
  return text;
}

std::string sight_from(const MarsModel& table, std::string_view words) {
  std::vector<int> numbers;
  for (const char digit : words) {
    if (digit >= '0' && digit <= '9') numbers.push_back(digit - '0');
  }
  const auto is_on_board = [](int number) { return number >= 1 && number <= kBoardWidth; };
  if (numbers.size() != 2 || !std::ranges::all_of(numbers, is_on_board)) {
    return tr("Give a column and a row, each from 1 to 8.") + "\n";
  }
  const Square from = square_at(numbers[0], numbers[1]);
  const Position position(table.content(), table.view.board);
  std::string text = square_text(table, from);
  for (const FigureId id : table.field().on_board()) {
    const Square there = position.square_of(id);
    text += tr("{} {}: distance {}, {}.", name_of(table.content(), table.field(), id),
               name_of(there), distance(from, there), sight_text(position.sight(from, there))) +
            "\n";
  }
  return text;
}

std::string search(const Content& content, const Query& query) {
  if (query.what == "rules") return articles_about(query, rules_and_skills());
  std::string text;
  for (const Profile& profile : content.profiles) {
    if (query.what != "figure" || !query.matches(profile.name)) continue;
    text += fmt::format("{}: {}\n", profile.name, profile_text(profile));
    for (const Skill skill : profile.skills) {
      text += fmt::format("{}: {}\n", skill_label(skill), skill_text(skill));
    }
  }
  for (const CardId id : content.card_ids()) {
    for (const Side side : std::span(kSides).first(content[id].is_event ? 1 : 2)) {
      if (query.what == "card" && query.matches(content[id].faces[side].name)) {
        text += face_text(content, id, side);
      }
    }
  }
  return text;
}

}  // namespace

std::string table_text(const MarsModel& table) {
  return score_text(table) + figures_text(table) + hand_text(table);
}

std::string goals_text(const MarsModel& table) {
  std::string text = scenario_title(table.content(), table.field().setup.scenario) + "\n";
  for (const Side side : kSides) {
    text += fmt::format("{}: {}.\n", kSideLabels[side],
                        fmt::join(goals_of(table.content(), table.scenario(), side), "; "));
  }
  return text + lines(special_rules(table.scenario()));
}

std::string question_with_options(const MarsModel& table) {
  const Briefing& briefing = table.briefing.value();
  std::string text = question_text(table.content(), table.view, briefing.prompt) + "\n";
  for (int number = 1; const Offer& offer : briefing.offers) {
    text += fmt::format("{}. {}", number++, table.text_of(offer.option));
    for (const Forecast& forecast : offer.forecasts) {
      text += fmt::format(". {}; {}", duel_text(table.content(), table.field(), forecast),
                          odds_text(table.field(), forecast));
    }
    text += "\n";
  }
  return text;
}

std::optional<std::string> look_up(const MarsModel& table, std::string_view line) {
  const Query query(line);
  if (query.what == "square") return sight_from(table, query.words);
  if (query.what == "figure" || query.what == "card" || query.what == "rules") {
    return or_no_match(search(table.content(), query));
  }
  if (query.is("table")) return table_text(table);
  if (query.is("figures")) return figures_text(table);
  if (query.is("hand")) return hand_text(table);
  if (query.is("goals")) return goals_text(table);
  if (query.is("town")) return town_text(table);
  if (query.is("map")) return map_text(table);
  if (query.is("log")) return recent_log(table);
  return std::nullopt;
}

}  // namespace cli
