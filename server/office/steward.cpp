#include "server/office/steward.hpp"

#include <condition_variable>

#include <spdlog/spdlog.h>

#include "server/lobby/lobby.hpp"
#include "server/office/set_aside.hpp"

namespace server {

Steward::Steward(Office office, Server& server, std::chrono::days records_kept)
    : office_(std::move(office)), server_(server), retention_(office_.database(), records_kept) {
  for (const Office::Announcement& each : office_.announcements_after({})) announced_ = each.id;
  pass_on_bans();
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void Steward::run(const std::stop_token& stop) {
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

void Steward::pass_on_bans() {
  std::vector<Ban> bans;
  for (Office::Sentence& each : office_.bans(today())) bans.push_back(std::move(each.ban));
  if (std::exchange(bans_, bans) == bans) return;
  spdlog::info("bans in force: {}", bans.size());
  server_.loop().post([&server = server_, bans = std::move(bans)] {
    server.tell([&](Lobby& lobby, base::Time now) { return lobby.set_bans(Bans(bans), now); });
  });
}

void Steward::pass_on_announcements() {
  for (Office::Announcement& each : office_.announcements_after(announced_)) {
    announced_ = each.id;
    spdlog::info("an announcement goes out");
    server_.loop().post([&server = server_, text = std::move(each.text)] {
      server.tell([&](const Lobby& lobby, base::Time /*now*/) { return lobby.announce(text); });
    });
  }
}

void Steward::pass_on_retries() {
  std::vector<StoredTable> tables = set_aside::take_for_retry(office_.database());
  if (tables.empty()) return;
  server_.loop().post([&server = server_, tables = std::move(tables)] {
    server.tell([&](Lobby& lobby, base::Time now) { return lobby.resume(tables, now); });
  });
}

}  // namespace server
