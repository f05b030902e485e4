#include "server/store/sqlite.hpp"

#include <sqlite3.h>

namespace server::sqlite {
namespace {

constexpr int kBusyTimeoutMs = 2000;

void check(sqlite3* database, int status) {
  if (status != SQLITE_OK) throw Error(sqlite3_errmsg(database));
}

}  // namespace

Statement::Statement(sqlite3_stmt* statement) : statement_(statement, sqlite3_finalize) {}

void Statement::run() {
  while (next_row()) {
  }
}

bool Statement::next_row() {
  if (sqlite3_step(statement_.get()) == SQLITE_ROW) return true;
  check(sqlite3_db_handle(statement_.get()), sqlite3_reset(statement_.get()));
  return false;
}

std::int64_t Statement::integer(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

std::string_view Statement::bytes(int column) const {
  const auto* data = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return {data, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

void Statement::bind(int position, std::int64_t value) {
  check(sqlite3_db_handle(statement_.get()), sqlite3_bind_int64(statement_.get(), position, value));
}

void Statement::bind(int position, std::string_view bytes) {
  check(sqlite3_db_handle(statement_.get()),
        sqlite3_bind_blob64(statement_.get(), position, bytes.data(), bytes.size(), SQLITE_STATIC));
}

Database::Database(const std::filesystem::path& file) : database_(nullptr, sqlite3_close_v2) {
  sqlite3* database = nullptr;
  const int status = sqlite3_open_v2(file.c_str(), &database,
                                     SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
  database_.reset(database);
  check(database, status);
  sqlite3_busy_timeout(database, kBusyTimeoutMs);
}

Statement Database::prepare(std::string_view sql) const {
  sqlite3_stmt* statement = nullptr;
  check(database_.get(), sqlite3_prepare_v2(database_.get(), sql.data(),
                                            static_cast<int>(sql.size()), &statement, nullptr));
  return Statement(statement);
}

void Database::execute(const std::string& sql) {
  check(database_.get(), sqlite3_exec(database_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::integer(std::string_view query) const {
  Statement statement = prepare(query);
  return statement.next_row() ? statement.integer(0) : 0;
}

std::string Database::text(std::string_view query) const {
  Statement statement = prepare(query);
  return statement.next_row() ? std::string(statement.bytes(0)) : "";
}

void Database::roll_back() {
  if (sqlite3_get_autocommit(database_.get()) != 0) return;
  sqlite3_exec(database_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Database::tidy_on_close(bool on) {
  sqlite3_db_config(database_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, on ? 0 : 1, nullptr);
}

}  // namespace server::sqlite
