#include "common/games/aliens/text/state_text.hpp"

#include <fmt/format.h>

#include "common/games/aliens/rules/goals.hpp"
#include "common/games/aliens/text/names.hpp"

namespace aliens {
namespace {

// Translators: these describe a square, in a list.
std::string prop_text(Prop prop) {
  switch (prop.kind) {
    case Prop::Kind::Crate: return prop.is_done ? tr("an empty crate") : tr("a crate");
    case Prop::Kind::Computer: return prop.is_done ? tr("a computer, done with") : tr("a computer");
    case Prop::Kind::Cocoon: return prop.is_done ? tr("an open cocoon") : tr("a cocoon");
  }
  std::unreachable();
}

std::string entrance_text(Entrance entrance, EntranceId id) {
  if (entrance.is_tunnel)
    return entrance.is_barricaded ? tr("a barricaded tunnel") : tr("a tunnel");
  const int number = std::to_underlying(id) + 1;
  return entrance.is_barricaded ? tr("spawn point {}, barricaded", number)
                                : tr("spawn point {}", number);
}

void add_doors(const Position& position, Square square, std::vector<std::string>& out) {
  const Doors closed = position.closed_doors();
  for (const DoorId id : position.map().doors_at(square)) {
    const Door door = position.map()[id];
    const std::string beyond = square_name(door.first == square ? door.second : door.first);
    if (position.field.barricaded.contains(id)) {
      out.push_back(tr("a barricaded door to {}", beyond));
    } else {
      out.push_back(closed.contains(id) ? tr("a closed door to {}", beyond)
                                        : tr("an open door to {}", beyond));
    }
  }
}

void add_sentries(const Position& position, Square square, std::vector<std::string>& out) {
  bool is_covered = false;
  for (const Sentry sentry : position.field.sentries) {
    const Map& map = position.map();
    is_covered = is_covered || (map.is_floor(square) && map.is_floor(sentry.square) &&
                                position.covers(sentry, square));
    if (sentry.square == square) out.push_back(sentry_text(position.content, sentry));
  }
  if (is_covered) out.push_back(tr("in a sentry gun's line of fire"));
}

}  // namespace

std::string role_text(const Position& position, CharacterId character) {
  const std::optional<Seat> player = position.field[character].player;
  if (!player) return tr_in("aliens", "Grunt");
  std::vector parts{position.field.setup.players == 1 ? tr("Hero")
                                                      : tr("Hero of {}", name_of(*player))};
  const int rank = position.content[character].hero.rank;
  if (rank > 0) parts.push_back(tr("rank {}", rank));
  return listed(parts);
}

std::string standing_text(const Position& position, CharacterId character) {
  const Member& member = position.field[character];
  // Translators: these describe a character, who may be a woman or a man.
  switch (member.status) {
    case Status::Absent: return tr("Not on this mission");
    case Status::Waiting: return tr("Getting ready");
    case Status::Exited: return tr("Got out");
    case Status::Killed: return tr_in("a character", "Killed");
    case Status::Captured: return tr("Captured");
    case Status::OnBoard: break;
  }
  std::vector parts{square_name(member.square)};
  if (position.field.phase != Phase::SetUp) parts.push_back(tr("dial {}", member.dial));
  if (member.is_down) parts.push_back(tr("knocked down"));
  if (member.is_facehugged) parts.push_back(tr("facehugged"));
  if (position.field.phase == Phase::Marines && member.has_activated &&
      !position.is_active(character)) {
    parts.push_back(tr("has acted"));
  }
  return listed(parts);
}

std::string stats_text(const Stats& stats) {
  std::vector<std::string> parts;
  for (const Stat stat : kStats) parts.push_back(fmt::format("{} {}", name_of(stat), stats[stat]));
  return listed(parts);
}

std::string stats_text(const Position& position, CharacterId character) {
  Stats stats;
  for (const Stat stat : kStats) stats[stat] = position.stat(character, stat);
  return stats_text(stats);
}

std::string enemy_text(Enemy enemy) {
  switch (enemy.breed) {
    case Breed::Alien:
      if (!is_swarm(enemy)) {
        return tr("It runs 6 squares at the nearest character, and attacks. One hit kills it.");
      }
      return tr(
          "It moves and attacks as one alien, and adds {} to the Defense roll. It takes {} "
          "hits to kill.",
          enemy.tokens, enemy.tokens + 1);
    case Breed::Facehugger:
      return tr(
          "It acts as an alien, but never kills. Its victim is knocked down, and counts as "
          "killed when a campaign is scored.");
    case Breed::Blip:
      return tr("One alien or several: nobody knows until it is seen. It moves 1 to 6 squares.");
    case Breed::MissionBlip:
      return tr(
          "It may be what the squad is looking for, or aliens. It stays put until it is seen.");
  }
  std::unreachable();
}

std::string sentry_text(const Content& content, Sentry sentry) {
  const int shots = (sentry.ammunition + content.sentry_step - 1) / content.sentry_step;
  // Translators: {1} is the way that it faces, such as "North".
  return tr_n("a sentry gun ({1}, {0} shot left)", "a sentry gun ({1}, {0} shots left)", shots,
              name_of(sentry.facing));
}

std::string haste_text(int haste) { return tr("The aliens are quicker: Speed +{}.", haste); }

std::string frenzy_text(int frenzy) {
  return tr("The aliens are in a frenzy: +{} to Defense rolls.", frenzy);
}

std::vector<std::string> features_of(const Position& position, Square square) {
  const Field& field = position.field;
  std::vector<std::string> all;
  if (std::ranges::count(position.mission().exits, square) > 0) {
    all.push_back(are_exits_open(position) ? tr("an exit") : tr("an exit, still shut"));
  }
  for (const Prop prop : field.props) {
    if (prop.square == square) all.push_back(prop_text(prop));
  }
  for (const EntranceId id : field.entrance_ids()) {
    if (field[id].square == square) all.push_back(entrance_text(field[id], id));
  }
  if (position.map().plan().ground[square] == Ground::Impassable) {
    all.push_back(tr("an obstacle, which blocks movement but not sight"));
  }
  add_doors(position, square, all);
  add_sentries(position, square, all);
  return all;
}

}  // namespace aliens
