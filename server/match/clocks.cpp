#include "server/match/clocks.hpp"

#include <algorithm>

#include "common/base/invariant.hpp"
#include "common/game/seats.hpp"

namespace server {

Clocks::Clocks(const wire::ClockRule& rule, std::size_t seats)
    : rule_(rule), clocks_(seats, SeatClock{.left = rule.time}) {}

base::Duration Clocks::left(game::Seat seat, base::Time now) const {
  if (!is_running(seat) || holds_ > 0) return clock(seat).left;
  return std::max(clock(seat).left - (now - *clock(seat).running_since), base::Duration::zero());
}

base::Time Clocks::runs_out(game::Seat seat) const {
  const bool counts = is_running(seat) && holds_ == 0 && !clock(seat).unconfirmed;
  return counts ? *clock(seat).running_since + clock(seat).left : base::kNever;
}

void Clocks::set_running(game::Seat seat, bool running, base::Time now) {
  count_up_to(seat, now);
  clock(seat).running_since = running && in_use() ? std::optional(now) : std::nullopt;
}

void Clocks::set_left(game::Seat seat, base::Duration left) {
  clock(seat).left = left;
  clock(seat).running_since.reset();
}

void Clocks::credit_move(game::Seat seat, base::Time now) {
  count_up_to(seat, now);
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
  base::invariant(holds_ > 0);
  --holds_;
}

void Clocks::set_provisional(game::Seat seat, bool provisional, base::Time now) {
  if (provisional == clock(seat).unconfirmed.has_value()) return;
  count_up_to(seat, now);
  clock(seat).unconfirmed = provisional ? std::optional(base::Duration::zero()) : std::nullopt;
}

bool Clocks::confirm(game::Seat seat, base::Time now) {
  if (!clock(seat).unconfirmed) return false;
  count_up_to(seat, now);
  clock(seat).unconfirmed = base::Duration::zero();
  return is_running(seat) && clock(seat).left == base::Duration::zero();
}

bool Clocks::give_back(game::Seat seat, base::Time now) {
  if (!clock(seat).unconfirmed) return false;
  count_up_to(seat, now);
  const base::Duration owed = std::exchange(*clock(seat).unconfirmed, {});
  clock(seat).left += owed;
  return owed > base::Duration::zero();
}

void Clocks::count_up_to(base::Time now) {
  for (const game::Seat seat : game::seats(clocks_.size())) count_up_to(seat, now);
}

void Clocks::count_up_to(game::Seat seat, base::Time now) {
  SeatClock& own = clock(seat);
  const base::Duration used = own.left - left(seat, now);
  own.left -= used;
  if (own.unconfirmed) *own.unconfirmed += used;
  if (own.running_since) own.running_since = now;
}

}  // namespace server
