#pragma once

#include <chrono>
#include <cstddef>
#include <optional>

#include "common/crypto/player_key.hpp"
#include "common/net/channel.hpp"
#include "common/wire/protocol.hpp"

namespace server {

// Set well above real use. docs/protocol.md lists them.
struct Limits {
  std::size_t connections = 20'000;
  std::size_t connections_per_address = 256;
  std::size_t tables = 10'000;
  std::size_t tables_per_address = 500;  // that it has made; they outlive their connections
  std::size_t custom_tables = 200;       // each holds a card set of its own
  std::size_t spectators_per_table = 1'000;
  std::size_t tables_listed = 200;
  std::size_t wrong_passwords_a_minute = 10;  // from one address
  std::chrono::seconds time_to_first_request{30};
  std::size_t outbox_bytes = 2 * wire::kMaxServerFrameBytes;
  net::Rate rate{.messages_per_second = 200, .burst = 1'000};
  net::Rate chat{.messages_per_second = 1, .burst = 10};
  net::Rate pointing{.messages_per_second = 2, .burst = 10};
  net::Heartbeat heartbeat = net::kServersHeartbeat;
  // Set by a player's window, whose server has that player's one table, and runs only while they
  // have it open.
  std::optional<crypto::PublicKey> owner;
  std::chrono::days records_kept{0};  // after their games; a host's window keeps none

  // How long anyone is waited for.
  std::chrono::seconds away_in_a_match{120};        // before the other side may claim the win
  std::chrono::minutes one_move_with_no_clock{30};  // before the other side may claim the win
  std::chrono::minutes away_before_a_match{10};     // before the seat is given up
  std::chrono::days idle_match{30};                 // before it is void
  std::chrono::days idle_table{14};                 // with no match on, before it is cleared away

  // In a cooperative match.
  std::chrono::seconds away_until_covered{30};
  std::chrono::minutes regathering{10};  // until covered, from the first return to an empty table
  std::chrono::minutes one_cooperative_move{5};   // before the others may have the seat covered
  std::chrono::days idle_cooperative_match{180};  // before it is void
};

}  // namespace server
