#pragma once

#include <chrono>
#include <deque>
#include <map>

#include "common/base/time.hpp"
#include "common/net/origin.hpp"

namespace server {

// Counts each address's wrong passwords in the last minute.
class WrongPasswords {
 public:
  static constexpr std::chrono::seconds kRemembered{60};

  void add(const net::Origin& address, base::Time now) {
    recent_.emplace_back(now + kRemembered, address);
    ++by_address_[address];
  }

  std::size_t count(const net::Origin& address, base::Time now) {
    for (; !recent_.empty() && recent_.front().first <= now; recent_.pop_front()) {
      const auto oldest = by_address_.find(recent_.front().second);
      if (--oldest->second == 0) by_address_.erase(oldest);
    }
    const auto found = by_address_.find(address);
    return found == by_address_.end() ? 0 : found->second;
  }

 private:
  std::deque<std::pair<base::Time, net::Origin>> recent_;
  std::map<net::Origin, std::size_t> by_address_;
};

}  // namespace server
