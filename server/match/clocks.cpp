#include "server/match/clocks.hpp"

#include <algorithm>

namespace server {

Clocks::Clocks(const wire::ClockRule& rule, std::size_t seats)
    : rule_(rule), dials_(seats, Dial{.left = rule.time}) {}

base::Duration Clocks::left(game::Seat seat, base::Time now) const {
  return is_running(seat) ? std::max(runs_out(seat) - now, base::Duration::zero())
                          : dial(seat).left;
}

base::Time Clocks::runs_out(game::Seat seat) const {
  return is_running(seat) ? *dial(seat).running_since + dial(seat).left : base::kNever;
}

void Clocks::set_running(game::Seat seat, bool running, base::Time now) {
  set_left(seat, left(seat, now));
  if (running && in_use()) dial(seat).running_since = now;
}

void Clocks::credit_move(game::Seat seat, base::Time now) {
  const bool afresh = rule_.kind == wire::ClockRule::Kind::PerMove;
  set_left(seat, afresh ? rule_.time : left(seat, now) + rule_.increment);
}

void Clocks::take_back() {
  if (rule_.kind == wire::ClockRule::Kind::PerMove)
    std::ranges::fill(dials_, Dial{.left = rule_.time});
}

}  // namespace server
