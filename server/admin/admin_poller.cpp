#include "server/admin/admin_poller.hpp"

#include <condition_variable>

#include <spdlog/spdlog.h>

#include "server/admin/set_aside.hpp"
#include "server/lobby/lobby.hpp"

namespace server {

AdminPoller::AdminPoller(AdminStore store, Server& server, std::chrono::days records_kept)
    : store_(std::move(store)), server_(server), retention_(store_.database(), records_kept) {
  for (const AdminStore::Announcement& each : store_.announcements_after({})) announced_ = each.id;
  pass_on_bans();
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void AdminPoller::run(const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any alarm;
  bool has_failed = false;
  for (base::Time sweep_at; !stop.stop_requested();
       alarm.wait_for(lock, stop, kRound, [] { return false; })) {
    const base::Result<void> done = sql::attempt([&] {
      pass_on_bans();
      pass_on_announcements();
      pass_on_retries();
      const base::Time now = base::Clock::now();
      if (now >= sweep_at && !retention_.sweep(now)) sweep_at = now + kBetweenSweeps;
    });
    if (!std::exchange(has_failed, !done) && has_failed) {
      spdlog::warn("bans, announcements and old records must wait: {}", done.error());
    }
  }
}

void AdminPoller::pass_on_bans() {
  std::vector<Ban> bans;
  for (AdminStore::Sentence& each : store_.bans(date_now())) bans.push_back(std::move(each.ban));
  if (std::exchange(bans_, bans) == bans) return;
  spdlog::info("bans in force: {}", bans.size());
  server_.loop().post([&server = server_, bans = std::move(bans)] {
    server.tell([&](Lobby& lobby, base::Time now) { return lobby.set_bans(Bans(bans), now); });
  });
}

void AdminPoller::pass_on_announcements() {
  for (AdminStore::Announcement& each : store_.announcements_after(announced_)) {
    announced_ = each.id;
    spdlog::info("an announcement goes out");
    server_.loop().post([&server = server_, text = std::move(each.text)] {
      server.tell([&](const Lobby& lobby, base::Time /*now*/) { return lobby.announce(text); });
    });
  }
}

void AdminPoller::pass_on_retries() {
  std::vector<StoredTable> tables = set_aside::take_for_retry(store_.database());
  if (tables.empty()) return;
  server_.loop().post([&server = server_, tables = std::move(tables)] {
    server.tell([&](Lobby& lobby, base::Time now) { return lobby.resume(tables, now); });
  });
}

}  // namespace server
