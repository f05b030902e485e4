#pragma once

#include <map>
#include <string>
#include <vector>

#include "tests/client/virtual/virtual_server.hpp"

namespace simulation {

// What a run came to.
struct Report {
  std::map<std::string, std::size_t> counts;  // of each thing that happened
  std::vector<std::string> errors;

  friend bool operator==(const Report&, const Report&) = default;
};

// What every table shares: one server, and one stream of chance.
struct World {
  // A restart begins the countdown for being away again, so at its usual length it would seldom run
  // out here. The rest are low enough for greedy clients to reach.
  static server::Limits limits() {
    return {.connections_per_address = 6,
            .tables_per_address = 5,
            .custom_tables = 3,
            .custom_tables_per_address = 2,
            .sending = {400'000, std::chrono::minutes(2)},
            .away_in_a_match = std::chrono::seconds(30)};
  }

  explicit World(std::uint64_t seed) : server(seed, limits()), random(~seed) {}

  bool one_in(std::size_t times) { return random.below(times) == 0; }
  base::Duration up_to(base::Duration most) {
    return base::from_ms(random.below(base::to_ms(most)));
  }
  void count(const std::string& what) { ++report.counts[what]; }

  client::VirtualServer server;
  game::FastRandom random;
  Report report;
};

// Plays at least this many matches to their end, or stops soon after the first error.
Report run(std::uint64_t seed, std::size_t matches);

}  // namespace simulation
