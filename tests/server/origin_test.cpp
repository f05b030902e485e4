#include "server/net/origin.hpp"

#include <gtest/gtest.h>

namespace server {
namespace {

TEST(Origins, AnIpv4AddressIsItselfHoweverItArrives) {
  EXPECT_EQ(origin_of("192.0.2.7"), "192.0.2.7");
  EXPECT_EQ(origin_of("::ffff:192.0.2.7"), "192.0.2.7");
}

TEST(Origins, AnIpv6NetworkCountsAsOne) {
  EXPECT_EQ(origin_of("2001:db8:0:1:aaaa::7"), "2001:db8:0:1::/64");
  EXPECT_EQ(origin_of("2001:db8:0:2::7"), "2001:db8:0:2::/64");
  EXPECT_EQ(origin_of("fe80::7%eth0"), "fe80::/64");
}

}  // namespace
}  // namespace server
