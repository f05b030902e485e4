// One real server against `invaders-cli load`, over TLS on loopback, with every answer on the disk.

#include <csignal>
#include <thread>

#include <benchmark/benchmark.h>

#include "common/base/time.hpp"
#include "tests/bench/echo.hpp"
#include "tests/bench/load_figures.hpp"
#include "tests/end_to_end/hosted_server.hpp"

namespace bench {
namespace {

using namespace std::chrono_literals;
using end_to_end::HostedServer;
using end_to_end::Load;

constexpr int kCapacityMatches = 5000;
constexpr std::chrono::seconds kPace{2};

double cpu_seconds(const HostedServer& server) {
  return server.metric("process_cpu_seconds_total");
}
double kib(const HostedServer& server) {
  return server.metric("process_resident_memory_bytes") / 1024;
}

// The server's CPU counts all its threads, and the kernel's time for them.
void measure(benchmark::State& state, int matches, std::chrono::milliseconds pace,
             base::Duration time, int spectators = 0) {
  while (state.KeepRunning()) {
    const HostedServer server;
    const double idle_kib = kib(server);
    Load load(server.address(), matches, pace, spectators);
    const double cpu_before = cpu_seconds(server);
    std::this_thread::sleep_for(time);
    state.counters["KiB_per_match"] = (kib(server) - idle_kib) / matches;
    load.stop_playing();
    const double cpu = cpu_seconds(server) - cpu_before;
    const nlohmann::json figures = load.finish();
    report(state, figures, {"p50_ms", "p99_ms", "bytes_per_decision"});
    if (spectators > 0) report(state, figures, {"spectators_p99_ms"});
    const double decisions = figures["decisions"];
    state.counters["decisions_per_s"] = decisions / figures["seconds"].get<double>();
    state.counters["decisions_per_cpu_s"] = decisions / cpu;
    state.counters["games_per_cpu_s"] = figures["games"].get<double>() / cpu;
  }
}

void flat_out(benchmark::State& state) {
  const double echo_before = bare_echo_rate();
  measure(state, static_cast<int>(state.range()), 0ms, 20s);
  const double echo = (echo_before + bare_echo_rate()) / 2;
  state.counters["echo_per_cpu_s"] = echo;
  state.counters["percent_of_echo"] = 100 * state.counters["decisions_per_cpu_s"] / echo;
}
void at_a_persons_pace(benchmark::State& state) { measure(state, kCapacityMatches, kPace, 60s); }
void watched(benchmark::State& state) { measure(state, 1, 100ms, 30s, 1000); }

// From the signal until the next server listens with every table, while all its clients wait to
// come back at once. The matches have had a minute to fill the journal.
void restart(benchmark::State& state, int signal) {
  while (state.KeepRunning()) {
    HostedServer server;
    Load load(server.address(), kCapacityMatches, kPace / 2);
    std::this_thread::sleep_for(55s);
    const base::Time began = base::Clock::now();
    server.stop(signal);
    server.start();
    state.counters["restart_s"] = std::chrono::duration<double>(base::Clock::now() - began).count();
    state.counters["tables"] = server.metric("invaders_tables");
    // Being connected is not yet being seated. Whoever is not by then counts as an error.
    std::this_thread::sleep_for(40s);
    report(state, load.finish(), {"reconnects", "longest_absence_ms"});
  }
}

void soak(benchmark::State& state, int minutes) {
  while (state.KeepRunning()) {
    const HostedServer server;
    Load load(server.address(), kCapacityMatches, kPace);
    for (int minute = 1; minute <= minutes; ++minute) {
      std::this_thread::sleep_for(1min);
      state.counters[fmt::format("MiB_at_{:02}", minute)] = kib(server) / 1024;
    }
    report(state, load.finish(), {"games", "p50_ms", "p99_ms"});
  }
}

BENCHMARK(flat_out)->Name("capacity/flat_out")->Arg(200)->Arg(1000)->Apply(once);
BENCHMARK(at_a_persons_pace)->Name("capacity/paced")->Apply(once);
BENCHMARK(watched)->Name("capacity/watched")->Apply(once);
BENCHMARK_CAPTURE(restart, stopped, SIGTERM)->Name("capacity/restart/stopped")->Apply(once);
BENCHMARK_CAPTURE(restart, killed, SIGKILL)->Name("capacity/restart/killed")->Apply(once);
BENCHMARK_CAPTURE(soak, quarter_hour, 15)->Apply(once);

}  // namespace
}  // namespace bench
