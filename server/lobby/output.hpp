#pragma once

#include <cstdint>
#include <vector>

#include "common/match/ruleset.hpp"
#include "common/wire/frame.hpp"
#include "common/wire/protocol.hpp"
#include "server/store/store.hpp"

namespace server {

// Never used twice.
enum class ConnectionId : std::uint64_t {};

// The decision that a bot was asked to make.
struct BotTurn {
  TableId table{};
  game::Seat seat{};
  wire::DecisionId decision{};
};

// What the lobby wants done. It does no I/O and reads no clock itself.
struct Output {
  struct Send {
    ConnectionId to{};
    wire::Frame frame;
  };
  struct Think {
    BotTurn turn;
    game::Level level;
    match::BotThought thought;
  };

  // A connection may have closed while these were held back.
  std::vector<Send> sends;
  std::vector<ConnectionId> closes;  // after the sends
  std::vector<Think> thoughts;
  Batch commit;  // if any; the lobby gives no other until it is told how this one went
};

}  // namespace server
