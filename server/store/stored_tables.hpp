#pragma once

#include "server/store/sql.hpp"
#include "server/store/store.hpp"

namespace server {

// What content is filed under.
std::string digest_of_content(const std::string& content);

// Those rows of `tables` that meet the condition, in order of id.
std::vector<StoredTable> read_tables(sql::Connection& database, std::string_view condition = "true",
                                     const sql::Values& values = {});

// What to select from `set_aside`, and the table in such a row.
inline constexpr std::string_view kSetAsideColumns = "table_id, content, state, journal, id";
StoredTable set_aside_table(const sql::Row& row);

}  // namespace server
