#pragma once

#include <thread>
#include <vector>

#include "common/base/time.hpp"
#include "tests/server/raw/raw_client.hpp"

namespace bench {

// Plays the computer, from an address of its own, and times each answer until it is acknowledged.
class Bystander {
 public:
  struct Waits {
    double p99_ms = 0;
    double longest_ms = 0;
  };

  explicit Bystander(wire::Port port);

  Waits finish();  // throws if it could not play on

 private:
  void play(const std::stop_token& stop);

  server::RawClient client_;
  std::vector<base::Duration> waits_;
  std::exception_ptr failure_;
  std::jthread thread_;
};

// These say whether others can still use the server.
bool opens_a_table_that_is_listed(wire::Port port);
bool finds_a_quick_match(wire::Port port);

}  // namespace bench
