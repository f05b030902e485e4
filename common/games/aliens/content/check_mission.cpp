// Whether a mission can be set up and won.

#include "common/games/aliens/content/reading.hpp"

namespace aliens {
namespace {

int largest_squad(const Content& content) {
  return std::min(kSquadSize, (content.character_ids() - content.companions()).count());
}

bool is_on_the_edge(Square square, const Mission& mission) {
  return std::ranges::any_of(kOrthogonals, [&](Direction way) {
    const int x = x_of(square) + kEastward[way];
    const int y = y_of(square) + kSouthward[way];
    return x < 0 || y < 0 ||
           std::ranges::none_of(
               mission.boards,
               [&](const LaidBoard& board) { return board.holds(square_at(x, y)); });
  });
}

void check_places(const Fields& fields, const Mission& mission) {
  if (std::ssize(mission.start) < kSquadSize) {
    fields.reject(fmt::format("'start' needs at least {} squares", kSquadSize));
  }
  if (mission.spawn_points.empty()) fields.reject("a mission needs a spawn point");
  for (const Square exit : mission.exits) {
    if (is_on_the_edge(exit, mission)) continue;
    fields.reject(fmt::format("the exit at {} is not on the edge of the map", square_name(exit)));
  }
}

void check_tracker(const Fields& fields, const Mission& mission, const Content& content) {
  if (mission.tracker == PerThreat<int>{}) fields.reject("'tracker' asks for no cards");
  PerThreat<int> printed;
  for (const TrackerCard& card : content.tracker_cards) printed[card.threat] += card.copies;
  for (const Threat threat : kThreats) {
    if (mission.tracker[threat] <= printed[threat]) continue;
    fields.reject(fmt::format("there are only {} tracker cards of threat {}", printed[threat],
                              std::to_underlying(threat) + 1));
  }
}

void check_goals(const Fields& fields, const Mission& mission, const Content& content) {
  const Goals& goals = mission.goals;
  const auto at_most = [&](std::string_view goal, int wanted, std::ptrdiff_t possible) {
    if (wanted <= possible) return;
    fields.reject(fmt::format("the goal '{}' cannot be met: it can be at most {}", goal, possible));
  };
  at_most("computers", goals.computers, std::ssize(mission.computers));
  at_most("crates", goals.crates, std::ssize(mission.crates));
  at_most("sealed", goals.sealed, std::ssize(mission.spawn_points));
  at_most("survive", goals.survive, mission.rounds);
  at_most("evacuate", goals.evacuate, largest_squad(content));
  if (mission.exits.empty() != (goals.evacuate == 0)) {
    fields.reject("a mission has exits if it has the goal 'evacuate', and not otherwise");
  }
  const int asked = goals.computers + goals.crates + goals.sealed + goals.survive + goals.evacuate;
  if (asked == 0 && !mission.search && mission.role != Role::BugHunt) {
    fields.reject("the mission has no goal");
  }
  if (!mission.search || mission.search->quarry != Quarry::Companion) return;
  if (content.companions().empty()) fields.reject("there is no companion to search for");
  if (goals.evacuate == 0) fields.reject("a search for the companion needs the goal 'evacuate'");
  if (mission.role != Role::Campaign && mission.role != Role::Standalone) {
    fields.reject("only a campaign or standalone mission can search for the companion");
  }
}

// A10.5
void check_bug_hunt(const Fields& fields, const Mission& mission, const Content& content) {
  if ((mission.role == Role::BugHunt) != mission.issue.has_value()) {
    fields.reject("a bug hunt has an 'issue', and no other mission has one");
  }
  if (!mission.issue) return;
  const Card& card = content[*mission.issue];
  if (card.kind != CardKind::Weapon || card.copies < largest_squad(content)) {
    fields.reject(fmt::format("the 'issue' must be a weapon with at least {} copies",
                              largest_squad(content)));
  }
  // A lone player draws the fewest (A8.5).
  constexpr int kFewestDrawn = 2;
  int cards = 0;
  for (const int count : mission.tracker) cards += count;
  if (cards > kFewestDrawn * mission.rounds) {
    fields.reject(fmt::format("one player cannot use up {} tracker cards in {} rounds", cards,
                              mission.rounds));
  }
}

// A10.3
void check_interlude(const Fields& fields, const Mission& mission, const Content& content) {
  const bool is_interlude = mission.role == Role::Rescue || mission.role == Role::Resupply;
  if (is_interlude && !content.missions_of(mission.role).empty()) {
    fields.reject(
        fmt::format("only one mission may have the role \"{}\"", kRoleCodes[mission.role]));
  }
  if (mission.regains > 0 && mission.role != Role::Resupply) {
    fields.reject("only the resupply mission has 'regains'");
  }
}

}  // namespace

void check_mission(const Fields& fields, const Mission& mission, const Content& content) {
  check_places(fields, mission);
  check_tracker(fields, mission, content);
  check_goals(fields, mission, content);
  check_bug_hunt(fields, mission, content);
  check_interlude(fields, mission, content);
}

}  // namespace aliens
