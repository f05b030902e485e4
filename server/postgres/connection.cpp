#include "server/postgres/connection.hpp"

#include <array>
#include <ranges>

#include <libpq-fe.h>

#include "common/base/text.hpp"
#include "common/platform/network.hpp"

namespace server::postgres {
namespace {

constexpr int kBinary = 1;
constexpr Oid kInteger = std::to_underlying(Array::Of::Integers);
constexpr Oid kInferred = 0;
constexpr std::size_t kMaxErrorLength = 300;

// Whatever the database's defaults are: an acknowledged answer must be on the disk, and a commit
// must wait for a renewal of its lease, where a stricter isolation level would fail it.
constexpr const char* kGreeting = R"(
  SET search_path = invaders;
  SET default_transaction_isolation = 'read committed';
  SELECT set_config('synchronous_commit', 'on', false)
  WHERE current_setting('synchronous_commit') = 'off'
)";

template <class Unsigned>
std::string big_endian(Unsigned number) {
  std::string bytes(sizeof number, '\0');
  for (char& byte : bytes | std::views::reverse) {
    byte = static_cast<char>(number);
    number >>= 8U;
  }
  return bytes;
}

class OneRow final : public sql::Row {
 public:
  explicit OneRow(const PGresult& result) : result_(&result) {}

  sql::Values values() const override {
    sql::Values all;
    for (int column = 0; column < PQnfields(result_); ++column) {
      all.push_back(PQftype(result_, column) == kInteger ? sql::Value(integer(column))
                                                         : bytes(column));
    }
    return all;
  }
  std::int64_t integer(int column) const override {
    std::uint64_t number = 0;
    for (const char byte : bytes(column)) number = (number << 8U) | static_cast<std::uint8_t>(byte);
    return static_cast<std::int64_t>(number);
  }
  std::string_view bytes(int column) const override {
    return {PQgetvalue(result_, 0, column),
            static_cast<std::size_t>(PQgetlength(result_, 0, column))};
  }

 private:
  const PGresult* result_;
};

// An unescaped '@' or '/' in a password makes part of it a host or a database's name, and errors
// would then quote that part.
bool is_sound(const std::string& url) {
  const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
      PQconninfoParse(url.c_str(), nullptr), PQconninfoFree);
  if (!options) return false;
  for (const PQconninfoOption* each = options.get(); each->keyword != nullptr;
       each = std::next(each)) {
    const std::string_view key = each->keyword;
    const bool is_quoted = key == "host" || key == "port" || key == "dbname";
    if (is_quoted && each->val != nullptr && std::string_view(each->val).contains('@'))
      return false;
  }
  return true;
}

}  // namespace

bool Url::is_one(std::string_view text) {
  return text.starts_with("postgres://") || text.starts_with("postgresql://");
}

base::Result<Url> Url::parse(std::string text) {
  if (is_one(text) && is_sound(text)) return Url(std::move(text));
  return base::failure(
      "the store must be 'sqlite', or like postgres://USER:PASSWORD@HOST/DATABASE. In a password, "
      "write @ as %40, / as %2F and % as %25");
}

Connection::Connection(Url url, base::Duration patience)
    : url_(std::move(url)), patience_(patience), handle_(nullptr, PQfinish) {}

pg_conn* Connection::handle() {
  if (handle_) return handle_.get();
  // What the URL says takes the place of what comes before it.
  const std::array<const char*, 5> keys{"connect_timeout", "application_name", "dbname",
                                        "client_encoding", nullptr};
  const std::array<const char*, 5> values{"3", "invaders-server", url_.secret(), "UTF8", nullptr};
  handle_.reset(PQconnectdbParams(keys.data(), values.data(), 1));
  if (PQstatus(handle_.get()) != CONNECTION_OK || PQsetnonblocking(handle_.get(), 1) != 0) {
    fail(PQerrorMessage(handle_.get()));
  }
  PQsetNoticeProcessor(handle_.get(), [](void* /*context*/, const char* /*notice*/) {}, nullptr);
  if (PQsendQuery(handle_.get(), kGreeting) == 0) fail(PQerrorMessage(handle_.get()));
  finish({});
  return handle_.get();
}

