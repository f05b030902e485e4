#include "server/admin/admin_poller.hpp"

#include <condition_variable>

#include <spdlog/spdlog.h>

#include "server/admin/set_aside.hpp"
#include "server/lobby/lobby.hpp"

namespace server {

AdminPoller::AdminPoller(AdminStore store, Server& server, const Limits& limits)
    : store_(std::move(store)),
      server_(server),
      retention_(store_.database(), limits.records_kept),
      most_record_bytes_(limits.record_bytes) {
  for (const AdminStore::Announcement& each : store_.announcements_after({})) announced_ = each.id;
  pass_on_bans();
  pass_on_closings();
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
      pass_on_closings();
      const base::Time now = base::Clock::now();
      if (now < sweep_at || retention_.sweep(now)) return;
      sweep_at = now + kBetweenSweeps;
      pass_on_record_bytes();
    });
    if (!std::exchange(has_failed, !done) && has_failed) {
      spdlog::warn("bans, announcements and old records must wait: {}", done.error());
    }
  }
}

void AdminPoller::tell(Server::News news) {
  server_.loop().post([&server = server_, news = std::move(news)] { server.tell(news); });
}

void AdminPoller::pass_on_bans() {
  std::vector<Ban> bans;
  for (AdminStore::Sentence& each : store_.bans(date_now())) bans.push_back(std::move(each.ban));
  if (std::exchange(bans_, bans) == bans) return;
  spdlog::info("bans in force: {}", bans.size());
  tell([bans = std::move(bans)](Lobby& lobby, base::Time now) {
    return lobby.set_bans(Bans(bans), now);
  });
}

void AdminPoller::pass_on_announcements() {
  for (AdminStore::Announcement& each : store_.announcements_after(announced_)) {
    announced_ = each.id;
    spdlog::info("an announcement goes out");
    tell([text = std::move(each.text)](const Lobby& lobby, base::Time /*now*/) {
      return lobby.announce(text);
    });
  }
}

void AdminPoller::pass_on_retries() {
  std::vector<StoredTable> tables = set_aside::take_for_retry(store_.database());
  if (tables.empty()) return;
  tell([tables = std::move(tables)](Lobby& lobby, base::Time now) {
    return lobby.resume(tables, now);
  });
}

void AdminPoller::pass_on_closings() {
  std::vector<TableId> ids = store_.closings();
  if (ids.empty()) return;
  tell([ids = std::move(ids)](Lobby& lobby, base::Time now) {
    return lobby.close_tables(ids, now);
  });
}

void AdminPoller::pass_on_record_bytes() {
  const std::size_t bytes = store_.record_bytes();
  if (!std::exchange(records_are_full_, bytes >= most_record_bytes_) && records_are_full_) {
    spdlog::warn("records have reached records_mib, so new ones go only to their players");
  }
  tell([bytes](Lobby& lobby, base::Time /*now*/) {
    lobby.set_record_bytes(bytes);
    return Output();
  });
}

}  // namespace server
