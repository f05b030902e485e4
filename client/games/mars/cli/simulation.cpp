#include "client/games/mars/cli/simulation.hpp"

#include "common/game/seats.hpp"
#include "common/game/self_play.hpp"
#include "common/games/mars/rules/seats.hpp"

namespace cli {
namespace {

using namespace mars;

// One thread's games.
class MarsSimulator {
 public:
  MarsSimulator(const Mars& game, const MarsSimulation& plan) : game_(game), plan_(plan) {}

  void play(const Deal& deal) {
    std::vector<game::Level> bots;
    for (const game::Seat seat : game::seats(seat_count(plan_.setup))) {
      const Side side = player_at(plan_.setup, seat).side;
      bots.push_back(plan_.bots[deal.swapped ? enemy_of(side) : side]);
    }
    const auto observe = [&](const State& state) {
      check_invariants(plan_.dealing, game_, state);
      if (state.board.flow.result) count(state.board, deal.swapped ? Side::Humans : Side::Martians);
    };
    std::vector<Event> events;
    const auto sink = plan_.on_game ? game::EventSink(events) : game::EventSink<Event>();
    totals_.decisions +=
        game::self_play(game_, plan_.setup, bots, deal.seed, observe, sink).decisions;
    if (plan_.on_game) plan_.on_game(events);
  }

  const MarsTotals& totals() const { return totals_; }

 private:
  void count(const Board& last, Side first_bot) {
    const Result result = last.flow.result.value();
    ++totals_.games;
    ++totals_.endings[result.ending];
    ++totals_.rounds[last.field.round];
    if (result.winner) ++totals_.wins[*result.winner];
    if (result.winner == first_bot) ++totals_.wins_of_first_bot;
  }

  const Mars& game_;
  const MarsSimulation& plan_;
  MarsTotals totals_;
};

}  // namespace

MarsTotals& MarsTotals::operator+=(const MarsTotals& other) {
  games += other.games;
  decisions += other.decisions;
  wins_of_first_bot += other.wins_of_first_bot;
  for (const Side side : kSides) wins[side] += other.wins[side];
  endings += other.endings;
  rounds += other.rounds;
  return *this;
}

base::Result<MarsTotals> simulate(const Mars& game, const MarsSimulation& plan) {
  return play_deals(plan.dealing, [&] { return MarsSimulator(game, plan); });
}

}  // namespace cli
