#include "server/program/status.hpp"

#include "common/platform/process.hpp"
#include "server/lobby/lobby.hpp"

namespace server {
namespace {

using PageStatus = http::Page::Status;

// Prometheus's text format, in which a counter's name ends in _total.
std::string metrics_of(const Figures& figures, bool is_healthy) {
  std::string text;
  const auto describe = [&](std::string_view name, std::string_view help) {
    text += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help,
                        name.ends_with("_total") ? "counter" : "gauge");
  };
  const auto add = [&](std::string_view name, auto value, std::string_view help) {
    describe(name, help);
    text += fmt::format("{} {}\n", name, value);
  };
  const LobbyStats& stats = figures.stats;
  add("invaders_healthy", is_healthy ? 1 : 0, "1 while games can be played here.");
  add("invaders_connections", stats.connections, "Open connections.");
  add("invaders_relayed_connections", figures.relayed, "Those whose tables are on another server.");
  add("invaders_tables", stats.tables, "Tables that this server owns.");
  add("invaders_matches", stats.matches, "Those with a match or a series under way.");
  add("invaders_spectators", stats.spectators, "Spectators at them.");
  add("invaders_answers_total", stats.answers, "Answers accepted, from people and bots.");
  describe("invaders_refusals_total",
           "Requests and connections refused, by code and by the share that was met.");
  for (const auto& [why, count] : stats.refusals) {
    text += fmt::format("invaders_refusals_total{{code=\"{}\",share=\"{}\"}} {}\n", why.code,
                        why.share, count);
  }
  add("invaders_unaccepted_connections_total", figures.shares.not_accepted,
      "Closed at once, since too many were already being refused.");
  add("invaders_dropped_connections_total", figures.shares.dropped,
      "Closed for the limits on buffers.");
  add("invaders_loop_lag_seconds", std::chrono::duration<double>(figures.lag).count(),
      "The longest that a timer had to wait, in the last 10 to 20 seconds.");
  add("invaders_buffer_bytes", figures.shares.buffered_bytes, "On their way in and out.");
  add("invaders_table_bytes", stats.table_bytes, "Logs and card sets in memory.");
  add("invaders_record_bytes", stats.record_bytes, "Records and card sets in the store.");
  add("invaders_unkept_records_total", stats.records_not_kept, "Those that there was no room for.");
  add("invaders_commits_total", figures.commits, "Groups of writes put on the disk.");
  add("invaders_failed_commits_total", figures.failed_commits, "Tries at that which failed.");
  add("invaders_commit_seconds_total",
      std::chrono::duration<double>(figures.time_committing).count(), "Time taken by both.");
  add("invaders_received_bytes_total", figures.traffic.bytes_in, "With TLS's own.");
  add("invaders_sent_bytes_total", figures.traffic.bytes_out, "With TLS's own.");
  add("process_cpu_seconds_total", platform::cpu_time().count(),
      "User and system time, of all threads.");
  add("process_resident_memory_bytes", platform::resident_bytes(), "Resident memory.");
  return text;
}

}  // namespace

void Status::report(const std::optional<Figures>& figures, base::Time now) {
  const std::scoped_lock lock(mutex_);
  figures_ = figures;
  reported_at_ = now;
}

http::Page Status::page(std::string_view path, base::Time now) const {
  const std::scoped_lock lock(mutex_);
  const bool is_live = figures_ && now - reported_at_ < kLongestSilence;
  const bool is_healthy =
      is_live && !figures_->stats.is_paused && now - reported_at_ < Lobby::kStall;
  if (path == "/metrics")
    return {PageStatus::Ok, metrics_of(figures_.value_or(Figures{}), is_healthy)};
  if (path != "/health" && path != "/live") {
    return {PageStatus::NotFound, "The pages are /health, /live and /metrics.\n"};
  }
  if (!is_live) return {PageStatus::Unavailable, "not serving\n"};
  if (!is_healthy && path == "/health")
    return {PageStatus::Unavailable,
            figures_->stats.is_paused ? "paused: cannot save\n" : "paused: stalled\n"};
  return {PageStatus::Ok, "ok\n"};
}

}  // namespace server
