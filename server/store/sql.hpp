#pragma once

// What SQLite and PostgreSQL have in common, for the work that is the same on both.

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "common/base/result.hpp"

namespace server::sql {

struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Bytes go into a column of text as CAST($1 AS TEXT).
using Value = std::variant<std::int64_t, std::string_view>;
using Values = std::vector<Value>;

// Valid only during the call that is given it. NULL reads as zero, or as no bytes.
class Row {
 public:
  virtual ~Row() = default;

  virtual Values values() const = 0;
  virtual std::int64_t integer(int column) const = 0;
  virtual std::string_view bytes(int column) const = 0;
};

// For one thread at a time. Each call may throw an Error.
class Connection {
 public:
  using Reader = std::function<void(const Row&)>;

  virtual ~Connection() = default;

  // One statement, whose $1, $2 and so on are bound, and never become part of the SQL.
  virtual void query(const std::string& statement, const Values& values, const Reader& read) = 0;
  // Any number, with no values.
  virtual void execute(const std::string& script) = 0;
  // Until it ends, all that is read is of one moment.
  virtual void begin() = 0;
  virtual void roll_back() = 0;  // if a transaction is open; it never throws

  void run(const std::string& statement, const Values& values) {
    query(statement, values, [](const Row& /*row*/) {});
  }
  std::int64_t integer(const std::string& statement, const Values& values = {}) {
    std::int64_t first = 0;
    query(statement, values, [&](const Row& row) { first = row.integer(0); });
    return first;
  }
  std::string text(const std::string& statement, const Values& values = {}) {
    std::string first;
    query(statement, values, [&](const Row& row) { first = row.bytes(0); });
    return first;
  }
};

// Rolled back unless it is committed.
class Transaction {
 public:
  explicit Transaction(Connection& database) : database_(database) { database_.begin(); }
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction() { database_.roll_back(); }

  void commit() { database_.execute("COMMIT"); }

 private:
  Connection& database_;
};

// Turns an Error into a failure.
template <class Work, class T = std::invoke_result_t<Work>>
base::Result<T> attempt(const Work& work) try {
  if constexpr (std::is_void_v<T>) {
    work();
    return {};
  } else {
    return work();
  }
} catch (const Error& error) {
  return std::unexpected(error.what());
}

}  // namespace server::sql
