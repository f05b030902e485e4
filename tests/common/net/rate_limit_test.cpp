#include "common/net/rate_limit.hpp"

#include <gtest/gtest.h>

namespace net {
namespace {

using namespace std::chrono_literals;

constexpr Rate kRate{.messages_per_second = 10, .burst = 3};
constexpr Clock::time_point kStart(1h);

TEST(RateLimit, LetsABurstThroughAndThenPaces) {
  RateLimit limit(kRate);
  for (int message = 0; message < 3; ++message) EXPECT_EQ(limit.charge(1, kStart), 0ms);
  EXPECT_EQ(limit.charge(1, kStart), 100ms);
  EXPECT_EQ(limit.charge(1, kStart + 100ms), 100ms);
}

TEST(RateLimit, RestEarnsNoMoreThanOneBurst) {
  RateLimit limit(kRate);
  limit.charge(1, kStart);
  for (int message = 0; message < 3; ++message) EXPECT_EQ(limit.charge(1, kStart + 1h), 0ms);
  EXPECT_EQ(limit.charge(1, kStart + 1h), 100ms);
}

TEST(RateLimit, ALargeMessageCountsAsMany) {
  EXPECT_EQ(RateLimit(kRate).charge(12 * RateLimit::kBytesPerMessage, kStart), 1s);
}

}  // namespace
}  // namespace net
