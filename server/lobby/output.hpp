#pragma once

#include <cstdint>
#include <vector>

#include "common/wire/frame.hpp"
#include "common/wire/invite.hpp"
#include "common/wire/protocol.hpp"
#include "server/match/ruleset.hpp"

namespace server {

// Never used twice.
enum class ConnectionId : std::uint64_t {};

// The decision that a bot was asked to make.
struct BotTurn {
  wire::TableCode table;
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
    BotThought thought;
  };

  std::vector<Send> sends;
  std::vector<ConnectionId> closes;  // after the sends
  std::vector<Think> thoughts;
};

}  // namespace server
