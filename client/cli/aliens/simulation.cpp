#include "client/cli/aliens/simulation.hpp"

#include "common/game/self_play.hpp"

namespace cli {
namespace {

using namespace aliens;

// One thread's games.
class Squad {
 public:
  Squad(const Aliens& game, const Sorties& plan) : game_(game), plan_(plan) {}

  void play(const Deal& deal) {
    const Setup& setup =
        plan_.setups[static_cast<std::size_t>(deal.number - 1) % plan_.setups.size()];
    const auto observe = [&](const State& state) {
      const auto broken = plan_.check ? game_.broken_invariant(state) : std::nullopt;
      if (broken) throw std::logic_error(std::string(*broken));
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

  const SortieTotals& totals() const { return totals_; }

 private:
  const Aliens& game_;
  const Sorties& plan_;
  SortieTotals totals_;
};

}  // namespace

SortieTotals& SortieTotals::operator+=(const SortieTotals& other) {
  decisions += other.decisions;
  played += other.played;
  won += other.won;
  reasons += other.reasons;
  rounds += other.rounds;
  scores += other.scores;
  return *this;
}

base::Result<SortieTotals> simulate(const Aliens& game, const Sorties& sorties) {
  return play_deals(sorties.dealing, [&] { return Squad(game, sorties); });
}

}  // namespace cli
