#pragma once

#include <cstddef>
#include <cstdint>

namespace server {

struct LobbyStats {
  std::size_t connections = 0;
  std::size_t tables = 0;
  std::size_t matches = 0;  // under way
  std::size_t spectators = 0;
  std::uint64_t answers = 0;  // since the start
  bool is_paused = false;
};

}  // namespace server
