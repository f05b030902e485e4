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
  // A restart begins the countdown again, so at its usual length it would seldom run out here.
  explicit World(std::uint64_t seed)
      : server(seed, {.away_in_a_match = std::chrono::seconds(30)}), random(~seed) {}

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
