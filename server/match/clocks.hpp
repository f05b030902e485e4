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
  Clocks(const wire::ClockRule& rule, std::size_t seats);

  bool in_use() const { return rule_.kind != wire::ClockRule::Kind::None; }
  bool is_running(game::Seat seat) const { return dial(seat).running_since.has_value(); }
  base::Duration left(game::Seat seat, base::Time now) const;
  base::Time runs_out(game::Seat seat) const;  // never, while it is stopped

  void set_running(game::Seat seat, bool running, base::Time now);
  void set_left(game::Seat seat, base::Duration left) { dial(seat) = {.left = left}; }
  void credit_move(game::Seat seat, base::Time now);
  // Each move to come gets its whole time. A timed game's clocks stay as they are.
  void take_back();

 private:
  struct Dial {
    base::Duration left{};
    std::optional<base::Time> running_since;
  };

  Dial& dial(game::Seat seat) { return dials_[std::to_underlying(seat)]; }
  const Dial& dial(game::Seat seat) const { return dials_[std::to_underlying(seat)]; }

  wire::ClockRule rule_;
  std::vector<Dial> dials_;
};

}  // namespace server
