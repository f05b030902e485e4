#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <utility>

#include "common/base/invariant.hpp"

namespace game {

// The only source of chance in a game. Everything here gives the same numbers on every platform,
// which the standard library's distributions and std::shuffle do not.
class Random {
 public:
  virtual ~Random() = default;

  virtual std::uint32_t next() = 0;

  // Uniform in [0, bound). The bound is at least 1 and fits 32 bits.
  std::size_t below(std::size_t bound) {
    base::invariant(bound >= 1 && bound <= UINT32_MAX);
    // Lemire's method: scale by multiplying, and reject the few products that would bias it.
    const auto range = static_cast<std::uint32_t>(bound);
    for (;;) {
      const std::uint64_t product = std::uint64_t{next()} * range;
      const auto fraction = static_cast<std::uint32_t>(product);
      if (fraction >= range || fraction >= -range % range) return product >> 32U;
    }
  }

  template <std::ranges::random_access_range Range>
  void shuffle(Range& items) {
    for (std::size_t left = std::ranges::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }
};

// SplitMix64, for search, simulation and tests.
class FastRandom final : public Random {
 public:
  explicit FastRandom(std::uint64_t seed) : state_(seed) {}

  std::uint32_t next() override { return static_cast<std::uint32_t>(next64() >> 32U); }
  // A generator of its own for a part of the work, so that the parts do not disturb each other.
  FastRandom fork() { return FastRandom(next64()); }

 private:
  std::uint64_t next64() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
  }

  std::uint64_t state_;
};

using Seed = std::array<std::uint8_t, 32>;

// From the operating system.
Seed fresh_seed();

// A ChaCha20 stream, for live matches: open discard piles would give a weaker generator away.
class SecureRandom final : public Random {
 public:
  explicit SecureRandom(const Seed& seed = fresh_seed());

  std::uint32_t next() override;

 private:
  Seed key_;
  std::uint64_t blocks_made_ = 0;
  std::array<std::uint8_t, 64> block_{};
  std::size_t bytes_used_ = block_.size();
};

}  // namespace game
