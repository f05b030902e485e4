// The rules trust their tasks, so those that come from a server must have the shape of real ones.

#include <algorithm>

#include "common/games/aliens/rules/rules.hpp"
#include "common/games/aliens/rules/view.hpp"
#include "common/games/aliens/wire/checks.hpp"

namespace wire {
namespace {

using namespace aliens;
using Jobs = base::IdSet<Job>;
using Prompts = base::IdSet<Prompt>;

// The rest is room for all that one answer can set off.
constexpr std::size_t kMostTasks = kMaxTasks / 2;

constexpr Jobs kSetUpJobs = Jobs::first(std::to_underlying(Job::Round));
constexpr Jobs kDebriefJobs{Job::Reclaim, Job::Attrition};
// Each of these is the last task, and lays out more.
constexpr Jobs kRoundEnds{Job::EndPhase, Job::Verdict};
// Each of these is carried out as soon as it is laid.
constexpr Jobs kFleetingJobs{Job::Round, Job::Walk, Job::Dash};

constexpr Prompts kSetUpPrompts = Prompts::first(std::to_underlying(Prompt::FirstPlayer));
constexpr Prompts kDebriefPrompts{Prompt::Reclaim, Prompt::NextMission};

// An answer to some questions puts their task back among the others.
bool has_its_own_job(const Ask& ask) {
  switch (ask.prompt) {
    case Prompt::Ability: return ask.task.job == Job::Abilities;
    case Prompt::RestRecycle: return ask.task.job == Job::RestRecycle;
    case Prompt::Dash: return ask.task.job == Job::Dash;
    case Prompt::Arrival: return ask.task.job == Job::Tracker || ask.task.job == Job::Resolve;
    case Prompt::Window: return ask.task.job == Job::Window;
    case Prompt::RollWindow: return ask.task.job == Job::RollWindow;
    default: return true;
  }
}

bool belongs_in_a_round(const Position& position, const Task& task) {
  const Field& field = position.field;
  const int players = field.setup.players;
  switch (task.job) {
    case Job::Timed: return task.index < position.mission().timed.size();
    case Job::Work: return task.index < field.props.size();
    case Job::SealDoor: return std::cmp_less(task.index, position.map().doors().count());
    case Job::SealVent: return task.index < field.entrances.size();
    case Job::Shot:
    case Job::ShotResult: return kCardSlots.contains(task.slot);
    case Job::Tracker: return std::cmp_less_equal(task.count, players > 2 ? players : 2 * players);
    default: return !(kSetUpJobs | kDebriefJobs | kRoundEnds | kFleetingJobs).contains(task.job);
  }
}

// Every step comes once and in order, and nobody gets a second hero.
bool is_a_set_up(const Position& position, const Ask& ask) {
  const auto& tasks = position.flow.tasks;
  const auto is_out_of_order = [](const Task& later, const Task& sooner) {
    return sooner.job != Job::PlaceSentry
               ? std::pair(sooner.job, sooner.seat) >= std::pair(later.job, later.seat)
               : later.job < Job::PlaceSentry;
  };
  const auto has_room = [&](Seat seat) {
    const bool chooses = std::ranges::any_of(
        tasks, [&](const Task& it) { return it.job == Job::ChooseHero && it.seat == seat; });
    const bool is_choosing = ask.prompt == Prompt::ChooseHero && ask.task.seat == seat;
    const Characters heroes = position.heroes_of(seat) - position.content.companions();
    return heroes.count() + (chooses ? 1 : 0) + (is_choosing ? 1 : 0) <= 1;
  };
  return kSetUpPrompts.contains(ask.prompt) && !tasks.empty() && tasks[0].job == Job::Launch &&
         std::ranges::adjacent_find(tasks, is_out_of_order) == tasks.end() &&
         std::ranges::all_of(position.field.setup.seats(), has_room);
}

bool is_a_debrief(const Position& position, const Ask& ask) {
  const std::span<const Task> tasks = position.flow.tasks;
  if (ask.prompt == Prompt::NextMission) return tasks.empty();
  return ask.prompt == Prompt::Reclaim && !tasks.empty() && tasks[0].job == Job::Attrition &&
         std::ranges::count(tasks, Job::Reclaim, &Task::job) == std::ssize(tasks) - 1;
}

bool is_a_round(const Position& position, const Ask& ask) {
  const std::span<const Task> tasks = position.flow.tasks;
  return !(kSetUpPrompts | kDebriefPrompts).contains(ask.prompt) && has_its_own_job(ask) &&
         !tasks.empty() && kRoundEnds.contains(tasks[0].job) &&
         std::ranges::all_of(tasks.subspan(1),
                             [&](const Task& task) { return belongs_in_a_round(position, task); });
}

}  // namespace

bool can_be_played_on(const Content& content, const Board& board) {
  const Position position(content, board);
  const std::optional<Ask>& ask = board.flow.asking;
  game::FastRandom any(0);
  if (!ask || board.flow.tasks.size() > kMostTasks ||
      broken_invariant(content, sample(content, board, any))) {
    return false;
  }
  if (board.field.phase == Phase::SetUp) return is_a_set_up(position, *ask);
  return board.field.phase == Phase::Debrief ? is_a_debrief(position, *ask)
                                             : is_a_round(position, *ask);
}

}  // namespace wire
