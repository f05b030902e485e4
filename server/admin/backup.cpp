#include "server/admin/backup.hpp"

#include <array>
#include <cerrno>
#include <fstream>

#include <fmt/ranges.h>

#include "common/platform/files.hpp"
#include "common/platform/process.hpp"
#include "proto/store.pb.h"
#include "server/postgres/schema.hpp"
#include "server/store/sqlite_schema.hpp"

namespace server {
namespace {

namespace fs = std::filesystem;

struct Copy {
  const char* select;
  const char* insert;
};

// Only the journal's rows that still count are copied, so all count from the first.
constexpr std::array kCopies{
    Copy{"SELECT digest, content FROM contents",
         "INSERT INTO contents VALUES ($1, $2) ON CONFLICT DO NOTHING"},
    Copy{"SELECT id, content, state FROM tables",
         "INSERT INTO tables (id, journal_from, content, state) VALUES ($1, 0, $2, $3)"},
    Copy{"SELECT journal.id, table_id, entries FROM journal CROSS JOIN tables "
         "WHERE tables.id = table_id AND journal.id >= journal_from",
         "INSERT INTO journal VALUES ($1, $2, $3)"},
    Copy{"SELECT table_id, time, reason, content, state, journal FROM set_aside",
         "INSERT INTO set_aside (table_id, time, reason, content, state, journal) "
         "VALUES ($1, $2, CAST($3 AS TEXT), $4, $5, $6)"},
    Copy{"SELECT name, ended, content, record, audience FROM records",
         "INSERT INTO records (name, ended, content, record, audience) VALUES (CAST($1 AS TEXT), "
         "$2, $3, $4, $5)"},
    Copy{"SELECT who, reason, until FROM bans",
         "INSERT INTO bans VALUES (CAST($1 AS TEXT), CAST($2 AS TEXT), $3) ON CONFLICT DO NOTHING"},
    Copy{"SELECT kind, id, state FROM club",
         "INSERT INTO club (kind, id, state) VALUES (CAST($1 AS TEXT), $2, $3)"},
    Copy{"SELECT mail FROM club_mail ORDER BY id", "INSERT INTO club_mail (mail) VALUES ($1)"},
    Copy{"SELECT id, first_member, second_member, winner, state FROM results",
         "INSERT INTO results VALUES ($1, $2, $3, $4, $5)"}};

Holdings copy_all(sql::Connection& from, sql::Connection& to) {
  for (const Copy& copy : kCopies) {
    from.query(copy.select, {}, [&](const sql::Row& row) { to.run(copy.insert, row.values()); });
  }
  return {.tables = to.integer("SELECT count(*) FROM tables"),
          .records = to.integer("SELECT count(*) FROM records"),
          .bans = to.integer("SELECT count(*) FROM bans"),
          .identity = stored_identity(from),
          .members =
              to.integer("SELECT count(*) FROM club WHERE kind = 'member' AND length(state) > 0")};
}

std::int64_t newest_table(sql::Connection& database) {
  return database.integer("SELECT id FROM newest_table");
}

// Into SQLite, which otherwise knows only of the tables that are still open.
void copy_newest_table(sql::Connection& from, sql::Connection& to) {
  to.run("UPDATE newest_table SET id = $1 WHERE id < $1", {newest_table(from)});
}

// A database file that only its owner can read, and that goes with this.
class Draft {
 public:
  explicit Draft(const fs::path& beside)
      : path_(platform::create_temporary_file(beside).string()) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::error_code gone;
    for (const char* suffix : {"", "-wal", "-shm"}) fs::remove(path_ + suffix, gone);
  }

  fs::path path() const { return path_; }

