#include "common/net/fair_shares.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace net {

FairShares::Member::Member(FairShares& shares, const Origin& origin, Socket socket, Task drop)
    : shares_(shares), sockets_(socket == Socket::Counted ? 1 : 0), drop_(std::move(drop)) {
  join(origin);
}

const Origin& FairShares::Member::origin() const { return account_->origin; }

void FairShares::Member::join(const Origin& origin) {
  account_ = &shares_.accounts_[origin];
  account_->origin = origin;
  account_->members.insert(this);
  account_->sockets += sockets_;
  shares_.sockets_ += sockets_;
}

void FairShares::Member::leave() {
  count_buffered(0);
  account_->members.erase(this);
  account_->sockets -= sockets_;
  shares_.sockets_ -= sockets_;
  shares_.forget_if_idle(*account_);
}

void FairShares::Member::move_to(const Origin& origin) {
  const std::size_t bytes = buffered_;
  leave();
  join(origin);
  count_buffered(bytes);
}

bool FairShares::Member::has_turn() const {
  return account_->debt < kQuantum && (!is_new_ || shares_.newcomers_.debt < kQuantum);
}

void FairShares::Member::await_turn(Task task) {
  (account_->debt < kQuantum ? shares_.newcomers_ : *account_).waiting.push_back(std::move(task));
}

void FairShares::Member::charge(base::Duration time) {
  shares_.charge(*account_, time);
  if (is_new_) shares_.charge(shares_.newcomers_, time);
}

void FairShares::charge(Account& account, base::Duration time) {
  account.debt += time;
  if (account.debt < kQuantum || std::exchange(account.is_in_debt, true)) return;
  in_debt_.push_back(&account);
  begin_round_soon();
}

void FairShares::Member::count_buffered(std::size_t bytes) {
  const std::size_t before = std::exchange(buffered_, bytes);
  account_->buffered += bytes - before;
  shares_.counts_.buffered_bytes += bytes - before;
}

void FairShares::Member::set_buffered(std::size_t bytes) {
  count_buffered(bytes);
  while (account_->buffered > shares_.limits_.buffered_bytes_per_address) {
    shares_.drop_largest_of(*account_);
  }
  while (shares_.counts_.buffered_bytes > shares_.limits_.buffered_bytes) {
    const auto all = shares_.accounts_ | std::views::values;
    shares_.drop_largest_of(*std::ranges::max_element(all, {}, &Account::buffered));
  }
}

void FairShares::drop_largest_of(const Account& account) {
  Member* largest = std::ranges::max(account.members, {}, &Member::buffered_);
  largest->count_buffered(0);
  ++counts_.dropped;
  largest->drop_();
}

bool FairShares::accepts(const Origin& origin) {
  const auto found = accounts_.find(origin);
  const std::size_t own = found == accounts_.end() ? 0 : found->second.sockets;
  const bool has_room = sockets_ < limits_.sockets && own < limits_.sockets_per_address;
  if (!has_room) ++counts_.not_accepted;
  return has_room;
}

void FairShares::begin_round_soon() {
  if (!std::exchange(round_is_posted_, true)) post_([this] { run_round(); });
}

void FairShares::run_round() {
  round_is_posted_ = false;
  for (Account* account : std::exchange(in_debt_, {})) {
    account->debt -= kQuantum;
    while (account->debt < kQuantum && !account->waiting.empty()) {
      const Task task = std::move(account->waiting.front());
      account->waiting.pop_front();
      task();
    }
    account->is_in_debt = account->debt >= kQuantum;
    if (account->is_in_debt) {
      in_debt_.push_back(account);
      begin_round_soon();
    }
    forget_if_idle(*account);
  }
}

// A debt outlasts its connections, or dialling again would cancel it.
void FairShares::forget_if_idle(const Account& account) {
  if (&account != &newcomers_ && account.members.empty() && !account.is_in_debt)
    accounts_.erase(Origin(account.origin));
}

void FairShares::drop_waiting_tasks() {
  for (Account* account : in_debt_) std::exchange(account->waiting, {});
}

}  // namespace net
