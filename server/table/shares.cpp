#include "server/table/shares.hpp"

#include "common/base/enums.hpp"

namespace server {

namespace {

std::unexpected<Refusal> over(Code::Share share) {
  return std::unexpected(Refusal{.code = Code::OVER_SHARE, .share = share});
}

}  // namespace

Shares::Holding::~Holding() {
  if (bytes_ == 0) return;
  shares_.held_in_all_ -= bytes_;
  shares_.held_[origin_] -= bytes_;
  if (shares_.held_by(origin_) == 0) shares_.held_.erase(origin_);
}

void Shares::Holding::add(std::size_t bytes) {
  if (bytes == 0) return;
  bytes_ += bytes;
  shares_.held_[origin_] += bytes;
  shares_.held_in_all_ += bytes;
}

const Allowance& Shares::allowance(Flow flow) const {
  switch (flow) {
    case Flow::Sending: return limits_.sending;
    case Flow::Saving: return limits_.saving;
    case Flow::Records: return limits_.records;
  }
  std::unreachable();
}

void Shares::charge(const net::Origin& origin, Flow flow, std::size_t bytes, base::Time now) {
  if (bytes == 0) return;
  const Allowance& own = allowance(flow);
  const double part = static_cast<double>(bytes) / static_cast<double>(limits_.share_of(own.bytes));
  base::Time& renewed_at = renewed_at_.try_emplace({origin, flow}, now).first->second;
  renewed_at = std::max(renewed_at, now) + duration_cast<base::Duration>(part * own.renewed_in);
  if (renewed_at_.size() > sweep_at_size_) forget_those_renewed(now);
}

void Shares::forget_those_renewed(base::Time now) {
  std::erase_if(renewed_at_, [&](const auto& each) { return each.second <= now; });
  sweep_at_size_ = 2 * renewed_at_.size();
}

Handled Shares::check(const net::Origin& origin, Flow flow, base::Time now) const {
  constexpr base::EnumArray<Flow, Code::Share, 3> kNamed{
      {Code::SENDING, Code::SAVING, Code::RECORDS}};
  const auto found = renewed_at_.find({origin, flow});
  if (found == renewed_at_.end() || found->second < now + allowance(flow).renewed_in) return {};
  return over(kNamed[flow]);
}

std::size_t Shares::held_by(const net::Origin& origin) const {
  const auto found = held_.find(origin);
  return found == held_.end() ? 0 : found->second;
}

Handled Shares::may_hold_another(const net::Origin& origin) const {
  if (held_by(origin) >= limits_.share_of(limits_.table_bytes_per_address))
    return over(Code::MEMORY);
  return held_in_all_ < limits_.table_bytes ? Handled() : refuse(Code::TOO_MANY_TABLES);
}

// When the server is full, only those who hold far more than a game needs are stopped.
Handled Shares::may_play_on(const net::Origin& origin) const {
  constexpr std::size_t kPartWhenFull = 8;
  const std::size_t share = limits_.share_of(limits_.table_bytes_per_address);
  const std::size_t most = held_in_all_ < limits_.table_bytes ? 2 * share : share / kPartWhenFull;
  if (held_in_all_ < most || held_by(origin) < most) return {};
  return over(Code::MEMORY);
}

}  // namespace server
