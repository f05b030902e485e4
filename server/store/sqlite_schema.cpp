#include "server/store/sqlite_schema.hpp"

#include <array>
#include <ranges>

#include "common/base/text.hpp"
#include "common/platform/files.hpp"
#include "common/platform/system.hpp"

namespace server::sqlite {
namespace {

constexpr std::int64_t kApplicationId = 0x494e5644;  // "INVD"

constexpr std::int64_t kOldestFormat = 2;

// The first makes the oldest format from nothing, and each of the rest makes the next.
constexpr std::array<std::string_view, kFormat - kOldestFormat + 1> kSteps{
    // The journal is in order of arrival and has no index, so a commit dirties only its last pages.
    // A table's rows count from its `journal_from`; earlier ones are already in its state.
    R"(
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
  CREATE TABLE records (
    name TEXT PRIMARY KEY, ended INTEGER NOT NULL, content BLOB NOT NULL,
    record BLOB NOT NULL) STRICT;
  CREATE INDEX records_by_age ON records (ended);
  CREATE INDEX records_by_content ON records (content);
  CREATE TABLE bans (who TEXT PRIMARY KEY, reason TEXT NOT NULL, until INTEGER NOT NULL) STRICT;
  CREATE TABLE announcements (id INTEGER PRIMARY KEY, text TEXT NOT NULL) STRICT;
  CREATE TABLE identity (fingerprint TEXT NOT NULL, pem TEXT NOT NULL) STRICT;
  CREATE TRIGGER drop_unused_content AFTER DELETE ON tables
    WHEN NOT EXISTS (SELECT 1 FROM tables WHERE content = old.content)
     AND NOT EXISTS (SELECT 1 FROM records WHERE content = old.content)
    BEGIN DELETE FROM contents WHERE digest = old.content; END;
)",
    R"(
  ALTER TABLE set_aside RENAME TO old_set_aside;
  CREATE TABLE set_aside (
    table_id INTEGER NOT NULL, time INTEGER NOT NULL, reason TEXT NOT NULL, content BLOB,
    state BLOB NOT NULL, journal BLOB, id INTEGER PRIMARY KEY AUTOINCREMENT,
    retry INTEGER NOT NULL DEFAULT 0, filed INTEGER) STRICT;
  INSERT INTO set_aside SELECT *, NULL, 0, NULL FROM old_set_aside;
  DROP TABLE old_set_aside;
  ALTER TABLE records ADD filed INTEGER;
  CREATE INDEX records_by_filing ON records (filed);
  CREATE TABLE running_time (seconds INTEGER NOT NULL) STRICT;
  INSERT INTO running_time VALUES (0);
  CREATE TABLE closings (table_id INTEGER PRIMARY KEY) STRICT;
)",
    R"(
  ALTER TABLE records ADD audience INTEGER NOT NULL DEFAULT 0;
  CREATE TABLE club (
    kind TEXT NOT NULL, id INTEGER NOT NULL, state BLOB NOT NULL,
    version INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (kind, id)) STRICT;
  CREATE TABLE club_mail (id INTEGER PRIMARY KEY AUTOINCREMENT, mail BLOB NOT NULL) STRICT;
  CREATE TABLE results (
    id INTEGER PRIMARY KEY, first_member INTEGER NOT NULL, second_member INTEGER NOT NULL,
    winner INTEGER NOT NULL, state BLOB NOT NULL) STRICT;
  CREATE INDEX results_by_first ON results (first_member, id);
  CREATE INDEX results_by_second ON results (second_member, id);
  CREATE INDEX results_by_pair ON results (first_member, second_member, winner);
  CREATE TABLE newest_table (id INTEGER NOT NULL) STRICT;
  INSERT INTO newest_table SELECT coalesce(max(id), 0) FROM tables;
  CREATE TRIGGER note_newest_table AFTER INSERT ON tables
    BEGIN UPDATE newest_table SET id = new.id WHERE id < new.id; END;
)"};

// Only reads. A new database is in format 0. Records are not checked: there may be gigabytes of
// them, and no match depends on one.
std::int64_t format_of(Database& database) {
  if (database.integer("SELECT count(*) FROM sqlite_schema") == 0) return 0;
  const std::int64_t format = database.integer("PRAGMA user_version");
  if (database.integer("PRAGMA application_id") != kApplicationId || format < 1) {
    throw sql::Error("it belongs to another program");
  }
  if (format < kOldestFormat || format > kFormat) {
    throw sql::Error(fmt::format("it is in format {}, and this version reads {} to {}", format,
                                 kOldestFormat, kFormat));
  }
  for (const std::string_view table : {"contents", "tables", "journal"}) {
    if (database.text(fmt::format("PRAGMA quick_check({})", table)) != "ok") {
      throw sql::Error("it is damaged");
    }
  }
  return format;
}

void migrate(Database& database) {
  database.execute("BEGIN IMMEDIATE");
  const std::int64_t format = database.integer("PRAGMA user_version");
  for (const std::string_view step :
       kSteps | std::views::drop(format == 0 ? 0 : format - kOldestFormat + 1)) {
    database.execute(std::string(step));
  }
  database.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT",
                               kApplicationId, kFormat));
}

std::unique_ptr<Database> open_existing(const std::filesystem::path& file) {
  // SQLite takes a file of one byte for an empty one, and would write over it.
  if (std::error_code unknown; std::filesystem::file_size(file, unknown) == 1) {
    throw sql::Error("file is not a database");
  }
  auto database = std::make_unique<Database>(file);
  database->tidy_on_close(false);
  const std::int64_t format = format_of(*database);
  database->tidy_on_close(true);
  database->execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  if (format < kFormat) migrate(*database);
  return database;
}

}  // namespace

base::Result<std::unique_ptr<Database>> open_database(const std::filesystem::path& file) {
  // It holds every hand, so only its owner may read it. On Linux, SQLite's own files copy that.
  std::vector files{file};
  if (platform::kIsWindows)
    files.insert(files.end(), {file.string() + "-wal", file.string() + "-shm"});
  for (const std::filesystem::path& each : files) {
    if (std::error_code unknown; std::filesystem::exists(each, unknown)) continue;
    const base::Result<void> made = platform::create_secret_file(each, "");
    if (!made) return std::unexpected(made.error());
  }
  auto database = sql::attempt([&] { return open_existing(file); });
  if (database) return database;
  return base::failure("{} cannot be used, and is left as it is: {}", file.string(),
                       base::printable(database.error()));
}

}  // namespace server::sqlite
