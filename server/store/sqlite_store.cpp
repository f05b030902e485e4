#include "server/store/sqlite_store.hpp"

#include <map>
#include <unordered_map>

#include "common/base/file_lock.hpp"
#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "common/crypto/digest.hpp"
#include "server/store/sqlite.hpp"

namespace server {
namespace {

using sqlite::Database;
using sqlite::Statement;

constexpr std::int64_t kApplicationId = 0x494e5644;  // "INVD"
constexpr std::int64_t kRowsBetweenTrims = 4096;

// The journal is in order of arrival and has no index, so a commit dirties only its last pages.
// A table's rows count from its `journal_from`; earlier ones are already in its state.
constexpr std::string_view kSchema = R"(
  CREATE TABLE contents (digest BLOB PRIMARY KEY, content BLOB NOT NULL) STRICT;
  CREATE TABLE tables (
    id INTEGER PRIMARY KEY, journal_from INTEGER NOT NULL, content BLOB NOT NULL,
    state BLOB NOT NULL) STRICT;
  CREATE INDEX tables_by_content ON tables (content);
  CREATE TABLE journal (
    id INTEGER PRIMARY KEY, table_id INTEGER NOT NULL, entries BLOB NOT NULL) STRICT;
  CREATE TABLE set_aside (
    table_id INTEGER NOT NULL, time INTEGER NOT NULL, reason TEXT NOT NULL, content BLOB,
    state BLOB NOT NULL, journal BLOB) STRICT;
  CREATE TRIGGER drop_unused_content AFTER DELETE ON tables
    WHEN NOT EXISTS (SELECT 1 FROM tables WHERE content = old.content)
    BEGIN DELETE FROM contents WHERE digest = old.content; END;
)";

constexpr std::string_view kSetAside = R"(
  INSERT INTO set_aside
  SELECT id, unixepoch(), CAST(?2 AS TEXT),
         (SELECT content FROM contents WHERE digest = tables.content), state,
         (SELECT CAST(group_concat(entries, '') AS BLOB) FROM journal
          WHERE table_id = ?1 AND journal.id >= journal_from)
  FROM tables WHERE id = ?1
)";

// Deletes the rows before the first that is still needed.
constexpr std::string_view kTrim = R"(
  DELETE FROM journal WHERE id < coalesce(
    (SELECT journal.id FROM journal CROSS JOIN tables ON tables.id = table_id
     WHERE journal.id >= journal_from ORDER BY journal.id LIMIT 1), ?1)
)";

class SqliteStore final : public Store {
 public:
  SqliteStore(base::FileLock lock, Database database)
      : lock_(std::move(lock)), database_(std::move(database)) {}

  base::Result<std::vector<StoredTable>> load() override try {
    return read_all();
  } catch (const sqlite::Error& error) {
    return base::failure("the database cannot be read: {}", error.what());
  }

  // Rows are numbered here and not by SQLite, so that a second try overwrites whatever a commit
  // that seemed to fail may have left.
  base::Result<void> commit(std::span<const Write> writes) override try {
    std::int64_t row = next_row_;
    begin_.run();
    for (const Write& write : writes) carry_out(write, row);
    if (row / kRowsBetweenTrims != next_row_ / kRowsBetweenTrims) trim_.run(row);
    commit_.run();
    next_row_ = row;
    return {};
  } catch (const sqlite::Error& error) {
    database_.roll_back();
    return std::unexpected(error.what());
  }

 private:
  void carry_out(const Write& write, std::int64_t& row) {
    const auto table = static_cast<std::int64_t>(write.table);
    switch (write.kind) {
      case Write::Kind::Open: {
        const std::string digest = base::string_of(crypto::digest("content", {write.content}));
        keep_content_.run(digest, write.content);
        open_.run(table, row, digest, write.bytes);
        break;
      }
      case Write::Kind::Save: save_.run(table, row, write.bytes); break;
      case Write::Kind::Append: append_.run(row++, table, write.bytes); break;
      case Write::Kind::SetAside:
        database_.prepare(kSetAside).run(table, write.bytes);
        [[fallthrough]];
      case Write::Kind::Drop: drop_.run(table); break;
    }
  }

