#pragma once

#include <cstddef>
#include <deque>
#include <set>

#include "client/core/server_state.hpp"

namespace client {

// What has been said at a table, less what this player has chosen not to read.
class Chat {
 public:
  static constexpr std::size_t kMaxLines = 200;  // older ones are dropped

  void add(ChatLine line) {
    if (lines_.size() == kMaxLines) lines_.pop_front();
    if (!is_muted(line.person)) ++heard_;
    if (line.is_announcement) announcement_ = line.text;
    lines_.push_back(std::move(line));
    ++added_;
  }
  // On coming back, the server repeats its last lines. Each one held answers for one repeat, since
  // people do say the same thing twice.
  void expect_repeats() { unrepeated_ = lines_; }
  void add_if_new(ChatLine line) {
    if (const auto held = std::ranges::find(unrepeated_, line); held != unrepeated_.end()) {
      unrepeated_.erase(held);
    } else {
      add(std::move(line));
    }
  }

  // The newest, once.
  std::optional<std::string> take_announcement() { return std::exchange(announcement_, {}); }

  void toggle_mute(wire::PersonId person) {
    if (muted_.erase(person) == 0) muted_.insert(person);
  }
  bool is_muted(wire::PersonId person) const { return muted_.contains(person); }

  const std::deque<ChatLine>& lines() const { return lines_; }  // muted ones too
  std::size_t added() const { return added_; }                  // ever
  std::size_t heard() const { return heard_; }                  // of those, the ones not muted

 private:
  std::deque<ChatLine> lines_;
  std::deque<ChatLine> unrepeated_;
  std::set<wire::PersonId> muted_;
  std::optional<std::string> announcement_;
  std::size_t added_ = 0;
  std::size_t heard_ = 0;
};

}  // namespace client
