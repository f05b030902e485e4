#include "server/admin/set_aside.hpp"

#include "server/store/stored_tables.hpp"

namespace server::set_aside {

std::vector<Entry> list(sql::Connection& database) {
  std::vector<Entry> all;
  database.query(
      fmt::format("SELECT {}, time, reason, retry FROM set_aside ORDER BY id", kSetAsideColumns),
      {}, [&](const sql::Row& row) {
        all.push_back({.table = set_aside_table(row),
                       .time = Date(std::chrono::seconds(row.integer(5))),
                       .reason = std::string(row.bytes(6)),
                       .awaits_retry = row.integer(7) != 0});
      });
  return all;
}

void ask_for_retry(sql::Connection& database, SetAsideId id) {
  database.run("UPDATE set_aside SET retry = 1 WHERE id = $1", {std::to_underlying(id)});
}

std::vector<StoredTable> take_for_retry(sql::Connection& database) {
  std::vector<StoredTable> tables;
  // Asking first takes no write lock, and there is nearly always nothing.
  if (database.integer("SELECT count(*) FROM set_aside WHERE retry = 1") == 0) return tables;
  database.query(
      fmt::format("UPDATE set_aside SET retry = 0 WHERE retry = 1 RETURNING {}", kSetAsideColumns),
      {}, [&](const sql::Row& row) { tables.push_back(set_aside_table(row)); });
  return tables;
}

}  // namespace server::set_aside
