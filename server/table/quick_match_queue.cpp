#include "server/table/quick_match_queue.hpp"

#include <algorithm>
#include <ranges>

namespace server {

void QuickMatchQueue::add(Seeker seeker) {
  remove(seeker.id);
  const auto has_no_seat = [](const Waiting& each) { return !each.seeker.seated_as; };
  const auto place =
      seeker.seated_as ? std::ranges::find_if(waiting_, has_no_seat) : waiting_.end();
  waiting_.insert(place, {.seeker = std::move(seeker)});
  has_new_ = listing_changed_ = true;
}

void QuickMatchQueue::remove(ConnectionId id) {
  if (waiting_.remove_if([&](const Waiting& each) { return each.seeker.id == id; }) > 0)
    listing_changed_ = true;
}

void QuickMatchQueue::remove_unless_seated(ConnectionId id) {
  const auto is_it = [&](const Waiting& each) {
    return each.seeker.id == id && !each.seeker.seated_as;
  };
  if (waiting_.remove_if(is_it) > 0) listing_changed_ = true;
}

void QuickMatchQueue::suspend(const Visitor& who, base::Time now) {
  if (is_suspended(who)) return;
  const auto [entry, is_first] = suspensions_.try_emplace(who.origin);
  Suspension& own = entry->second;
  own.only_key = is_first ? std::optional(who.key) : std::nullopt;
  own.length = std::clamp<base::Duration>(2 * own.length, kFirstSuspension, kLongestSuspension);
  own.until = now + own.length;
  own.has_ended = false;
  next_end_ = std::min(next_end_, own.until);
}

bool QuickMatchQueue::is_suspended(const Visitor& who) const {
  const auto found = suspensions_.find(who.origin);
  return found != suspensions_.end() && !found->second.has_ended &&
         found->second.only_key.value_or(who.key) == who.key;
}

void QuickMatchQueue::end_suspensions(base::Time now) {
  next_end_ = base::kNever;
  std::erase_if(suspensions_,
                [&](const auto& each) { return each.second.until + kRemembered <= now; });
  for (Suspension& each : suspensions_ | std::views::values) {
    each.has_ended = each.until <= now;
    next_end_ = std::min(next_end_, each.has_ended ? each.until + kRemembered : each.until);
  }
  for (Waiting& each : waiting_) {
    if (suspensions_.contains(each.seeker.who.origin) && !is_suspended(each.seeker.who))
      has_new_ = each.is_new = true;
  }
}

base::Time QuickMatchQueue::next_due() const { return next_end_; }

bool QuickMatchQueue::can_play(const Seeker& one, const Seeker& other) const {
  const bool can_open = one.can_move() && other.can_move() &&
                        (one.terms.side.empty() || one.terms.side != other.terms.side);
  return one.id != other.id && one.game == other.game &&
         (can_open || one.can_join(other) || other.can_join(one)) && may_meet(one.who, other.who);
}

auto QuickMatchQueue::take_pair(base::Time now) -> std::optional<std::pair<Seeker, Seeker>> {
  if (next_end_ <= now) end_suspensions(now);
  for (auto one = waiting_.begin(); has_new_ && one != waiting_.end(); ++one) {
    if (!std::exchange(one->is_new, false)) continue;
    const auto other = std::ranges::find_if(
        waiting_, [&](const Waiting& each) { return can_play(one->seeker, each.seeker); });
    if (other == waiting_.end()) continue;
    std::pair pair{std::move(one->seeker), std::move(other->seeker)};
    waiting_.erase(one);
    waiting_.erase(other);
    listing_changed_ = true;
    return pair;
  }
  has_new_ = false;
  return std::nullopt;
}

}  // namespace server
