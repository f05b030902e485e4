#pragma once

#include <list>

#include "server/table/table_state.hpp"

namespace server {

// Counts a table's memory against those who made it grow.
class TableMemory {
 public:
  explicit TableMemory(TableState& table) : table_(table) {}

  void set_bytes(std::size_t bytes) {
    if (bytes < bytes_) {
      if (bytes > bytes_ / 2) return;
      // Another game has begun, and what is left is the maker's.
      parts_.clear();
      bytes_ = 0;
    }
    if (bytes == bytes_) return;
    const net::Origin& maker = table_.terms.origin;
    const net::Origin& origin = bytes_ > 0 && table_.context.asker ? *table_.context.asker : maker;
    auto part = std::ranges::find(parts_, origin, &Usage::Part::origin);
    if (part == parts_.end()) part = parts_.emplace(part, table_.context.shares.memory, origin);
    part->add(bytes - bytes_);
    bytes_ = bytes;
  }

 private:
  TableState& table_;
  std::list<Usage::Part> parts_;
  std::size_t bytes_ = 0;
};

}  // namespace server
