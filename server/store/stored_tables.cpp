#include "server/store/stored_tables.hpp"

#include <algorithm>
#include <map>

#include "common/crypto/digest.hpp"

namespace server {

std::string digest_of_content(const std::string& content) {
  return base::string_of(crypto::digest("content", {content}));
}

std::vector<StoredTable> read_tables(sql::Connection& database, std::string_view condition,
                                     const sql::Values& values) {
  std::map<std::string, std::shared_ptr<const std::string>, std::less<>> contents;
  database.query(
      fmt::format("SELECT * FROM contents WHERE digest IN (SELECT content FROM tables WHERE {})",
                  condition),
      values, [&](const sql::Row& row) {
        contents.emplace(row.bytes(0), std::make_shared<const std::string>(row.bytes(1)));
      });

  std::vector<StoredTable> tables;
  database.query(
      fmt::format("SELECT id, content, state FROM tables WHERE {} ORDER BY id", condition), values,
      [&](const sql::Row& row) {
        const auto content = contents.find(row.bytes(1));
        tables.push_back({.id = static_cast<TableId>(row.integer(0)),
                          .content = content == contents.end() ? nullptr : content->second,
                          .state = std::string(row.bytes(2))});
      });

  database.query(fmt::format(R"(SELECT table_id, entries FROM journal CROSS JOIN tables
                                WHERE tables.id = table_id AND journal.id >= journal_from AND {}
                                ORDER BY journal.id)",
                             condition),
                 values, [&](const sql::Row& row) {
                   const auto id = static_cast<TableId>(row.integer(0));
                   const auto table = std::ranges::lower_bound(tables, id, {}, &StoredTable::id);
                   if (table != tables.end() && table->id == id) table->journal += row.bytes(1);
                 });
  return tables;
}

StoredTable set_aside_table(const sql::Row& row) {
  return {.id = static_cast<TableId>(row.integer(0)),
          .content = std::make_shared<const std::string>(row.bytes(1)),
          .state = std::string(row.bytes(2)),
          .journal = std::string(row.bytes(3)),
          .set_aside = SetAsideId{row.integer(4)}};
}

}  // namespace server
