#pragma once

#include <string>
#include <vector>

#include "server/table/spectators.hpp"

namespace server {

// What people say at a table, and where they point.
class TableChat {
 public:
  static constexpr std::size_t kLinesKept = 50;

  TableChat(TableState& table, Spectators& spectators) : table_(table), spectators_(spectators) {}

  Handled say(const ClientInfo& client, const std::string& text);
  void point(game::Seat seat, const pb::Point& request);

  // The last that everyone could read.
  const std::vector<pb::Chat>& lines() const { return lines_; }
  void restore(const pb::SavedTable& saved) {
    lines_.assign(saved.chat().begin(), saved.chat().end());
  }

 private:
  TableState& table_;
  Spectators& spectators_;
  std::vector<pb::Chat> lines_;
};

}  // namespace server
