#pragma once

#include <map>

#include "common/net/origin.hpp"
#include "server/match/refusal.hpp"
#include "server/table/limits.hpp"

namespace server {

// What each address has made the lobby spend. It is kept by address, so a new connection renews
// none of it.
class Shares {
 public:
  // Each has an Allowance.
  enum class Flow : std::uint8_t { Sending, Saving, Records };

  // Memory that counts against an address for as long as this lives.
  class Holding {
   public:
    Holding(Shares& shares, net::Origin origin) : shares_(shares), origin_(std::move(origin)) {}
    Holding(const Holding&) = delete;
    Holding& operator=(const Holding&) = delete;
    ~Holding();

    const net::Origin& origin() const { return origin_; }
    void add(std::size_t bytes);

   private:
    Shares& shares_;
    net::Origin origin_;
    std::size_t bytes_ = 0;
  };

  explicit Shares(const Limits& limits) : limits_(limits) {}

  void charge(const net::Origin& origin, Flow flow, std::size_t bytes, base::Time now);
  Handled check(const net::Origin& origin, Flow flow, base::Time now) const;

  Handled may_hold_another(const net::Origin& origin) const;  // table or card set
  // A match that has begun is stopped much later than a new one is refused.
  Handled may_play_on(const net::Origin& origin) const;
  std::size_t held_bytes() const { return held_in_all_; }

 private:
  std::size_t held_by(const net::Origin& origin) const;
  const Allowance& allowance(Flow flow) const;
  void forget_those_renewed(base::Time now);

  const Limits& limits_;
  std::map<std::pair<net::Origin, Flow>, base::Time> renewed_at_;  // in full
  std::size_t sweep_at_size_ = 0;
  std::map<net::Origin, std::size_t> held_;
  std::size_t held_in_all_ = 0;
};

}  // namespace server
