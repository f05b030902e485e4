#include "server/match/take_back_requests.hpp"

#include "common/match/log.hpp"

namespace server {

Handled TakeBackRequests::may_ask(game::Seat seat) const {
  if (asker_) return refuse(Code::STALE_TAKE_BACK);
  if (times_asked(seat) < match::kMaxTakeBacksPerSeat) return {};
  return refuse(Code::TOO_MANY_TAKE_BACKS, std::to_string(match::kMaxTakeBacksPerSeat));
}

void TakeBackRequests::ask(game::Seat seat, std::vector<game::Seat> awaited) {
  set_times_asked(seat, times_asked(seat) + 1);
  asker_ = seat;
  awaited_ = std::move(awaited);
  renumber();
}

Handled TakeBackRequests::reply(game::Seat seat, wire::TakeBackId id, bool allow) {
  if (!asker_ || id != id_) return refuse(Code::STALE_TAKE_BACK);
  if (allow && std::erase(awaited_, seat) == 0) return refuse(Code::NOT_YOUR_DECISION);
  if (!allow) drop();
  return {};
}

bool TakeBackRequests::excuse(game::Seat seat) {
  if (asker_ != seat) return asker_ && std::erase(awaited_, seat) > 0;
  drop();
  return true;
}

void TakeBackRequests::renumber() {
  if (asker_) id_ = base::successor(id_);
}

std::optional<game::Seat> TakeBackRequests::take_agreed() {
  return awaited_.empty() ? std::exchange(asker_, std::nullopt) : std::nullopt;
}

}  // namespace server
