#pragma once

#include <chrono>
#include <optional>

#include "common/base/time.hpp"
#include "server/store/sql.hpp"

namespace server {

// Clears away what a database has kept for long enough. Age is counted in the time that servers
// have run on it, and never by the date, which may be wrong for a moment.
class Retention {
 public:
  static constexpr std::int64_t kRecordsPerSweep = 500;
  static constexpr std::chrono::days kUnreadableKept{30};

  Retention(sql::Connection& database, std::chrono::days records_kept)
      : database_(database), records_kept_(records_kept) {}

  // Does a little, so that no commit of a server's waits long behind it, and says whether there is
  // more to do. May throw an sql::Error.
  bool sweep(base::Time now);

 private:
  struct Reading {
    std::chrono::seconds running_time{};
    base::Time at;
  };

  std::chrono::seconds advance_running_time(base::Time now);
  void sweep_set_aside(std::chrono::seconds running_time);
  bool sweep_records(std::chrono::seconds running_time);

  sql::Connection& database_;
  std::chrono::days records_kept_;
  std::optional<Reading> first_;
};

}  // namespace server