 private:
  std::string path_;
};

base::Result<Holdings> copy_into(const fs::path& file, sql::Connection& from,
                                 const std::optional<Identity>& identity) {
  auto to = sqlite::open_database(file);
  if (!to) return std::unexpected(to.error());
  (*to)->execute("PRAGMA journal_mode = DELETE");

  const sql::Transaction one_moment(from);
  sql::Transaction writing(**to);
  Holdings holdings = copy_all(from, **to);
  copy_newest_table(from, **to);
  if (!holdings.identity) holdings.identity = identity;
  replace_identity(**to, holdings.identity);
  writing.commit();
  return holdings;
}

// The copy keeps its own permissions, which std::filesystem::copy_file() would replace.
void copy_bytes(const fs::path& from, const fs::path& to) {
  const std::ifstream original(from, std::ios::binary);
  if (!original) throw std::system_error(errno, std::generic_category(), from.string());
  std::ofstream copy(to, std::ios::binary);
  if (!(copy << original.rdbuf()).flush())
    throw std::system_error(errno, std::generic_category(), to.string());
}

void require_unused(sql::Connection& database, Dialect dialect) {
  if (dialect == Dialect::Postgres) {
    database.execute("LOCK servers");
    if (database.integer("SELECT count(*) FROM servers WHERE lease_until > now()") > 0) {
      throw sql::Error("a server is using the database. Stop them all first");
    }
  }
  if (database.integer("SELECT count(*) FROM (SELECT 1 FROM tables UNION SELECT 1 FROM records "
                       "UNION SELECT 1 FROM club) t") > 0) {
    throw sql::Error(
        "the database has tables, records or members of its own, and is left as it is. Restore "
        "into a new "
        "one");
  }
  database.execute("DELETE FROM journal");
}

// What only PostgreSQL keeps: each table's codes, and counters that must pass all that was
// restored.
void prepare_for_sharing(sql::Connection& from, sql::Connection& to) {
  from.query("SELECT id, state FROM tables", {}, [&](const sql::Row& row) {
    pb::SavedTable saved;
    if (!saved.ParseFromString(std::string(row.bytes(1)))) return;  // it will be set aside
    to.run(
        "UPDATE tables SET code = $2, watch_code = $3, former_codes = string_to_array($4, ' ') "
        "WHERE id = $1",
        {row.integer(0), saved.code(), saved.watch_code(),
         fmt::format("{}", fmt::join(saved.former_codes(), " "))});
  });
  to.execute("SELECT setval('journal_id_seq', max(id) + 1) FROM journal");
  to.run("SELECT setval('servers_id_seq', greatest(nextval('servers_id_seq'), $1))",
         {newest_table(from) / postgres::kTablesPerServer});
}

}  // namespace

base::Result<Holdings> back_up(sql::Connection& from, const std::optional<Identity>& identity,
                               const fs::path& file) try {
  if (fs::exists(fs::symlink_status(file))) {
    return base::failure("{} is there already. Give a new name", file.string());
  }
  const Draft draft(file);
  base::Result<Holdings> holdings = copy_into(draft.path(), from, identity);
  if (holdings) platform::rename_file(draft.path(), file);
  return holdings;
} catch (const std::runtime_error& error) {
  return base::failure("no backup was made: {}", error.what());
}

base::Result<Holdings> restore(const fs::path& file, sql::Connection& to, Dialect dialect,
                               const fs::path& scratch) try {
  if (!fs::is_regular_file(file) || fs::is_empty(file)) {
    return base::failure("{} is missing or empty", file.string());
  }
  const Draft draft(scratch / "restoring");
  copy_bytes(file, draft.path());
  auto from = sqlite::open_database(draft.path());
  if (!from || (*from)->text("PRAGMA quick_check(1)") != "ok") {
    const std::string why =
        from ? "it is damaged" : from.error().substr(from.error().rfind(": ") + 2);
    return base::failure("{} is no backup that this version can use: {}", file.string(), why);
  }

  sql::Transaction writing(to);
  require_unused(to, dialect);
  Holdings holdings = copy_all(**from, to);
  if (dialect == Dialect::Postgres) {
    prepare_for_sharing(**from, to);
    if (holdings.identity) replace_identity(to, holdings.identity);
  } else {
    copy_newest_table(**from, to);
  }
  writing.commit();
  return holdings;
} catch (const std::runtime_error& error) {
  return base::failure("nothing was restored: {}", error.what());
}

}  // namespace server
