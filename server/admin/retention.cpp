#include "server/admin/retention.hpp"

#include "common/crypto/password.hpp"
#include "proto/store.pb.h"

namespace server {
namespace {

using std::chrono::seconds;

// Without what resuming it does not need, and nobody should keep for ever.
std::string scrubbed(pb::SavedTable table) {
  table.clear_address();
  for (pb::SavedTable::Chair& chair : *table.mutable_chairs()) chair.clear_address();
  if (const auto bare = base::bytes_from<sizeof(crypto::Digest)>(table.password_hash())) {
    table.set_password_hash(crypto::hash_password(*bare).value_or(table.password_hash()));
  }
  return table.SerializeAsString();
}

}  // namespace

bool Retention::sweep(base::Time now) {
  const seconds running_time = advance_running_time(now);
  sweep_set_aside(running_time);
  return sweep_records(running_time);
}

// Each server counts on from what it first read, so those that run side by side count once.
seconds Retention::advance_running_time(base::Time now) {
  if (!first_) first_ = {seconds(database_.integer("SELECT seconds FROM running_time")), now};
  const seconds total = first_->running_time + floor<seconds>(now - first_->at);
  database_.run("UPDATE running_time SET seconds = $1 WHERE seconds < $1", {total.count()});
  return total;
}

// A row that can be read is scrubbed, and kept for good. Only one that cannot is given an age.
void Retention::sweep_set_aside(seconds running_time) {
  constexpr std::int64_t kEndOfTime = INT64_MAX;
  std::vector<std::pair<std::int64_t, std::string>> fresh;
  database_.query("SELECT id, state FROM set_aside WHERE filed IS NULL", {},
                  [&](const sql::Row& row) { fresh.emplace_back(row.integer(0), row.bytes(1)); });
  for (const auto& [id, state] : fresh) {
    pb::SavedTable table;
    const bool is_readable = table.ParseFromString(state);
    database_.run("UPDATE set_aside SET state = $2, filed = $3 WHERE id = $1",
                  {id, is_readable ? scrubbed(std::move(table)) : state,
                   is_readable ? kEndOfTime : running_time.count()});
  }
  database_.run("DELETE FROM set_aside WHERE filed <= $1",
                {(running_time - kUnreadableKept).count()});
}

bool Retention::sweep_records(seconds running_time) {
  constexpr std::string_view kUnused =
      "FROM contents WHERE NOT EXISTS (SELECT 1 FROM tables WHERE tables.content = digest) "
      "AND NOT EXISTS (SELECT 1 FROM records WHERE records.content = digest)";
  const auto changes_a_full_batch = [&](const std::string& statement, seconds time) {
    std::int64_t rows = 0;
    database_.query(statement + " RETURNING 1", {time.count(), kRecordsPerSweep},
                    [&](const sql::Row& /*row*/) { ++rows; });
    return rows == kRecordsPerSweep;
  };
  const bool more_to_file = changes_a_full_batch(
      "UPDATE records SET filed = $1 "
      "WHERE name IN (SELECT name FROM records WHERE filed IS NULL LIMIT $2)",
      running_time);
  const bool more_to_delete = changes_a_full_batch(
      "DELETE FROM records WHERE name IN (SELECT name FROM records WHERE filed <= $1 LIMIT $2)",
      running_time - records_kept_);
  if (more_to_file || more_to_delete) return true;
  if (database_.integer(fmt::format("SELECT count(*) {}", kUnused)) > 0) {
    database_.execute(fmt::format("DELETE {}", kUnused));
  }
  return false;
}

}  // namespace server
