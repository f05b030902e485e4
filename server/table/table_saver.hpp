#pragma once

#include <string>

#include "server/table/table_chat.hpp"

namespace server {

// A table's way into the store, and back.
class TableSaver {
 public:
  TableSaver(TableState& table, Spectators& spectators, TableChat& chat)
      : table_(table), spectators_(spectators), chat_(chat) {}

  void save();
  void save_codes();
  void reinstate(SetAsideId was);
  // Into a table that has just been made with the saved terms and codes.
  base::Result<void> restore(const pb::SavedTable& saved, const std::string& journal);

 private:
  base::Result<void> restore_seats(const pb::SavedTable& saved);
  base::Result<void> restore_games(const pb::SavedTable& saved, const std::string& journal);

  TableState& table_;
  Spectators& spectators_;
  TableChat& chat_;
  bool is_stored_ = false;
};

}  // namespace server
