#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "client/core/table_model.hpp"

namespace client {

// One thing that is shown happening: an event, or a run of draws, drains or discards.
struct Beat {
  std::vector<invaders::SeenEvent> events;
  invaders::View before;
  invaders::View after;
  std::string caption;
  std::size_t log_lines = 0;  // how much of the log has happened by its end
  base::Duration length{};

  const invaders::SeenEvent& event() const { return events.front(); }
};

// Shows a table's events one after another. The model does not wait for it, so an answer can be
// given at any moment, and finish() catches up at once.
class Animation {
 public:
  static constexpr std::chrono::milliseconds kNormalPace{900};
  static constexpr std::size_t kMaxBeats = 200;  // the oldest are skipped

  // Zero shows nothing happening.
  void set_pace(std::chrono::milliseconds pace) { pace_ = pace; }
  // Call it each time that the table may have taken in an update.
  void follow(const TableModel& table);
  // Gives the first event of each beat that has begun since the last call.
  std::vector<invaders::SeenEvent> advance(base::Time now);
  void finish();
  void forget_the_table();  // before following another

  const Beat* beat() const { return began_ ? &beats_.front() : nullptr; }
  float progress() const { return progress_; }  // of that beat, from 0 to 1
  // Whether something that the viewer could not foresee has yet to be seen: a draw, or what the
  // other side did.
  bool has_news() const;

 private:
  std::chrono::milliseconds pace_ = kNormalPace;
  int updates_ = 0;
  std::size_t log_lines_ = 0;
  std::optional<invaders::View> latest_;
  std::deque<Beat> beats_;
  std::optional<base::Time> began_;  // the first of them, if it has
  float progress_ = 0;
};

}  // namespace client
