#include "server/table/usage.hpp"

namespace server {

Usage::Part::~Part() {
  if (amount_ == 0) return;
  usage_.total_ -= amount_;
  const auto own = usage_.by_origin_.find(origin_);
  own->second -= amount_;
  if (own->second == 0) usage_.by_origin_.erase(own);
}

void Usage::Part::add(std::size_t amount) {
  if (amount == 0) return;
  amount_ += amount;
  usage_.by_origin_[origin_] += amount;
  usage_.total_ += amount;
}

std::size_t Usage::of(const net::Origin& origin) const {
  const auto found = by_origin_.find(origin);
  return found == by_origin_.end() ? 0 : found->second;
}

}  // namespace server
