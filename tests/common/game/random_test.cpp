#include "common/game/random.hpp"

#include <map>

#include <gtest/gtest.h>

namespace game {
namespace {

TEST(SecureRandom, IsChaCha20) {
  // The published key stream for a key and nonce of zeros: 76 b8 e0 ad ..., and in its second
  // block 9f 07 e7 be ...
  SecureRandom random(Seed{});
  EXPECT_EQ(random.next(), 0xade0b876U);
  for (int word = 1; word < 16; ++word) random.next();
  EXPECT_EQ(random.next(), 0xbee7079fU);
}

TEST(SecureRandom, FreshSeedsDiffer) { EXPECT_NE(fresh_seed(), fresh_seed()); }

TEST(FastRandom, IsSplitMix64) { EXPECT_EQ(FastRandom(0).next(), 0xe220a839U); }

TEST(Random, BelowRejectsTheDrawsThatWouldBiasIt) {
  // Of all 32-bit numbers, zero is the one too many for an even split into three.
  struct ZeroThenMax final : Random {
    std::uint32_t next() override { return std::exchange(value, UINT32_MAX); }
    std::uint32_t value = 0;
  } random;
  EXPECT_EQ(random.below(3), 2);
}

TEST(Random, EveryOrderIsEquallyLikely) {
  constexpr int kOrders = 24;
  constexpr int kEach = 2000;
  SecureRandom random(Seed{1});
  std::map<std::array<int, 4>, int> seen;
  for (int trial = 0; trial < kOrders * kEach; ++trial) {
    std::array cards{0, 1, 2, 3};
    random.shuffle(cards);
    ++seen[cards];
  }
  ASSERT_EQ(seen.size(), kOrders);
  double chi_squared = 0;
  for (const auto& [order, count] : seen) {
    chi_squared += 1.0 * (count - kEach) * (count - kEach) / kEach;
  }
  EXPECT_LT(chi_squared, 49.7);  // p = 0.001, with 23 degrees of freedom
}

}  // namespace
}  // namespace game
