#include "common/games/aliens/bot/orders.hpp"

#include "common/base/sorting.hpp"
#include "common/games/aliens/bot/peril.hpp"
#include "common/games/aliens/bot/weights.hpp"
#include "common/games/aliens/rules/goals.hpp"

namespace aliens {
namespace {

constexpr float kDesertion = 50;  // leaving before the work is done
constexpr float kStepsInARound = 7;
constexpr int kCloseEnough = 2;  // steps

bool is_unmet(const Position& position, Goal::Kind kind) {
  return std::ranges::any_of(goals(position),
                             [&](Goal goal) { return goal.kind == kind && !goal.is_met(); });
}

}  // namespace

Square post_of(const Mission& mission) {
  return std::ranges::min(mission.start, {}, [&](Square square) {
    int steps = 0;
    for (const Square other : mission.start) steps += mission.map.distances(square)[other];
    return steps;
  });
}

Orders::Orders(const Position& position) : position_(position) {
  const Mission& mission = position.mission();
  if (plan_visits()) {
    stage_ = Stage::Visit;
  } else if (plan_sealing()) {
    stage_ = Stage::Seal;
  } else if (mission.exits.empty() || is_unmet(position, Goal::Kind::Survive) ||
             mission.role == Role::BugHunt) {
    stage_ = Stage::Hold;
    places_ = {post_of(mission)};
  }
  if (!mission.exits.empty() && places_.empty()) {
    stage_ = Stage::Leave;
    for (const Square exit : mission.exits) places_.push_back(exit);
    steps_left_ = from_the_squad(places_[0]);
  }
  const auto rounds_left = static_cast<float>(std::max(1, mission.rounds - position.field.round));
  const float urgency = static_cast<float>(steps_left_) / kStepsInARound / rounds_left;
  pace_ = weights::kStep + weights::kHaste * std::min(urgency * urgency, 2.0F);
  if (stage_ == Stage::Leave && std::cmp_equal(position.field.round, mission.rounds)) {
    pace_ += weights::kLastChance;
  }
  survey_the_squad();
}

void Orders::survey_the_squad() {
  for (const CharacterId each : position_.on_board()) {
    const Member& member = position_.field[each];
    if (member.is_down || member.has_activated) settled_.add(each);
    if (is_escorted(position_, each)) escorted_ = each;
    const int speed = settled_.contains(each) ? 0 : position_.stat(each, Stat::Speed);
    const auto steps = static_cast<float>(steps_from(position_.stand_of(each)));
    steps_after_moving_[each] = std::max(0.0F, steps - weights::kMarch * static_cast<float>(speed));
  }
}

int Orders::crates_wanted() const {
  const auto collected = std::ranges::count_if(position_.field.props, [](Prop prop) {
    return prop.kind == Prop::Kind::Crate && prop.is_done;
  });
  return std::max(0, position_.mission().goals.crates - static_cast<int>(collected));
}

// Picks the place that begins the shortest tour.
bool Orders::plan_visits() {
  const Field& field = position_.field;
  const bool wants_computers = !are_exits_open(position_);
  Places places;
  int visits = crates_wanted();
  for (const Prop prop : field.props) {
    const bool is_crate = prop.kind == Prop::Kind::Crate;
    const bool is_wanted =
        is_crate ? crates_wanted() > 0 : wants_computers || prop.kind == Prop::Kind::Cocoon;
    if (prop.is_done || !is_wanted) continue;
    places.push_back(prop.square);
    visits += is_crate ? 0 : 1;
  }
  for (const EnemyId enemy : field.present) {
    if (field[enemy].breed != Breed::MissionBlip) continue;
    if (!field.unfound.contains(BlipValue::Quarry) && position_.mission().role != Role::BugHunt) {
      break;
    }
    places.push_back(field[enemy].square);
    ++visits;
  }
  if (places.empty()) return false;

  const auto length = [&](Square first) { return length_of_tour(first, places, visits); };
  places_ = {std::ranges::min(places, {}, length)};
  steps_left_ = length(places_[0]);
  return true;
}

// Barricades fall, so the squad splits and stays by them until all stand at once.
bool Orders::plan_sealing() {
  const Mission& mission = position_.mission();
  if (mission.goals.sealed == 0) return false;
  if (!mission.exits.empty() && !is_unmet(position_, Goal::Kind::Seal)) return false;
  for (const Square square : mission.spawn_points) places_.push_back(square);
  const auto spread = [&](Square square) {
    int steps = 0;
    for (const Square other : mission.spawn_points) steps += mission.map.distances(square)[other];
    return -steps;
  };
  const Distances& from_the_middle = mission.map.distances(std::ranges::max(places_, {}, spread));
  base::sort_best_first(places_, [&](Square square) { return -from_the_middle[square]; });
  while (places_.count() > mission.goals.sealed) places_.pop_back();
  steps_left_ = from_the_squad(places_[0]);
  return true;
}

int Orders::from_the_squad(Square square) const {
  const Characters squad = position_.on_board();
  const Distances& distances = position_.map().distances(square);
  int steps = 0;
  for (const CharacterId each : squad) steps += distances[position_.field[each].square];
  return steps / std::max(1, squad.count());
}

int Orders::to_an_exit(Square from) const {
  const std::vector<Square>& exits = position_.mission().exits;
  return exits.empty() ? 0 : position_.map().distances(from)[exits.front()];
}

// After the first, always on to the nearest.
int Orders::length_of_tour(Square first, Places others, int visits) const {
  int steps = from_the_squad(first);
  Square last = first;
  others.remove(first);
  for (; visits > 1 && !others.empty(); --visits) {
    const Distances& distances = position_.map().distances(last);
    last = std::ranges::min(others, {}, [&](Square square) { return distances[square]; });
    steps += distances[last];
    others.remove(last);
  }
  return steps + to_an_exit(last);
}

int Orders::steps_from(Stand stand) const {
  const auto to = [&](Square place) -> int {
    return position_.map().distances(place)[stand.square];
  };
  if (stage_ != Stage::Seal) return to(std::ranges::min(places_, {}, to));
  const Characters before = Characters::first(std::to_underlying(stand.character));
  const auto rank = static_cast<std::size_t>((position_.on_board() & before).count());
  return to(places_[rank % places_.size()]);
}

// How far it would be ahead of the rest, once they have all moved.
float Orders::lead(Stand stand) const {
  const Characters others = position_.on_board().without(stand.character);
  if (others.empty()) return 0;
  float steps = 0;
  for (const CharacterId other : others) steps += steps_after_moving_[other];
  return steps / static_cast<float>(others.count()) - static_cast<float>(steps_from(stand));
}

// On average, from those who will not move again in this round.
float Orders::isolation(Stand stand) const {
  const Characters others = settled_.without(stand.character);
  if (others.empty() || stage_ == Stage::Seal) return 0;
  const Distances& distances = position_.map().distances(stand.square);
  int steps = 0;
  for (const CharacterId other : others)
    steps += std::max(0, distances[position_.field[other].square] - kCloseEnough);
  return static_cast<float>(steps) / static_cast<float>(others.count());
}

// How far it would be from whom the squad is escorting.
float Orders::neglect(Stand stand) const {
  if (!escorted_ || escorted_ == stand.character) return 0;
  const int steps = position_.map().distances(position_.field[*escorted_].square)[stand.square];
  return std::max(0.0F, static_cast<float>(steps) - weights::kGuardLeash);
}

// The escort stays until she is out, or about to be.
bool Orders::may_leave(CharacterId character) const {
  if (stage_ != Stage::Leave) return false;
  return !escorted_ || escorted_ == character || steps_after_moving_[*escorted_] <= 0;
}

float Orders::pull(Stand stand) const {
  const bool is_exit = std::ranges::count(position_.mission().exits, stand.square) > 0;
  if (is_exit && !may_leave(stand.character)) return -kDesertion;
  const int steps = steps_from(stand);
  if (stage_ == Stage::Hold) return -weights::kPost * static_cast<float>(std::max(steps, 1));
  const float pace = escorted_ == stand.character ? pace_ * weights::kHurry : pace_;
  const float progress = -pace * static_cast<float>(std::max(steps, is_exit ? 0 : 1));
  return progress - weights::kGuard * neglect(stand) + (is_exit ? weights::kEscaping : 0) -
         weights::kHuddle * isolation(stand) -
         weights::kStray * std::max(0.0F, lead(stand) - weights::kLeash);
}

float Orders::worth_of_door(Stand stand, DoorId door) const {
  const auto [first, second] = position_.map()[door];
  const Square beyond = first == stand.square ? second : first;
  const bool leads_on = steps_from({stand.character, beyond}) < steps_from(stand);
  const Distances& to_here = position_.map().distances(stand.square);
  const Distances& to_beyond = position_.map().distances(beyond);
  const bool shuts_out = std::ranges::any_of(position_.on_board(), [&](CharacterId other) {
    const Square square = position_.field[other].square;
    return to_beyond[square] < to_here[square];
  });
  if (position_.field.barricaded.contains(door)) return leads_on ? weights::kWork : -weights::kWork;
  // It only gains time, and would be in the way of a squad that came back.
  const bool time_helps =
      stage_ == Stage::Leave || (stage_ == Stage::Hold && position_.mission().goals.survive > 0);
  return time_helps && !leads_on && !shuts_out ? weights::kSealing : -weights::kWork;
}

float Orders::worth_of(Stand stand, Option job) const {
  const Field& field = position_.field;
  if (job.kind() == Do::SealDoor) return worth_of_door(stand, job.door());
  if (job.kind() == Do::SealVent) {
    const Entrance entrance = field[job.entrance()];
    if (entrance.is_barricaded) return -weights::kWork;
    const bool is_asked = stage_ == Stage::Seal && !entrance.is_tunnel;
    return is_asked ? weights::kWork : weights::kSealing;
  }
  switch (field[job.prop()].kind) {
    case Prop::Kind::Crate:
      if (crates_wanted() > 0) return weights::kWork;
      return position_.mission().crate ? weights::kSealing : 0;
    case Prop::Kind::Computer: return are_exits_open(position_) ? 0 : weights::kWork;
    case Prop::Kind::Cocoon: return weights::kWork;
  }
  std::unreachable();
}

}  // namespace aliens