void Connection::query(const std::string& statement, const sql::Values& values,
                       const Reader& read) {
  std::vector<std::string> numbers(values.size());
  std::vector<Oid> types;
  std::vector<const char*> data;
  std::vector<int> sizes;
  for (std::size_t index = 0; index < values.size(); ++index) {
    const auto* number = std::get_if<std::int64_t>(&values[index]);
    if (number != nullptr) numbers[index] = big_endian(static_cast<std::uint64_t>(*number));
    const std::string_view bytes =
        number != nullptr ? numbers[index] : std::get<std::string_view>(values[index]);
    types.push_back(number != nullptr ? kInteger : kInferred);
    data.push_back(bytes.empty() ? "" : bytes.data());
    sizes.push_back(static_cast<int>(bytes.size()));
  }
  const std::vector<int> formats(values.size(), kBinary);
  if (PQsendQueryParams(handle(), statement.c_str(), static_cast<int>(values.size()), types.data(),
                        data.data(), sizes.data(), formats.data(), kBinary) == 0) {
    fail(PQerrorMessage(handle_.get()));
  }
  PQsetSingleRowMode(handle_.get());
  try {
    finish(read);
  } catch (...) {
    handle_.reset();  // the reader may have left rows unread
    throw;
  }
}

void Connection::execute(const std::string& script) {
  if (PQsendQuery(handle(), script.c_str()) == 0) fail(PQerrorMessage(handle_.get()));
  finish({});
}

void Connection::roll_back() {
  if (PQtransactionStatus(handle_.get()) != PQTRANS_IDLE) handle_.reset();
}

void Connection::finish(const Reader& read) {
  for (;;) {
    await_result();
    const std::unique_ptr<PGresult, decltype(&PQclear)> result(PQgetResult(handle_.get()), PQclear);
    if (!result) return;
    const ExecStatusType status = PQresultStatus(result.get());
    if (status == PGRES_SINGLE_TUPLE) {
      read(OneRow(*result));
    } else if (status != PGRES_TUPLES_OK && status != PGRES_COMMAND_OK) {
      // Not the whole message, whose details may quote a row.
      const char* primary = PQresultErrorField(result.get(), PG_DIAG_MESSAGE_PRIMARY);
      fail(primary != nullptr ? primary : PQerrorMessage(handle_.get()));
    }
  }
}

void Connection::await_result() {
  for (;;) {
    const int unsent = PQflush(handle_.get());
    if (unsent == 0 && PQisBusy(handle_.get()) == 0) return;
    const auto wanted =
        unsent > 0 ? platform::Readiness::ToReadOrWrite : platform::Readiness::ToRead;
    if (unsent >= 0 && !platform::wait_for_socket(PQsocket(handle_.get()), wanted, patience_)) {
      fail("the database does not answer");
    }
    if (unsent < 0 || PQconsumeInput(handle_.get()) == 0) fail(PQerrorMessage(handle_.get()));
  }
}

void Connection::fail(std::string_view why) {
  const std::string first_line = base::excerpt(why.substr(0, why.find('\n')), kMaxErrorLength);
  handle_.reset();
  throw sql::Error(first_line);
}

void Array::add(std::string_view bytes) {
  ++size_;
  items_.append(big_endian(static_cast<std::uint32_t>(bytes.size()))).append(bytes);
}

void Array::add(std::int64_t number) { add(big_endian(static_cast<std::uint64_t>(number))); }

std::string Array::encoded() const {
  constexpr std::uint32_t kDimensions = 1;
  constexpr std::uint32_t kHasNulls = 0;
  constexpr std::uint32_t kFirstIndex = 1;
  std::string bytes;
  for (const std::uint32_t word :
       {kDimensions, kHasNulls, std::uint32_t{std::to_underlying(type_)}, size_, kFirstIndex}) {
    bytes += big_endian(word);
  }
  return bytes + items_;
}

}  // namespace server::postgres
