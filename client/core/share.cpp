#include "client/core/share.hpp"

#include <algorithm>
#include <cmath>

namespace client {

Estimate Share::estimate() const {
  if (of == 0) return {.high = 1};
  constexpr double kZ = 1.959964;
  const auto games = static_cast<double>(of);
  const double rate = static_cast<double>(count) / games;
  const double weight = kZ * kZ / games;
  const double centre = (rate + weight / 2) / (1 + weight);
  const double reach = kZ * std::sqrt((rate * (1 - rate) + weight / 4) / games) / (1 + weight);
  return {rate, std::clamp(centre - reach, 0.0, rate), std::clamp(centre + reach, rate, 1.0)};
}

Estimate difference(Share one, Share other) {
  const Estimate a = one.estimate();
  const Estimate b = other.estimate();
  const double value = a.value - b.value;
  return {value, value - std::hypot(a.value - a.low, b.high - b.value),
          value + std::hypot(a.high - a.value, b.value - b.low)};
}

}  // namespace client
