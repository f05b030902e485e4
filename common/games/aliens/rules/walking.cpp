#include "common/games/aliens/rules/reach.hpp"
#include "common/games/aliens/rules/referee.hpp"

namespace aliens {
namespace {

constexpr int kSentryKills = 7;  // A11.2: or less, on the lower die

// What is left of a move may be taken in another direction.
void halt(Referee& referee, const Task& task, bool was_interrupted) {
  referee.now.path.clear();
  if (task.job == Job::Walk && referee.now.activation) {
    referee.now.activation->steps = task.count;
  } else if (was_interrupted && task.count > 0) {
    referee.ask(Prompt::Dash, task);
  }
}

}  // namespace

void set_out(Referee& referee, const Task& walk, Square to) {
  const Reach reach(referee, character_of(walk), walk.count);
  referee.now.path = reach.path(*reach.to(to));
  referee.then(walk);
}

// One step. `index` notes that a blip was spotted while it shared a square, where it cannot pause.
void walk_on(Referee& referee, Task task) {
  const CharacterId character = character_of(task);
  const Square square = referee.now.path.pop_back();
  --task.count;
  referee.announce({.kind = Happened::Stepped, .character = character, .square = square});
  fire_sentries(referee, square);
  const bool has_spotted = spot_blips(referee) || task.index > 0;

  if (referee.field[character].is_on_board() &&
      std::ranges::count(referee.mission().exits, square) > 0) {
    referee.announce(Happened::Exited, character);
    spot_blips(referee);
  }
  if (!referee.field[character].is_on_board() || is_beside_an_enemy(referee, square)) {
    task.count = 0;
    halt(referee, task, false);
    return;
  }
  const bool may_pause = referee.characters_at(square).count() == 1;
  task.index = has_spotted && !may_pause ? 1 : 0;
  if (referee.flow.path.empty() || (has_spotted && may_pause)) {
    halt(referee, task, has_spotted);
    return;
  }
  referee.then(task);
}

void fire_sentries(Referee& referee, Square square) {
  for (const SentryId gun : referee.field.sentry_ids()) {
    if (!referee.covers(referee.field[gun], square)) continue;
    const int first = referee.roll(kDieFaces);
    const int second = referee.roll(kDieFaces);
    referee.announce({.kind = Happened::SentryFired,
                      .square = square,
                      .amount = small(first),
                      .other = small(second),
                      .index = small(gun)});
    if (std::min(first, second) > kSentryKills) continue;
    for (const EnemyId enemy : referee.enemies_at(square)) remove(referee, Happened::Slain, enemy);
    for (const CharacterId character : referee.characters_at(square)) {
      lose(referee, Happened::Killed, character);
    }
    return;
  }
}

}  // namespace aliens
