#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <span>
#include <stop_token>

#include "tests/server/raw/raw_client.hpp"

namespace bench {

// One address that takes all that legal messages can get it.
class Greedy {
 public:
  struct Habit {
    std::string_view name;
    // Called again and again, and again after any refusal or lost connection.
    void (Greedy::*step)();
    std::chrono::seconds time_to_reach_its_share{15};
  };
  static std::span<const Habit> habits();

  explicit Greedy(wire::Port port) : port_(port) {}

  void keep_up(const Habit& habit, const std::stop_token& stop);
  std::size_t steps() const { return steps_; }
  std::size_t longest_match() const { return std::max(longest_match_, answers_); }  // in answers

 private:
  server::RawClient& dial();  // the oldest connection is closed when there are 250
  pb::ClientMessage table_with_new_cards() const;
  bool lengthen_match();

  void open_listed_table();
  void browse_unread();
  void take_back();
  void watch_long_match();
  void send_bad_cards();
  void open_custom_table();
  void concede();
  void queue_unready();
  void shake_hands();
  void send_half_frames();
  void chat();
  void play_hard_bots();
  void load_page_unread();
  void send_empty_web_frames();

  wire::Port port_;
  std::deque<server::RawClient> connections_;
  std::size_t steps_ = 0;
  std::size_t answers_ = 0;  // in its long match
  std::size_t longest_match_ = 0;
  std::optional<pb::Joined> table_;
};

}  // namespace bench
