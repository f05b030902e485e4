#include "tests/simulation/world.hpp"

#include <list>

#include "tests/simulation/greedy_crowd.hpp"
#include "tests/simulation/party.hpp"

namespace simulation {
namespace {

using namespace std::chrono_literals;
using Ending = client::VirtualServer::Ending;

constexpr std::size_t kTablesAtOnce = 25;
constexpr std::chrono::milliseconds kSlice{250};
constexpr std::size_t kSlicesBetweenFaults = 160;

void kill_server(World& world) {
  client::VirtualServer& server = world.server;
  // The moment that matters is a brief one, so it is waited for.
  for (int tries = world.one_in(4) ? 0 : 500; tries > 0 && !server.is_committing(); --tries) {
    server.run_for(1ms);
  }
  const bool written = world.one_in(2);
  if (!server.is_committing() || server.store.full) {
    world.count("other crashes");
  } else {
    world.count(written ? "crashes after a write" : "crashes that lost a write");
  }
  server.restart(written ? Ending::KilledAfterWriting : Ending::Killed, world.up_to(10s));
}

void trouble_server(World& world) {
  client::VirtualServer& server = world.server;
  server.commit_time = 1ms + world.up_to(40ms);
  server.bot_time = world.up_to(500ms);
  // Faults come sooner while the store is failing, so that they overlap.
  if (!server.is_up() || !world.one_in(kSlicesBetweenFaults / (server.store.full ? 4 : 1))) return;

  const std::size_t kind = world.random.below(6);
  if (kind < 3) {
    kill_server(world);
  } else if (kind == 3) {
    world.count("clean restarts");
    server.restart(Ending::Stopped, world.up_to(10s));
  } else if (!std::exchange(server.store.full, true)) {
    world.count("store failures");
    server.after(world.up_to(10s), [&server] { server.store.full = false; });
  }
}

}  // namespace

Report run(std::uint64_t seed, std::size_t matches) {
  World world(seed);
  Report& report = world.report;
  std::list<Party> parties;
  GreedyCrowd greedy(world);
  for (std::size_t made = 0; report.errors.empty();) {
    while (parties.size() < kTablesAtOnce && report.counts["matches"] + parties.size() < matches) {
      parties.emplace_back(world, made++);
    }
    if (parties.empty()) break;
    world.server.run_for(kSlice);
    trouble_server(world);
    greedy.step();
    for (Party& party : parties) party.step();
    parties.remove_if([](const Party& party) { return party.is_done(); });
  }

  if (report.errors.empty()) greedy.check_that_all_is_given_back();
  if (!world.server.store.set_aside.empty()) report.errors.emplace_back("a table was set aside");
  report.counts["requests lost"] = world.server.requests_lost();
  report.counts["replies lost"] = world.server.replies_lost();
  return report;
}

}  // namespace simulation
