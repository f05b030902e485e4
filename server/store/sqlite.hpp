#pragma once

// SQLite's C interface, with owners for its handles and exceptions for its errors.

#include <filesystem>
#include <memory>

#include "server/store/sql.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace server::sqlite {

// For what is run so often that it is worth preparing only once.
class Statement final : public sql::Row {
 public:
  explicit Statement(sqlite3_stmt* statement);

  void run();
  template <class... Values>
  void run(const Values&... values) {
    int position = 0;
    (bind(++position, values), ...);
    run();
  }

  void bind(int position, const sql::Value& value);
  void bind_by_name(const sql::Values& values);
  // After the last row, the statement is ready to be used again.
  bool next_row();

  sql::Values values() const override;
  std::int64_t integer(int column) const override;
  std::string_view bytes(int column) const override;

 private:
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

class Database final : public sql::Connection {
 public:
  explicit Database(const std::filesystem::path& file);

  Statement prepare(std::string_view statement) const;

  void query(const std::string& statement, const sql::Values& values, const Reader& read) override;
  void execute(const std::string& script) override;
  void begin() override { execute("BEGIN"); }
  void roll_back() override;

  // Closing a database folds its write-ahead log into it, unless this is off.
  void tidy_on_close(bool on);

 private:
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_;
};

}  // namespace server::sqlite
