#include "server/store/sqlite_store.hpp"

#include "server/store/club_sql.hpp"
#include "server/store/sqlite_schema.hpp"
#include "server/store/stored_tables.hpp"

namespace server {
namespace {

using sqlite::Database;
using sqlite::Statement;

constexpr std::int64_t kRowsBetweenTrims = 4096;

constexpr std::string_view kSetAside = R"(
  INSERT INTO set_aside (table_id, time, reason, content, state, journal)
  SELECT id, unixepoch(), CAST(?2 AS TEXT),
         (SELECT content FROM contents WHERE digest = tables.content), state,
         (SELECT CAST(group_concat(entries, '') AS BLOB) FROM journal
          WHERE table_id = ?1 AND journal.id >= journal_from)
  FROM tables WHERE id = ?1
)";

constexpr std::string_view kArchive = R"(
  INSERT OR IGNORE INTO records (name, ended, content, record, audience)
  SELECT CAST(?2 AS TEXT), unixepoch(), content, ?3, CAST(?4 AS INTEGER) FROM tables WHERE id = ?1
)";

// Deletes the rows before the first that is still needed.
constexpr std::string_view kTrim = R"(
  DELETE FROM journal WHERE id < coalesce(
    (SELECT journal.id FROM journal CROSS JOIN tables ON tables.id = table_id
     WHERE journal.id >= journal_from ORDER BY journal.id LIMIT 1), ?1)
)";

class SqliteStore final : public Store {
 public:
  SqliteStore(platform::FileLock lock, std::unique_ptr<Database> database)
      : lock_(std::move(lock)), database_(std::move(database)) {}

  base::Result<std::vector<StoredTable>> load() override try {
    std::vector<StoredTable> tables = read_tables(*database_);
    database_->query(fmt::format("SELECT {} FROM set_aside ORDER BY id", kSetAsideColumns), {},
                     [&](const sql::Row& row) { tables.push_back(set_aside_table(row)); });
    return tables;
  } catch (const sql::Error& error) {
    return base::failure("the database cannot be read: {}", error.what());
  }

  TableId newest_table() const override { return newest_table_; }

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
  } catch (const sql::Error& error) {
    database_->roll_back();
    return std::unexpected(error.what());
  }

 private:
  void carry_out(const Write& write, std::int64_t& row) {
    const auto table = static_cast<std::int64_t>(write.table);
    switch (write.kind) {
      case Write::Kind::Open: {
        const std::string digest = digest_of_content(write.content);
        keep_content_.run(digest, write.content);
        open_.run(table, row, digest, write.bytes);
        break;
      }
      case Write::Kind::Save: save_.run(table, row, write.bytes); break;
      case Write::Kind::Append: append_.run(row++, table, write.bytes); break;
      case Write::Kind::Archive:
        archive_.run(table, write.name, write.bytes, write.second_name);
        break;
      case Write::Kind::Recode: break;  // only this server looks codes up
      case Write::Kind::Reinstate:
        database_->run("DELETE FROM set_aside WHERE id = CAST($1 AS INTEGER)", {write.name});
        break;
      case Write::Kind::SetAside:
        database_->prepare(kSetAside).run(table, write.bytes);
        [[fallthrough]];
      case Write::Kind::Drop: drop_.run(table); break;
      case Write::Kind::ClubRow: keep_club_row_.run(write.name, table, write.bytes); break;
      case Write::Kind::ClubDrop: drop_club_row_.run(write.name, table); break;
      case Write::Kind::Result: {
        const auto [first, second, winner] = write.opponents;
        keep_result_.run(table, static_cast<std::int64_t>(first), static_cast<std::int64_t>(second),
                         static_cast<std::int64_t>(winner), write.bytes);
        break;
      }
      case Write::Kind::MailRead: drop_mail_.run(table); break;
      case Write::Kind::Mail: club_sql::post_mail(*database_, write.bytes); break;
      case Write::Kind::Close: break;  // there is no other server
    }
  }

  platform::FileLock lock_;
  std::unique_ptr<Database> database_;
  std::int64_t next_row_ = std::max(database_->integer("SELECT max(id) + 1 FROM journal"),
                                    database_->integer("SELECT max(journal_from) FROM tables"));
  TableId newest_table_ = static_cast<TableId>(database_->integer("SELECT id FROM newest_table"));
  Statement begin_ = database_->prepare("BEGIN IMMEDIATE");
  Statement commit_ = database_->prepare("COMMIT");
  Statement keep_content_ = database_->prepare("INSERT OR IGNORE INTO contents VALUES (?1, ?2)");
  Statement open_ = database_->prepare("INSERT OR REPLACE INTO tables VALUES (?1, ?2, ?3, ?4)");
  Statement save_ =
      database_->prepare("UPDATE tables SET journal_from = ?2, state = ?3 WHERE id = ?1");
  Statement append_ = database_->prepare("INSERT OR REPLACE INTO journal VALUES (?1, ?2, ?3)");
  Statement archive_ = database_->prepare(kArchive);
  Statement drop_ = database_->prepare("DELETE FROM tables WHERE id = ?1");
  Statement trim_ = database_->prepare(kTrim);
  Statement keep_club_row_ = database_->prepare(
      "INSERT OR REPLACE INTO club (kind, id, state) VALUES (CAST(?1 AS TEXT), ?2, ?3)");
  Statement drop_club_row_ =
      database_->prepare("DELETE FROM club WHERE kind = CAST(?1 AS TEXT) AND id = ?2");
  Statement keep_result_ =
      database_->prepare("INSERT OR REPLACE INTO results VALUES (?1, ?2, ?3, ?4, ?5)");
  Statement drop_mail_ = database_->prepare("DELETE FROM club_mail WHERE id = ?1");
};

}  // namespace

base::Result<platform::FileLock> lock_data_folder(const std::filesystem::path& folder) {
  return platform::FileLock::take(
      folder / "lock", fmt::format("another server or window is using {}", folder.string()));
}

base::Result<std::unique_ptr<Store>> open_sqlite_store(const std::filesystem::path& folder) {
  base::Result<platform::FileLock> lock = lock_data_folder(folder);
  if (!lock) return std::unexpected(lock.error());
  base::Result<std::unique_ptr<Database>> database = sqlite::open_database(folder / kDatabaseName);
  if (!database) return std::unexpected(database.error());
  return sql::attempt([&]() -> std::unique_ptr<Store> {
    return std::make_unique<SqliteStore>(std::move(*lock), std::move(*database));
  });
}

}  // namespace server
