#pragma once

#include <thread>

#include "server/admin/admin_store.hpp"
#include "server/admin/retention.hpp"
#include "server/net/server.hpp"

namespace server {

// A thread that brings the operator's orders to a running server, and
// clears away what is old. The database is the only way in, so a server has no port for commands to
// guard.
class AdminPoller {
 public:
  static constexpr std::chrono::seconds kRound{1};
  static constexpr std::chrono::minutes kBetweenSweeps{1};

  // What was announced before now is not repeated. May throw an sql::Error.
  AdminPoller(AdminStore store, Server& server, const Limits& limits);

 private:
  void run(const std::stop_token& stop);
  void tell(Server::News news);
  void pass_on_bans();
  void pass_on_announcements();
  void pass_on_retries();
  void pass_on_closings();
  void pass_on_record_bytes();

  AdminStore store_;
  Server& server_;
  Retention retention_;
  std::vector<Ban> bans_;
  AnnouncementId announced_{};
  std::uint64_t most_record_bytes_;
  bool records_are_full_ = false;
  std::jthread thread_;
};

}  // namespace server
