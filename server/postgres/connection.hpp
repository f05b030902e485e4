#pragma once

#include <memory>
#include <string>

#include "common/base/time.hpp"
#include "server/store/sql.hpp"

struct pg_conn;

namespace server::postgres {

// May hold a password, so it is never printed.
class Url {
 public:
  static bool is_one(std::string_view text);
  static base::Result<Url> parse(std::string text);

  const char* secret() const { return text_.c_str(); }

 private:
  explicit Url(std::string text) : text_(std::move(text)) {}

  std::string text_;
};

// Connects when it is first used, and again after any error.
class Connection final : public sql::Connection {
 public:
  // `patience` is how long the database may stay silent.
  Connection(Url url, base::Duration patience);

  void query(const std::string& statement, const sql::Values& values, const Reader& read) override;
  void execute(const std::string& script) override;
  void begin() override { execute("BEGIN ISOLATION LEVEL REPEATABLE READ"); }
  void roll_back() override;

 private:
  pg_conn* handle();
  void finish(const Reader& read);
  void await_result();
  [[noreturn]] void fail(std::string_view why);

  Url url_;
  base::Duration patience_;
  std::unique_ptr<pg_conn, void (*)(pg_conn*)> handle_;
};

// A list, as the bytes of one value.
class Array {
 public:
  enum class Of : std::uint8_t { Blobs = 17, Integers = 20, Texts = 25 };  // PostgreSQL's numbers

  explicit Array(Of type) : type_(type) {}

  void add(std::string_view bytes);
  void add(std::int64_t number);
  std::string encoded() const;

 private:
  Of type_;
  std::uint32_t size_ = 0;
  std::string items_;
};

}  // namespace server::postgres
