#include "client/cli/simulation.hpp"

#include <mutex>
#include <thread>

#include "common/game/self_play.hpp"

namespace cli {
namespace {

using invaders::Invaders;

game::Playout play_one(const Invaders& game, const Simulation& simulation,
                       const game::FastRandom& seed) {
  const auto check = [&](const invaders::State& state) {
    if (!simulation.check) return;
    if (const auto broken = game.broken_invariant(state)) {
      throw std::logic_error(std::string(*broken));
    }
  };
  if (!simulation.on_game) return game::self_play(game, {}, simulation.bots.values, seed, check);
  std::vector<invaders::Event> events;
  game::Playout playout =
      game::self_play(game, {}, simulation.bots.values, seed, check, game::EventSink(events));
  simulation.on_game(events);
  return playout;
}

}  // namespace

double Totals::median_rounds() const {
  std::int64_t games = 0;
  for (const auto& [rounds, count] : lengths) games += count;
  const auto nth = [&](std::int64_t index) {
    for (const auto& [rounds, count] : lengths) {
      index -= count;
      if (index < 0) return rounds;
    }
    return 0;
  };
  return (nth((games - 1) / 2) + nth(games / 2)) / 2.0;
}

base::Result<Totals> simulate(const Invaders& game, const Simulation& simulation) {
  std::mutex mutex;  // for all that follows; a game is played outside it
  game::FastRandom seeds(simulation.seed);
  std::int64_t begun = 0;
  Totals totals;
  std::optional<std::string> fault;

  const auto work = [&] {
    std::unique_lock lock(mutex);
    while (begun < simulation.games && !fault) {
      const std::int64_t number = ++begun;
      const game::FastRandom seed = seeds.fork();
      lock.unlock();
      try {
        const game::Playout playout = play_one(game, simulation, seed);
        lock.lock();
        if (playout.outcome.winner) ++totals.wins[*playout.outcome.winner];
        ++totals.reasons[playout.outcome.reason];
        ++totals.lengths[playout.outcome.rounds];
        totals.decisions += playout.decisions;
      } catch (const std::logic_error& error) {
        lock.lock();
        fault = fmt::format("game {} of seed {}: {}", number, simulation.seed, error.what());
      }
    }
  };
  {
    const unsigned threads = simulation.on_game ? 1 : std::thread::hardware_concurrency();
    std::vector<std::jthread> helpers;
    for (unsigned count = 1; count < threads; ++count) helpers.emplace_back(work);
    work();
  }
  if (fault) return std::unexpected(*fault);
  return totals;
}

}  // namespace cli
