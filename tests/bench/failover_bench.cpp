// How long play stands still when one of three servers, or their database, fails under load.

#include <thread>

#include "tests/bench/load_figures.hpp"
#include "tests/end_to_end/cluster.hpp"

namespace bench {
namespace {

using namespace std::chrono_literals;
using end_to_end::Cluster;
using Fault = Cluster::Fault;

constexpr int kFailoverMatches = 1000;

// The longest gap is that of the unluckiest match, with its player's own pause.
void failover(benchmark::State& state, Fault fault) {
  while (state.KeepRunning()) {
    Cluster cluster;
    end_to_end::Load load(cluster.address(), kFailoverMatches, 500ms);
    std::this_thread::sleep_for(10s);
    cluster.suffer(fault);
    if (!cluster.plays(kFailoverMatches)) state.SkipWithError("play did not go on");
    report(state, load.finish(), {"longest_gap_ms", "reconnects", "p50_ms"});
  }
}

BENCHMARK_CAPTURE(failover, stop, Fault::Stop)->Apply(once);
BENCHMARK_CAPTURE(failover, kill, Fault::Kill)->Apply(once);
BENCHMARK_CAPTURE(failover, pause, Fault::Pause)->Apply(once);
BENCHMARK_CAPTURE(failover, restart_database, Fault::RestartDatabase)->Apply(once);
BENCHMARK_CAPTURE(failover, lose_database, Fault::LoseDatabase)->Apply(once);

}  // namespace
}  // namespace bench
