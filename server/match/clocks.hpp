#pragma once

#include <optional>
#include <vector>

#include "common/base/time.hpp"
#include "common/game/seat.hpp"
#include "common/wire/table_settings.hpp"

namespace server {

// Each seat's time. Only public facts move it, so a clock gives nothing of a hand away: it runs
// during a standing order's pause too, and a play's private steps earn no increment.
class Clocks {
 public:
  // A take-back leaves at least this much of what a seat had, so that agreeing to one never loses.
  static constexpr std::chrono::seconds kLeftByTakeBack{5};

  Clocks(const wire::ClockRule& rule, std::size_t seats);

  bool in_use() const { return rule_.kind != wire::ClockRule::Kind::None; }
  bool is_running(game::Seat seat) const { return clock(seat).running_since.has_value(); }
  base::Duration left(game::Seat seat, base::Time now) const;
  base::Time runs_out(game::Seat seat) const;  // never, while it is stopped, held or provisional

  void set_running(game::Seat seat, bool running, base::Time now);
  void set_left(game::Seat seat, base::Duration left);
  void credit_move(game::Seat seat, base::Time now);
  // With days a move, the seat has its whole time again. Otherwise it loses those moves'
  // increments.
  void take_back(game::Seat seat, int moves, base::Time now);

  // A provisional seat's time is counted, but may be given back until it is confirmed.
  void set_provisional(game::Seat seat, bool provisional, base::Time now);
  bool confirm(game::Seat seat, base::Time now);    // true: it has run out
  bool give_back(game::Seat seat, base::Time now);  // true: there was some

  // While the players have yet to be sent a move, no time is counted. Each hold needs its release.
  void hold(base::Time now);
  void release(base::Time now);

 private:
  struct SeatClock {
    base::Duration left{};
    std::optional<base::Time> running_since;
    std::optional<base::Duration> unconfirmed;  // if it is provisional
  };

  SeatClock& clock(game::Seat seat) { return clocks_[std::to_underlying(seat)]; }
  const SeatClock& clock(game::Seat seat) const { return clocks_[std::to_underlying(seat)]; }
  void count_up_to(base::Time now);
  void count_up_to(game::Seat seat, base::Time now);

  wire::ClockRule rule_;
  std::vector<SeatClock> clocks_;
  int holds_ = 0;
};

}  // namespace server
