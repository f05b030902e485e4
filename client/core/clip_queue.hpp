#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "common/base/time.hpp"

namespace client {

inline constexpr std::chrono::milliseconds kNormalPace{900};

// Shows things one after another, each for its `length`. The table does not wait for them, so an
// answer can be given at any moment, and finish() catches up at once.
template <class Clip>
class ClipQueue {
 public:
  static constexpr std::size_t kMaxClips = 200;  // the oldest are skipped

  // Zero shows nothing happening.
  void set_pace(std::chrono::milliseconds pace) { pace_ = pace; }

  // Gives the first event of each clip that has begun since the last call.
  auto advance(base::Time now) {
    std::vector<std::remove_cvref_t<decltype(clips_.front().event())>> begun;
    for (; !clips_.empty(); clips_.pop_front()) {
      Clip& first = clips_.front();
      if (!began_) {
        began_ = now;
        begun.push_back(first.event());
        if (clips_.size() > kLeisurely) {
          first.length /= static_cast<int>(2 * clips_.size() / kLeisurely);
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
    clips_.clear();
    began_.reset();
  }

  const Clip* clip() const { return began_ ? &clips_.front() : nullptr; }
  float progress() const { return progress_; }  // of that clip, from 0 to 1

 protected:
  const std::deque<Clip>& waiting() const { return clips_; }

  // What a table has taken in since the last look.
  template <class Picture>
  struct News {
    std::optional<Picture> before;  // none: it has jumped, and there is nothing to show
    std::size_t log_lines_before = 0;
  };

  // `latest` is how the table looked at the last call, and becomes `now`. None: nothing is new.
  template <class Picture>
  std::optional<News<Picture>> take_news(const auto& table, std::optional<Picture>& latest,
                                         const Picture& now) {
    if (std::exchange(updates_, table.updates) == table.updates) return std::nullopt;
    News<Picture> news{std::exchange(latest, now), std::exchange(log_lines_, table.log.size())};
    if (table.has_jumped) news.before.reset();
    if (!news.before) finish();
    return news;
  }

  void add(Clip clip, std::chrono::milliseconds at_normal_pace) {
    clip.log_lines = std::min(clip.log_lines, log_lines_);
    clip.length = at_normal_pace * pace_.count() / kNormalPace.count();
    if (clips_.size() == kMaxClips) {
      clips_.pop_front();
      began_.reset();
    }
    clips_.push_back(std::move(clip));
  }

 private:
  // With more than this waiting, as when bots play each other, clips are shortened to keep up.
  static constexpr std::size_t kLeisurely = 40;

  std::chrono::milliseconds pace_ = kNormalPace;
  std::deque<Clip> clips_;
  std::optional<base::Time> began_;  // the first of them, if it has
  float progress_ = 0;
  int updates_ = 0;  // of the table, at the last look
  std::size_t log_lines_ = 0;
};

}  // namespace client
