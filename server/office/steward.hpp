#pragma once

#include <thread>

#include "server/net/server.hpp"
#include "server/office/office.hpp"

namespace server {

// A thread that brings the operator's bans and announcements to a running server, and clears away
// old records. The database is the only way in, so a server has no port for commands to guard.
class Steward {
 public:
  static constexpr std::chrono::seconds kRound{1};
  static constexpr std::chrono::minutes kBetweenSweeps{10};

  // What was announced before now is not repeated. May throw an sql::Error.
  Steward(Office office, Server& server, std::chrono::days records_kept);

 private:
  void run(const std::stop_token& stop);
  void pass_on_bans();
  void pass_on_announcements();

  Office office_;
  Server& server_;
  std::chrono::days records_kept_;
  std::vector<Ban> bans_;
  AnnouncementId announced_{};
  std::jthread thread_;
};

}  // namespace server
