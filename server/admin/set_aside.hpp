#pragma once

// The tables that a server could not resume, on either store. Each call may throw an sql::Error.

#include <vector>

#include "server/admin/admin_store.hpp"

namespace server::set_aside {

struct Entry {
  StoredTable table;
  Date time;
  std::string reason;
  bool awaits_retry = false;
};

std::vector<Entry> list(sql::Connection& database);

void ask_for_retry(sql::Connection& database, SetAsideId id);
// Of servers that share the database, only one is given each.
std::vector<StoredTable> take_for_retry(sql::Connection& database);

}  // namespace server::set_aside
