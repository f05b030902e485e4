// What it costs to put every answer on the disk. The argument is how many requests share a commit;
// in a real server, that is however many arrive while the commit before them is being flushed.

#include <benchmark/benchmark.h>

#include "server/store/sqlite_store.hpp"
#include "tests/bench/traffic.hpp"
#include "tests/support/files.hpp"

namespace bench {
namespace {

void report_traffic(benchmark::State& state, const Traffic& traffic) {
  const auto rate = [](std::int64_t count) {
    return benchmark::Counter(static_cast<double>(count),
                              benchmark::Counter::kIsIterationInvariantRate);
  };
  state.counters["decisions"] = rate(traffic.decisions);
  state.counters["answers"] = rate(traffic.answers);
  state.counters["games"] = rate(traffic.games);
}

void store_alone(benchmark::State& state) {
  const Traffic& traffic = many_matches();
  std::vector<std::vector<server::Write>> batches;
  for (std::int64_t index = 0; const std::vector<server::Write>& writes : traffic.writes) {
    if (index++ % state.range() == 0) batches.emplace_back();
    batches.back().insert(batches.back().end(), writes.begin(), writes.end());
  }
  while (state.KeepRunning()) {
    const support::TempDir folder;
    const std::unique_ptr<server::Store> store = server::open_sqlite_store(folder.path()).value();
    for (const std::vector<server::Write>& batch : batches) store->commit(batch).value();
  }
  report_traffic(state, traffic);
}

// All of the server but its sockets and TLS.
void lobby_and_store(benchmark::State& state) {
  const Traffic& traffic = many_matches();
  const base::Duration longest_gap = base::Duration(server::Lobby::kStall) / 2 / state.range();
  while (state.KeepRunning()) {
    const support::TempDir folder;
    const std::unique_ptr<server::Store> store = server::open_sqlite_store(folder.path()).value();
    game::FastRandom secrets = same_secrets();
    server::Lobby lobby = lobby_for(traffic, secrets);
    server::Batch batch;
    base::Time now;
    const auto commit = [&] { batch = lobby.commit_ended(store->commit(*batch), now).commit; };
    for (std::int64_t index = 0; const Traffic::Input& input : traffic.inputs) {
      // The last few matches' requests come so far apart that waiting for more would be a stall.
      while (batch && input.time - now > longest_gap) commit();
      now = input.time;
      const server::Output output = input.give_to(lobby);
      if (output.commit) batch = output.commit;
      if (++index % state.range() == 0 && batch) commit();
    }
    while (batch) commit();
    if (lobby.table_count() > 0) state.SkipWithError("the matches did not go as they did before");
  }
  report_traffic(state, traffic);
}

void by_group_size(benchmark::internal::Benchmark* benchmark) {
  benchmark->Arg(1)->Arg(8)->Arg(64)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(store_alone)->Apply(by_group_size);
BENCHMARK(lobby_and_store)->Apply(by_group_size);

}  // namespace
}  // namespace bench
