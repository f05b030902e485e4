#include "client/games/aliens/cli/simulation.hpp"

#include "common/game/self_play.hpp"

namespace cli {
namespace {

using namespace aliens;

// One thread's games.
class AliensSimulator {
 public:
  AliensSimulator(const Aliens& game, const AliensSimulation& plan) : game_(game), plan_(plan) {}

  void play(const Deal& deal) {
    const Setup& setup =
        plan_.setups[static_cast<std::size_t>(deal.number - 1) % plan_.setups.size()];
    const auto observe = [&](const State& state) {
      check_invariants(plan_.dealing, game_, state);
      if (const auto score = state.board.field.campaign.score) ++totals_.scores[*score];
    };
    std::vector<Event> events;
    const bool listens = plan_.on_game || setup.is_campaign();
    const game::Playout playout =
        game::self_play(game_, setup, std::vector(setup.players, plan_.bots), deal.seed, observe,
                        listens ? game::EventSink(events) : game::EventSink<Event>());

    totals_.decisions += playout.decisions;
    ++totals_.played[setup.players];
    if (playout.outcome.winner == kMarines) ++totals_.won[setup.players];
    ++totals_.reasons[playout.outcome.reason];
    const auto begun = std::ranges::count(events, Happened::RoundBegan, &Event::kind);
    ++totals_.rounds[listens ? static_cast<int>(begun) : playout.outcome.rounds];
    if (plan_.on_game) plan_.on_game(setup, events);
  }

  const AliensTotals& totals() const { return totals_; }

 private:
  const Aliens& game_;
  const AliensSimulation& plan_;
  AliensTotals totals_;
};

}  // namespace

AliensTotals& AliensTotals::operator+=(const AliensTotals& other) {
  decisions += other.decisions;
  played += other.played;
  won += other.won;
  reasons += other.reasons;
  rounds += other.rounds;
  scores += other.scores;
  return *this;
}

base::Result<AliensTotals> simulate(const Aliens& game, const AliensSimulation& plan) {
  return play_deals(plan.dealing, [&] { return AliensSimulator(game, plan); });
}

}  // namespace cli
