#pragma once

#include <thread>

#include "server/admin/admin_store.hpp"
#include "server/admin/retention.hpp"
#include "server/net/server.hpp"

namespace server {

// A thread that brings the operator's bans, announcements and retries to a running server, and
// clears away what is old. The database is the only way in, so a server has no port for commands to
// guard.
class AdminPoller {
 public:
  static constexpr std::chrono::seconds kRound{1};
  static constexpr std::chrono::minutes kBetweenSweeps{1};

  // What was announced before now is not repeated. May throw an sql::Error.
  AdminPoller(AdminStore store, Server& server, std::chrono::days records_kept);

 private:
  void run(const std::stop_token& stop);
  void pass_on_bans();
  void pass_on_announcements();
  void pass_on_retries();

  AdminStore store_;
  Server& server_;
  Retention retention_;
  std::vector<Ban> bans_;
  AnnouncementId announced_{};
  std::jthread thread_;
};

}  // namespace server
