#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>

namespace server {

struct LobbyStats {
  // Of a refusal, by the names in the protocol.
  struct Reason {
    std::string code;
    std::string share;

    friend auto operator<=>(const Reason&, const Reason&) = default;
  };

  std::size_t connections = 0;
  std::size_t tables = 0;
  std::size_t matches = 0;  // under way
  std::size_t spectators = 0;
  std::uint64_t answers = 0;  // since the start
  std::size_t table_bytes = 0;
  std::size_t record_bytes = 0;
  std::uint64_t records_not_kept = 0;
  std::map<Reason, std::uint64_t> refusals;
  bool is_paused = false;
};

}  // namespace server