  std::vector<StoredTable> read_all() const {
    std::map<std::string, std::shared_ptr<const std::string>, std::less<>> contents;
    for (Statement rows = database_.prepare("SELECT * FROM contents"); rows.next_row();) {
      contents.emplace(rows.bytes(0), std::make_shared<const std::string>(rows.bytes(1)));
    }

    struct Place {
      std::size_t index;
      std::int64_t journal_from;
    };
    std::vector<StoredTable> tables;
    std::unordered_map<std::int64_t, Place> places;
    for (Statement rows = database_.prepare("SELECT * FROM tables ORDER BY id"); rows.next_row();) {
      places.emplace(rows.integer(0), Place{tables.size(), rows.integer(1)});
      const auto content = contents.find(rows.bytes(2));
      tables.push_back({.id = static_cast<TableId>(rows.integer(0)),
                        .content = content == contents.end() ? nullptr : content->second,
                        .state = std::string(rows.bytes(3))});
    }
    for (Statement rows = database_.prepare("SELECT * FROM journal ORDER BY id");
         rows.next_row();) {
      const auto place = places.find(rows.integer(1));
      if (place == places.end() || rows.integer(0) < place->second.journal_from) continue;
      tables[place->second.index].journal += rows.bytes(2);
    }
    return tables;
  }

  base::FileLock lock_;
  Database database_;
  std::int64_t next_row_ = std::max(database_.integer("SELECT max(id) + 1 FROM journal"),
                                    database_.integer("SELECT max(journal_from) FROM tables"));
  Statement begin_ = database_.prepare("BEGIN IMMEDIATE");
  Statement commit_ = database_.prepare("COMMIT");
  Statement keep_content_ = database_.prepare("INSERT OR IGNORE INTO contents VALUES (?1, ?2)");
  Statement open_ = database_.prepare("INSERT OR REPLACE INTO tables VALUES (?1, ?2, ?3, ?4)");
  Statement save_ =
      database_.prepare("UPDATE tables SET journal_from = ?2, state = ?3 WHERE id = ?1");
  Statement append_ = database_.prepare("INSERT OR REPLACE INTO journal VALUES (?1, ?2, ?3)");
  Statement drop_ = database_.prepare("DELETE FROM tables WHERE id = ?1");
  Statement trim_ = database_.prepare(kTrim);
};

// Only reads. Says whether the database is new.
bool inspect(const Database& database) {
  if (database.integer("SELECT count(*) FROM sqlite_schema") == 0) return true;
  if (database.integer("PRAGMA application_id") != kApplicationId) {
    throw sqlite::Error("it belongs to another program");
  }
  if (const auto format = database.integer("PRAGMA user_version"); format > kDatabaseFormat) {
    throw sqlite::Error(fmt::format("it is in format {}, and this version reads up to {}", format,
                                    kDatabaseFormat));
  }
  if (database.text("PRAGMA quick_check(1)") != "ok") throw sqlite::Error("it is damaged");
  return false;
}

Database open_database(const std::filesystem::path& file) {
  // SQLite takes a file of one byte for an empty one, and would write over it.
  if (std::error_code unknown; std::filesystem::file_size(file, unknown) == 1) {
    throw sqlite::Error("file is not a database");
  }
  Database database(file);
  database.tidy_on_close(false);
  const bool is_new = inspect(database);
  database.tidy_on_close(true);
  database.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  if (is_new) {
    database.execute(
        fmt::format("BEGIN; {} PRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT",
                    kSchema, kApplicationId, kDatabaseFormat));
  }
  return database;
}

}  // namespace

base::Result<std::unique_ptr<Store>> open_sqlite_store(const std::filesystem::path& folder) {
  base::Result<base::FileLock> lock = base::FileLock::take(
      folder / "lock", fmt::format("another server or window is using {}", folder.string()));
  if (!lock) return std::unexpected(lock.error());

  // It holds every hand, so only its owner may read it. SQLite's own files copy that.
  const std::filesystem::path file = folder / kDatabaseName;
  if (std::error_code unknown; !std::filesystem::exists(file, unknown)) {
    const base::Result<void> made = base::create_secret_file(file, "");
    if (!made) return std::unexpected(made.error());
  }
  try {
    return std::make_unique<SqliteStore>(std::move(*lock), open_database(file));
  } catch (const sqlite::Error& error) {
    return base::failure("{} cannot be used, and is left as it is: {}", file.string(),
                         base::printable(error.what()));
  }
}

}  // namespace server
