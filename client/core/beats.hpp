#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <vector>

#include "common/base/time.hpp"

namespace client {

inline constexpr std::chrono::milliseconds kNormalPace{900};

// Shows things one after another, each for its `length`. The table does not wait for them, so an
// answer can be given at any moment, and finish() catches up at once.
template <class Beat>
class Beats {
 public:
  static constexpr std::size_t kMaxBeats = 200;  // the oldest are skipped

  // Zero shows nothing happening.
  void set_pace(std::chrono::milliseconds pace) { pace_ = pace; }

  // Gives the first event of each beat that has begun since the last call.
  auto advance(base::Time now) {
    std::vector<std::remove_cvref_t<decltype(beats_.front().event())>> begun;
    for (; !beats_.empty(); beats_.pop_front()) {
      Beat& first = beats_.front();
      if (!began_) {
        began_ = now;
        begun.push_back(first.event());
        if (beats_.size() > kLeisurely) {
          first.length /= static_cast<int>(2 * beats_.size() / kLeisurely);
        }
      }
      if (now - *began_ < first.length) {
        progress_ = std::chrono::duration<float>(now - *began_) / first.length;
        break;
      }
      began_.reset();
    }
    return begun;
  }

  void finish() {
    beats_.clear();
    began_.reset();
  }

  const Beat* beat() const { return began_ ? &beats_.front() : nullptr; }
  float progress() const { return progress_; }  // of that beat, from 0 to 1

 protected:
  const std::deque<Beat>& waiting() const { return beats_; }

  void add(Beat beat, std::chrono::milliseconds at_normal_pace) {
    beat.length = at_normal_pace * pace_.count() / kNormalPace.count();
    if (beats_.size() == kMaxBeats) {
      beats_.pop_front();
      began_.reset();
    }
    beats_.push_back(std::move(beat));
  }

 private:
  // With more than this waiting, as when bots play each other, beats are shortened to keep up.
  static constexpr std::size_t kLeisurely = 40;

  std::chrono::milliseconds pace_ = kNormalPace;
  std::deque<Beat> beats_;
  std::optional<base::Time> began_;  // the first of them, if it has
  float progress_ = 0;
};

}  // namespace client
