#pragma once

#include <cstdint>

namespace client {

// An estimate with its 95% confidence interval.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

// So many games out of so many.
struct Share {
  std::int64_t count = 0;
  std::int64_t of = 0;

  Share& operator+=(Share other) {
    count += other.count;
    of += other.of;
    return *this;
  }
  friend Share operator-(Share whole, Share part) {
    return {whole.count - part.count, whole.of - part.of};
  }

  // Wilson's interval, which holds for few games and rare events too. No games: all of 0 to 1.
  Estimate estimate() const;

  friend bool operator==(Share, Share) = default;
};

// How far one rate lies above another that comes from other games, by Newcombe's method.
Estimate difference(Share one, Share other);

}  // namespace client
