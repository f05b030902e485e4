// What one greedy address, or a crowd that comes back all at once, does to a bystander. The server
// has its default limits, and 1 GiB.

#include <benchmark/benchmark.h>

#include "common/platform/process.hpp"
#include "tests/bench/bystander.hpp"
#include "tests/bench/greedy.hpp"
#include "tests/bench/load_figures.hpp"
#include "tests/end_to_end/hosted_server.hpp"
#include "tests/server/lobby/requests.hpp"

namespace bench {
namespace {

using end_to_end::HostedServer;
using server::framed;
using server::RawClient;

constexpr double kMebibyte = 1024 * 1024;

wire::Port port_of(const HostedServer& server) {
  return wire::parse_address(server.address())->port;
}

double disk_mib(const HostedServer& server) {
  std::uintmax_t bytes = 0;
  for (const auto& file : std::filesystem::directory_iterator(server.data()))
    bytes += file.file_size();
  return static_cast<double>(bytes) / kMebibyte;
}

void report_waits(benchmark::State& state, const Bystander::Waits& waits) {
  state.counters["p99_ms"] = waits.p99_ms;
  state.counters["longest_ms"] = waits.longest_ms;
}

void greedy(benchmark::State& state) {
  const Greedy::Habit& habit = Greedy::habits()[static_cast<std::size_t>(state.range())];
  state.SetLabel(std::string(habit.name));
  while (state.KeepRunning()) {
    const HostedServer server("", HostedServer::Limits::Default);
    const wire::Port port = port_of(server);
    Bystander bystander(port);
    Greedy visitor(port);
    std::jthread thread([&](const std::stop_token& stop) { visitor.keep_up(habit, stop); });
    for (const char* when : {"half_way", "at_end"}) {
      std::this_thread::sleep_for(habit.time_to_reach_its_share);
      state.counters[fmt::format("MiB_{}", when)] =
          server.metric("process_resident_memory_bytes") / kMebibyte;
      state.counters[fmt::format("disk_{}", when)] = disk_mib(server);
    }
    state.counters["opens"] = opens_a_table_that_is_listed(port) ? 1 : 0;
    state.counters["finds"] = finds_a_quick_match(port) ? 1 : 0;
    report_waits(state, bystander.finish());
    thread = {};
    state.counters["steps"] = static_cast<double>(visitor.steps());
    state.counters["answers"] = static_cast<double>(visitor.longest_match());
  }
}

struct Seated {
  std::string name;
  std::string address;
  pb::Joined joined;
};

// Each has an address of its own, so no share of one holds them back.
std::vector<Seated> begin_matches(wire::Port port, std::size_t matches) {
  std::vector<Seated> players(2 * matches);
  const auto begin = [&](std::size_t match) {
    std::deque<RawClient> pair;
    for (const std::size_t index : {2 * match, 2 * match + 1}) {
      Seated& player = players[index];
      player = {std::to_string(index), fmt::format("127.1.{}.{}", index / 250, index % 250 + 1)};
      RawClient& client = pair.emplace_back(port, player.address);
      player.joined = client.arrive(
          player.name, index % 2 == 0 ? server::create_table()
                                      : server::join_table(players[index - 1].joined.code()));
      player.joined.clear_content();
      client.write(framed(server::ready(client.roster)));
    }
    pair.back().update();
  };
  constexpr std::size_t kThreads = 8;
  std::vector<std::jthread> threads;
  threads.reserve(kThreads);
  for (std::size_t first = 0; first < kThreads; ++first) {
    threads.emplace_back([&, first] {
      for (std::size_t match = first; match < matches; match += kThreads) begin(match);
    });
  }
  threads.clear();
  return players;
}

// Each step is taken by a thousand at once, and the server has all their requests together.
void reconnecting(benchmark::State& state) {
  constexpr std::size_t kAtOnce = 1000;
  platform::allow_many_sockets();
  while (state.KeepRunning()) {
    const HostedServer server("", HostedServer::Limits::Default);
    const wire::Port port = port_of(server);
    const std::vector<Seated> players = begin_matches(port, 5000);
    Bystander bystander(port);
    const base::Time began = base::Clock::now();
    std::deque<RawClient> clients;
    for (std::size_t first = 0; first < players.size(); first += kAtOnce) {
      const auto wave = std::views::iota(first, first + kAtOnce);
      for (const std::size_t each : wave)
        clients.emplace_back(port, players[each].address).begins_handshake();
      for (const std::size_t each : wave)
        clients[each].write(framed(server::hello(players[each].name)));
      for (const std::size_t each : wave) {
        clients[each].write(clients[each].proof(players[each].name) +
                            framed(server::come_back(players[each].joined)));
      }
      for (const std::size_t each : wave) clients[each].update();
    }
    state.counters["all_back_s"] =
        std::chrono::duration<double>(base::Clock::now() - began).count();
    report_waits(state, bystander.finish());
  }
}

BENCHMARK(greedy)
    ->Name("fairness/greedy")
    ->DenseRange(0, std::ssize(Greedy::habits()) - 1)
    ->Apply(once);
BENCHMARK(reconnecting)->Name("fairness/reconnecting")->Apply(once);

}  // namespace
}  // namespace bench
