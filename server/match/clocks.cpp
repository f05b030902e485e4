#include "server/match/clocks.hpp"

#include <algorithm>

#include "common/game/seats.hpp"

namespace server {

Clocks::Clocks(const wire::ClockRule& rule, std::size_t seats)
    : rule_(rule), dials_(seats, Dial{.left = rule.time}) {}

base::Duration Clocks::left(game::Seat seat, base::Time now) const {
  const base::Time end = runs_out(seat);
  return end == base::kNever ? dial(seat).left : std::max(end - now, base::Duration::zero());
}

base::Time Clocks::runs_out(game::Seat seat) const {
  return is_running(seat) && holds_ == 0 ? *dial(seat).running_since + dial(seat).left
                                         : base::kNever;
}

void Clocks::set_running(game::Seat seat, bool running, base::Time now) {
  set_left(seat, left(seat, now));
  if (running && in_use()) dial(seat).running_since = now;
}

void Clocks::credit_move(game::Seat seat, base::Time now) {
  const bool afresh = rule_.kind == wire::ClockRule::Kind::PerMove;
  set_left(seat, afresh ? rule_.time : left(seat, now) + rule_.increment);
}

void Clocks::take_back(game::Seat seat, int moves, base::Time now) {
  const base::Duration had = left(seat, now);
  const base::Duration least = std::min<base::Duration>(had, kLeftByTakeBack);
  const bool afresh = rule_.kind == wire::ClockRule::Kind::PerMove;
  set_left(seat, afresh ? rule_.time : std::max(had - moves * rule_.increment, least));
}

void Clocks::hold(base::Time now) {
  count_up_to(now);
  ++holds_;
}

void Clocks::release(base::Time now) {
  count_up_to(now);
  --holds_;
}

void Clocks::count_up_to(base::Time now) {
  for (const game::Seat seat : game::seats(dials_.size())) set_running(seat, is_running(seat), now);
}

}  // namespace server
