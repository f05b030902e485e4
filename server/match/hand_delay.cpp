#include "server/match/hand_delay.hpp"

namespace server {
namespace {

// The next update may be long in coming, and a clock that ran meanwhile would be false.
void stop_clocks(pb::Update& update) {
  for (pb::Update::Clock& clock : *update.mutable_clocks()) clock.set_running(false);
}

}  // namespace

HandDelay::HandDelay(pb::Update first, Kind kind) : shown_(std::move(first)), kind_(kind) {
  stop_clocks(shown_);
}

void HandDelay::hold(const pb::Update& update, game::TurnNumber turn, base::Time now) {
  held_.push_back({.update = update.SerializeAsString(), .turn = turn, .time = now});
}

base::Time HandDelay::next_due(std::optional<game::TurnNumber> turn) const {
  if (held_.empty()) return base::kNever;
  const Held& oldest = held_.front();
  if (!turn || kind_ == Kind::Live) return oldest.time;
  const bool turns_passed = std::to_underlying(*turn) >= std::to_underlying(oldest.turn) + kTurns;
  return turns_passed ? oldest.time + kTime : base::kNever;
}

std::vector<pb::Update> HandDelay::release(std::optional<game::TurnNumber> turn, base::Time now) {
  std::vector<pb::Update> released;
  for (; next_due(turn) <= now; held_.pop_front()) {
    pb::Update& update = released.emplace_back();
    update.ParseFromString(held_.front().update);
    stop_clocks(update);

    pb::Update whole = update;
    whole.mutable_log()->Swap(shown_.mutable_log());
    whole.mutable_log()->MergeFrom(update.log());
    whole.mutable_undone_events()->Swap(shown_.mutable_undone_events());
    whole.mutable_undone_events()->MergeFrom(update.undone_events());
    whole.set_whole_log(true);
    shown_ = std::move(whole);
  }
  return released;
}

}  // namespace server
