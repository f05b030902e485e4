#include <utility>

#include "common/games/aliens/rules/referee.hpp"
#include "common/games/aliens/rules/ties.hpp"

namespace aliens {
namespace {

constexpr int kFewPlayers = 2;  // A8.5: who draw two cards each

void welcome_companion(Referee& referee, Square square) {
  for (const CharacterId companion : referee.content.companions()) {
    referee.announce({.kind = Happened::Placed, .character = companion, .square = square});
    const CharacterId guardian = referee.content[companion].guardian.value_or(companion);
    if (const std::optional<Seat> player = referee.field[guardian].player) {
      make_hero(referee, *player, companion);
    }
    turn_dial(referee, Happened::DialSet, companion, referee.stat(companion, Stat::Aim));
  }
}

void spot(Referee& referee, EnemyId blip) {
  const Enemy before = referee.field[blip];
  const BlipValue value = std::exchange(referee.state.values[blip], {});
  if (value == BlipValue::Quarry) {
    referee.announce(Happened::QuarryFound, blip);
    const std::optional<Search>& search = referee.mission().search;
    if (search && search->quarry == Quarry::Companion) welcome_companion(referee, before.square);
    return;
  }
  if (before.breed == Breed::Blip) referee.state.pool.push_back(value);
  referee.announce(Happened::Spotted, blip, std::to_underlying(value));
  if (referee.field.phase == Phase::Aliens) referee.now.waiting.add(blip);  // A8.4
}

// The floor square with the least score, and of those the lowest (y,x), unless none has any.
std::optional<Square> best_square(const Map& map, const Squares& taken, auto&& score) {
  std::optional<Square> best;
  std::pair<int, int> least{kUnreachable, 0};
  for (const Square square : map.floor()) {
    if (taken.contains(square) || score(square) >= least) continue;
    least = score(square);
    best = square;
  }
  return best;
}

// A1.2 and A1.3
bool is_in_supply(const Referee& referee, Breed breed) {
  if (std::cmp_equal(referee.field.present.count(), kMaxEnemies)) return false;
  if (breed == Breed::Blip) return !referee.state.pool.empty();
  const Enemies loose = referee.enemies_where([&](Enemy it) { return it.breed == breed; });
  const Characters hosts = referee.members_where(std::mem_fn(&Member::is_facehugged));
  return loose.count() + hosts.count() < kFacehuggers;
}

// The leader may have favoured one of the squares that are equally near (A12.1).
Enemies bring_in(Referee& referee, Breed breed, Origin origin, int count,
                 std::optional<Square> favoured) {
  const Field& field = referee.field;
  const EntranceId entrance = entrance_of(referee, origin);
  const Square mouth = field[entrance].square;
  const Distances distances = referee.map().distances(mouth, field.barricaded);
  const auto nearness = [&](Square each) {
    return std::pair<int, int>(distances[each], favoured ? range(each, *favoured) : 0);
  };
  Enemies arrived;
  for (; count > 0 && is_in_supply(referee, breed); --count) {
    if (field[entrance].is_barricaded) {
      if (!batter(referee, mouth)) continue;
      referee.announce({.kind = Happened::VentBroken, .square = mouth, .index = small(entrance)});
    }
    const std::optional<Square> square = best_square(referee.map(), referee.occupied(), nearness);
    if (!square) break;
    const EnemyId enemy = (Enemies::first(kMaxEnemies) - field.present).front();
    if (breed == Breed::Blip) {
      auto& pool = referee.state.pool;
      std::swap(pool[referee.random.below(pool.size())], pool.back());
      referee.state.values[enemy] = pool.pop_back();
    }
    referee.announce(
        {.kind = Happened::EnemyArrived, .enemy = enemy, .square = *square, .breed = breed});
    arrived.add(enemy);
  }
  spot_blips(referee);
  return arrived;
}

void rebuild_tracker_deck(Referee& referee) {
  const auto discards = referee.field.tracker.discards;
  for (const TrackerId card : discards.kinds()) {
    for (int copy = 0; std::cmp_less(copy, discards[card]); ++copy)
      referee.state.tracker.push_back(card);
  }
  referee.random.shuffle(referee.state.tracker);
  referee.announce({.kind = Happened::TrackerRebuilt});
}

// A8.8
bool earns_its_text(const Position& position, TrackerKind kind, Enemies arrived) {
  const bool is_seen = arrived.meets(position.aliens());
  if (kind == TrackerKind::HiddenThreat) return !arrived.empty() && !is_seen;
  return kind != TrackerKind::ActiveThreat || is_seen;
}

}  // namespace

bool spot_blips(Referee& referee) {
  const auto is_seen = [&](Enemy enemy) {
    return !enemy.is_alien() && std::ranges::any_of(referee.field.members, [&](const Member& it) {
      return it.is_on_board() && referee.sees(it.square, enemy.square);
    });
  };
  // A companion who is found may see further.
  for (bool any = false;; any = true) {
    const Enemies seen = referee.enemies_where(is_seen);
    if (seen.empty()) return any;
    for (const EnemyId blip : seen) spot(referee, blip);
  }
}

void show_threat(Referee& referee) {
  if (referee.state.tracker.empty()) return;
  const Threat threat = referee.content[referee.state.tracker.back()].threat;
  referee.announce({.kind = Happened::ThreatShown, .amount = small(threat)});
}

// Comes round again after each card.
void draw_tracker_card(Referee& referee, Task task) {
  begin_phase(referee, Phase::Tracker);
  const Setup& setup = referee.field.setup;
  const int each = setup.players <= kFewPlayers ? 2 : 1;
  if (task.count == each * setup.players) return;
  if (referee.state.tracker.empty()) {
    if (referee.mission().role == Role::BugHunt) return;
    rebuild_tracker_deck(referee);
  }
  const auto seat = static_cast<Seat>(task.count++ / each);
  referee.then(task);

  const TrackerId drawn = referee.state.tracker.pop_back();
  const TrackerCard& card = referee.content[drawn];
  referee.announce({.kind = Happened::TrackerDrawn, .seat = seat, .tracker = drawn});
  show_threat(referee);
  if (card.kind == TrackerKind::Tunnel) open_tunnel(referee);
  const Origin origin = card.kind == TrackerKind::Tunnel ? Origin::Tunnel : card.origin;
  begin_arrival(referee,
                {.job = Job::Tracker,
                 .index = small(seat),
                 .effect = {.verb = Verb::Blips, .amount = small(card.blips), .origin = origin}});
}

void begin_arrival(Referee& referee, Task task) {
  if (tied_for_arrival(referee, task.effect).empty()) {
    finish_arrival(referee, task, std::nullopt);
    return;
  }
  task.seat = referee.leader();
  referee.ask(Prompt::Arrival, task);
}

void finish_arrival(Referee& referee, const Task& task, std::optional<Square> favoured) {
  const Effect effect = task.effect;
  const Enemies arrived =
      bring_in(referee, effect.verb == Verb::Facehugger ? Breed::Facehugger : Breed::Blip,
               effect.origin, effect.amount, favoured);
  const std::optional<TrackerId> drawn = referee.field.tracker.last;
  if (task.job != Job::Tracker || !drawn) return;
  const TrackerCard& card = referee.content[*drawn];
  if (card.text && earns_its_text(referee, card.kind, arrived)) {
    Effect text = *card.text;
    text.origin = effect.origin;
    referee.then(effect_task(Seat{task.index}, {}, text));
  }
}

// On the empty square whose distance from the squad is nearest to the content's.
void open_tunnel(Referee& referee) {
  const Field& field = referee.field;
  const Mission& mission = referee.mission();
  if (field.entrances.size() == mission.spawn_points.size() + kMaxTunnels) return;
  if (referee.on_board().empty()) return;
  Squares taken = referee.occupied();
  for (const Entrance entrance : field.entrances) taken.add(entrance.square);
  for (const Prop prop : field.props) taken.add(prop.square);
  for (const Sentry sentry : field.sentries) taken.add(sentry.square);
  for (const Square exit : mission.exits) taken.add(exit);
  const std::optional<Square> square = best_square(mission.map, taken, [&](Square each) {
    const int distance = referee.distance_to_squad(each);
    const int error = std::abs(distance - referee.content.tunnel_distance);
    return std::pair(std::cmp_equal(distance, kUnreachable) ? distance : error, 0);
  });
  if (square) referee.announce({.kind = Happened::TunnelOpened, .square = *square});
}

}  // namespace aliens
