#pragma once

// SQLite's C interface, with owners for its handles and exceptions for its errors.

#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace server::sqlite {

struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Values are only ever bound, and never become part of the SQL.
class Statement {
 public:
  explicit Statement(sqlite3_stmt* statement);

  void run();
  template <class... Values>
  void run(const Values&... values) {
    int position = 0;
    (bind(++position, values), ...);
    run();
  }

  // After the last row, the statement is ready to be used again.
  bool next_row();
  std::int64_t integer(int column) const;
  std::string_view bytes(int column) const;  // valid until the next row

 private:
  void bind(int position, std::int64_t value);
  void bind(int position, std::string_view bytes);

  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

// For one thread at a time.
class Database {
 public:
  explicit Database(const std::filesystem::path& file);

  Statement prepare(std::string_view sql) const;
  void execute(const std::string& sql);
  std::int64_t integer(std::string_view query) const;
  std::string text(std::string_view query) const;

  void roll_back();  // if a transaction is open
  // Closing a database folds its write-ahead log into it, unless this is off.
  void tidy_on_close(bool on);

 private:
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_;
};

}  // namespace server::sqlite
