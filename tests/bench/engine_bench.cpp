// The speed of the rules and the bots, on one core.

#include <vector>

#include <benchmark/benchmark.h>

#include "common/game/self_play.hpp"
#include "common/games/invaders/invaders.hpp"
#include "tests/bench/allocations.hpp"

namespace bench {
namespace {

using benchmark::Counter;
using game::Level;
using invaders::Invaders;

// Whole games from the shuffle on. A decision counts if it has two options besides going back.
void engine_play(benchmark::State& timer, Level level) {
  const Invaders game;
  const std::array bots{level, level};
  game::FastRandom seeds(1);
  std::int64_t decisions = 0;
  std::int64_t allocated = 0;
  for ([[maybe_unused]] const auto each : timer) {
    const std::int64_t before = allocations();
    decisions += game::self_play(game, {}, bots, seeds.fork(), [](const auto&) {}).decisions;
    allocated += allocations() - before;
  }
  timer.counters["decisions"] = Counter(static_cast<double>(decisions), Counter::kIsRate);
  timer.counters["games"] = Counter(static_cast<double>(timer.iterations()), Counter::kIsRate);
  timer.counters["allocations"] = static_cast<double>(allocated);
}

// Every state of some `normal` games from the fourth round to the eighth.
std::vector<invaders::State> mid_game_states(const Invaders& game, std::size_t count) {
  std::vector<invaders::State> states;
  const std::array<Level, 2> bots{Level::Normal, Level::Normal};
  for (game::FastRandom seeds(1); states.size() < count;) {
    game::self_play(game, {}, bots, seeds.fork(), [&](const invaders::State& state) {
      const int round = state.board.turn.round;
      if (round >= 4 && round <= 8 && state.board.asking) states.push_back(state);
    });
  }
  states.resize(count);
  return states;
}

void engine_copy(benchmark::State& timer) {
  const std::vector<invaders::State> states = mid_game_states(Invaders(), 64);
  std::size_t next = 0;
  for ([[maybe_unused]] const auto each : timer) {
    invaders::State copy = states[next++ % 64];
    benchmark::DoNotOptimize(copy);
  }
  timer.counters["bytes"] = sizeof(invaders::State);
}

// One decision at the shipped count, of those that have more than one option worth a search.
void engine_search(benchmark::State& timer) {
  const Invaders game;
  game::FastRandom random(1);
  std::vector<invaders::State> states = mid_game_states(game, 2000);
  std::erase_if(states, [&](const invaders::State& state) {
    return game.shortlist(state, seat_of(state.board.asking->side)).size() < 2;
  });
  for ([[maybe_unused]] const auto each : timer) {
    const invaders::State& state = states[random.below(states.size())];
    const invaders::View view = view_of(state, state.board.asking->side);
    benchmark::DoNotOptimize(game.choose(Level::Hard, view, random));
  }
  timer.counters["iterations"] = std::to_underlying(Invaders::kHardIterations);
}

BENCHMARK_CAPTURE(engine_play, random, Level::Random)->MinTime(2)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(engine_play, easy, Level::Easy)->MinTime(2)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(engine_play, normal, Level::Normal)->MinTime(2)->Unit(benchmark::kMicrosecond);
BENCHMARK(engine_copy);
BENCHMARK(engine_search)->Iterations(40)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bench
