#include "client/games/aliens/cli/table_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/games/aliens/cli/map_text.hpp"
#include "client/games/aliens/cli/menu.hpp"
#include "common/base/text.hpp"
#include "common/games/aliens/text/card_text.hpp"
#include "common/games/aliens/text/mission_text.hpp"
#include "common/games/aliens/text/rules_text.hpp"
#include "common/games/aliens/text/state_text.hpp"

namespace cli {
namespace {

using namespace aliens;

// Nothing, if there are none.
std::string list_line(const std::string& label, const std::vector<std::string>& items) {
  return items.empty() ? "" : labelled(label, listed(items)) + ".\n";
}

std::vector<std::string> cards_in(const Content& content, const Hand& hand) {
  std::vector<std::string> names;
  for (const CardId card : hand.kinds()) {
    names.push_back(hand[card] > 1 ? fmt::format("{} × {}", hand[card], content[card].name)
                                   : content[card].name);
  }
  return names;
}

std::string hands_text(const Position& position) {
  const Setup& setup = position.field.setup;
  std::string text;
  for (const Seat seat : setup.seats()) {
    text += list_line(setup.players == 1 ? tr("In hand") : tr("Hand of {}", name_of(seat)),
                      cards_in(position.content, position.field.endurance.hands[seat]));
  }
  return text;
}

std::string goals_text(const Position& position) {
  std::string text;
  for (const Goal goal : goals(position)) {
    const bool is_met = goal.is_met();
    text += labelled(is_met ? tr("Goal met") : tr("Goal"), goal_text(position, goal)) + ".\n";
  }
  return text;
}

std::string enemies_text(const Position& position) {
  const Field& field = position.field;
  std::vector<EnemyId> ids;
  for (const EnemyId id : field.present) ids.push_back(id);
  std::ranges::sort(ids, {}, [&](EnemyId id) {
    return std::pair(position.distance_to_squad(field[id].square), id);
  });
  std::vector<std::string> names(ids.size());
  std::ranges::transform(ids, names.begin(), [&](EnemyId id) { return name_of(field, id); });

  std::string text = list_line(tr("Enemies, nearest first"), names);
  if (field.haste > 0) text += haste_text(field.haste) + "\n";
  if (field.frenzy > 0) text += frenzy_text(field.frenzy) + "\n";
  if (const std::optional<Threat> next = field.tracker.next) {
    text += tr("Tracker cards left: {}. Next: {}.", field.tracker.size(), name_of(*next)) + "\n";
  }
  return text;
}

// Doors are left to `square`, since there are dozens.
std::string places_text(const Position& position) {
  const Field& field = position.field;
  Squares places;
  for (const Square exit : position.mission().exits) places.add(exit);
  for (const Prop prop : field.props) places.add(prop.square);
  for (const Entrance entrance : field.entrances) places.add(entrance.square);
  for (const Sentry sentry : field.sentries) places.add(sentry.square);
  for (const DoorId door : field.barricaded) places.add(position.map()[door].second);
  std::string text;
  for (const Square square : position.map().floor()) {
    if (places.contains(square)) text += square_text(position, square);
  }
  return text;
}

std::string sight_from(const Position& position, std::string_view name) {
  const base::Result<Square> from = square_on(position, name);
  if (!from) return base::capitalised(from.error()) + ".\n";
  std::string text = square_text(position, *from);
  if (!position.map().is_floor(*from)) return text;
  for (const EnemyId enemy : position.enemies_at(*from)) {
    text += enemy_text(position.field[enemy]) + "\n";
  }
  const auto add = [&](const std::string& figure, Square there) {
    if (there == *from || !position.sees(*from, there)) return;
    text += tr("In sight: {}, at range {}.", figure, range(*from, there)) + "\n";
  };
  for (const CharacterId id : position.on_board()) {
    add(located(position.content[id].name, position.field[id].square), position.field[id].square);
  }
  for (const EnemyId id : position.field.present) {
    add(name_of(position.field, id), position.field[id].square);
  }
  return text;
}

std::string cards_about(const Content& content, const Query& query) {
  std::string text;
  for (const Character& character : content.characters) {
    if (query.matches(character.name)) text += printed_text(content, character);
  }
  for (const Card& card : content.cards) {
    if (query.matches(card.name)) text += printed_text(card);
  }
  for (const TrackerCard& card : content.tracker_cards) {
    if (query.matches(card.name)) text += printed_text(card);
  }
  return text;
}

}  // namespace

std::string paragraph(const std::vector<std::string>& sentences) {
  return fmt::format("{}", fmt::join(sentences, " "));
}

std::string side_text(const Content& content, const Side& side) {
  std::vector numbers{stats_text(side.stats)};
  if (side.rank > 0) numbers.push_back(tr("rank {}", side.rank));
  std::vector<std::string> sentences = side_lines(content, side);
  sentences.insert(sentences.begin(), listed(numbers) + ".");
  return paragraph(sentences);
}

std::string printed_text(const Content& content, const Character& character) {
  return labelled(tr("{} as a hero", character.name), side_text(content, character.hero)) + "\n" +
         labelled(tr("{} as a grunt", character.name), side_text(content, character.grunt)) + "\n";
}

std::string printed_text(const Card& card) {
  std::vector terms{type_text(card)};
  if (card.kind != CardKind::Hazard) terms.push_back(tr("costs {}", card.cost));
  return labelled(fmt::format("{} ({})", card.name, listed(terms)), paragraph(card_lines(card))) +
         "\n";
}

std::string printed_text(const TrackerCard& card) {
  return labelled(fmt::format("{} ({})", card.name, name_of(card.threat)), tracker_text(card)) +
         "\n";
}

std::string endurance_text(const Field& field) {
  const Endurance& cards = field.endurance;
  return tr("Endurance: {} in the deck, {} exhausted, {} discarded.", cards.deck, cards.exhausted,
            cards.discards.count()) +
         "\n";
}

std::string briefing_text(const Position& position) {
  const Mission& mission = position.mission();
  return mission.story + "\n" + lines(goal_lines(position.content, mission)) +
         lines(special_rules(position.content, mission, position.field.setup)) +
         lines(campaign_lines(position));
}

std::string squad_text(const Position& position) {
  std::string text;
  for (const CharacterId id : position.content.character_ids()) {
    const Member& member = position.field[id];
    if (member.status == Status::Absent) continue;
    const std::string& name = position.content[id].name;
    std::vector<std::string> kit;
    for (const std::optional<CardId> card : member.cards) {
      if (card) kit.push_back(position.content[*card].name);
    }
    text += labelled(
                member.is_in_squad() ? fmt::format("{} ({})", name, role_text(position, id)) : name,
                standing_text(position, id) + (kit.empty() ? "" : ". " + listed(kit))) +
            ".\n";
  }
  return text;
}

std::string table_text(const Position& position) {
  return tr("Round {} of {}", position.field.round, position.mission().rounds) + ".\n" +
         goals_text(position) + squad_text(position) + enemies_text(position) +
         hands_text(position);
}

std::string square_text(const Position& position, Square square) {
  std::vector<std::string> all;
  for (const CharacterId id : position.characters_at(square)) {
    all.push_back(position.content[id].name);
  }
  for (const EnemyId id : position.enemies_at(square)) all.push_back(name_of(position.field[id]));
  std::ranges::move(features_of(position, square), std::back_inserter(all));
  if (all.empty())
    all.push_back(position.map().is_floor(square) ? tr("bare floor") : tr("solid wall"));
  return list_line(square_name(square), all);
}

base::Result<Square> square_on(const Position& position, std::string_view name) {
  const Plan& plan = position.map().plan();
  const std::optional<Square> square = square_named(name);
  if (square && plan.contains(x_of(*square), y_of(*square))) return *square;
  return base::failure("give a square from A1 to {}",
                       square_name(square_at(plan.width - 1, plan.height - 1)));
}

std::optional<std::string> look_up(const client::AliensModel& table, std::string_view line) {
  const Position position = table.position();
  const Query query(line);
  const Menu menu(table);
  if (query.what == "square") return sight_from(position, query.words);
  if (query.what == "card") return or_no_match(cards_about(table.content(), query));
  if (query.what == "rules") return or_no_match(articles_about(query, rules_in_short()));
  if (query.what == "kit") return or_no_match(menu.list(menu.kit(query)));
  if (query.is("options")) return or_no_match(menu.list(menu.all()));
  if (query.is("table")) return table_text(position) + endurance_text(table.field());
  if (query.is("squad")) return squad_text(position);
  if (query.is("enemies")) return or_no_match(enemies_text(position));
  if (query.is("places")) return places_text(position);
  if (query.is("goals")) return briefing_text(position) + goals_text(position);
  if (query.is("map")) return map_text(position, menu.marks()) + map_key();
  if (query.is("log")) return recent_log(table);
  if (!query.is("hand") && !query.is("hands")) return std::nullopt;
  return hands_text(position) +
         list_line(tr("Discarded"), cards_in(table.content(), table.field().endurance.discards)) +
         endurance_text(table.field());
}

}  // namespace cli
