#include "server/match/clocks.hpp"

#include <algorithm>

#include "common/game/seats.hpp"

namespace server {

Clocks::Clocks(const wire::ClockRule& rule, std::size_t seats)
    : rule_(rule), dials_(seats, Dial{.left = rule.time}) {}

base::Duration Clocks::left(game::Seat seat, base::Time now) const {
  if (!is_running(seat) || holds_ > 0) return dial(seat).left;
  return std::max(dial(seat).left - (now - *dial(seat).running_since), base::Duration::zero());
}

base::Time Clocks::runs_out(game::Seat seat) const {
  const bool counts = is_running(seat) && holds_ == 0 && !dial(seat).unconfirmed;
  return counts ? *dial(seat).running_since + dial(seat).left : base::kNever;
}

void Clocks::set_running(game::Seat seat, bool running, base::Time now) {
  count_up_to(seat, now);
  dial(seat).running_since = running && in_use() ? std::optional(now) : std::nullopt;
}

void Clocks::set_left(game::Seat seat, base::Duration left) {
  dial(seat).left = left;
  dial(seat).running_since.reset();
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
  --holds_;
}

void Clocks::set_provisional(game::Seat seat, bool provisional, base::Time now) {
  if (provisional == dial(seat).unconfirmed.has_value()) return;
  count_up_to(seat, now);
  dial(seat).unconfirmed = provisional ? std::optional(base::Duration::zero()) : std::nullopt;
}

bool Clocks::confirm(game::Seat seat, base::Time now) {
  if (!dial(seat).unconfirmed) return false;
  count_up_to(seat, now);
  dial(seat).unconfirmed = base::Duration::zero();
  return is_running(seat) && dial(seat).left == base::Duration::zero();
}

bool Clocks::give_back(game::Seat seat, base::Time now) {
  if (!dial(seat).unconfirmed) return false;
  count_up_to(seat, now);
  const base::Duration owed = std::exchange(*dial(seat).unconfirmed, {});
  dial(seat).left += owed;
  return owed > base::Duration::zero();
}

void Clocks::count_up_to(base::Time now) {
  for (const game::Seat seat : game::seats(dials_.size())) count_up_to(seat, now);
}

void Clocks::count_up_to(game::Seat seat, base::Time now) {
  Dial& own = dial(seat);
  const base::Duration used = own.left - left(seat, now);
  own.left -= used;
  if (own.unconfirmed) *own.unconfirmed += used;
  if (own.running_since) own.running_since = now;
}

}  // namespace server
