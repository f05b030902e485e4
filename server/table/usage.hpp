#pragma once

#include <cstddef>
#include <map>
#include <utility>

#include "common/net/origin.hpp"

namespace server {

// How much of one thing, such as memory, each address holds.
class Usage {
 public:
  // An amount that counts against an address for as long as this lives.
  class Part {
   public:
    Part(Usage& usage, net::Origin origin, std::size_t amount = 0)
        : usage_(usage), origin_(std::move(origin)) {
      add(amount);
    }
    Part(const Part&) = delete;
    Part& operator=(const Part&) = delete;
    ~Part();

    const net::Origin& origin() const { return origin_; }
    void add(std::size_t amount);

   private:
    Usage& usage_;
    net::Origin origin_;
    std::size_t amount_ = 0;
  };

  std::size_t of(const net::Origin& origin) const;
  std::size_t total() const { return total_; }

 private:
  std::map<net::Origin, std::size_t> by_origin_;
  std::size_t total_ = 0;
};

}  // namespace server
