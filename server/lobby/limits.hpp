#pragma once

#include <chrono>
#include <cstddef>

#include "common/net/rate_limit.hpp"
#include "common/wire/protocol.hpp"

namespace server {

// Set well above real use. docs/protocol.md lists them.
struct Limits {
  std::size_t connections = 20'000;
  std::size_t connections_per_address = 256;
  std::size_t tables = 10'000;
  std::size_t custom_tables = 200;  // each holds a card set of its own
  std::size_t spectators_per_table = 1'000;
  std::chrono::seconds time_to_reach_a_table{30};
  std::size_t outbox_bytes = 2 * wire::kMaxServerFrameBytes;
  net::Rate rate{.messages_per_second = 200, .burst = 1'000};
};

}  // namespace server
