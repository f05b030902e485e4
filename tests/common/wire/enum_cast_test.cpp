#include "common/wire/enum_cast.hpp"

#include <gtest/gtest.h>

#include "common/wire/protocol.hpp"
#include "proto/session.pb.h"

namespace wire {
namespace {

TEST(EnumCast, TellsNamesApart) {
  static_assert(detail::is_same_name("TurnBegan", "Event_Kind_TURN_BEGAN"));
  static_assert(!detail::is_same_name("Turn", "Event_Kind_RETURN"));
  static_assert(!detail::is_same_name("TurnBegan", ""));
  static_assert(!detail::is_same_name("", "TURN_BEGAN"));
  EXPECT_EQ(to_proto<pb::Order>(Order::AlwaysAsk), pb::ALWAYS_ASK);
}

TEST(EnumCast, GivesNothingForAValueFromALaterVersion) {
  EXPECT_EQ(from_proto<Order>(pb::ALWAYS_ASK), Order::AlwaysAsk);
  EXPECT_EQ(from_proto<Order>(static_cast<pb::Order>(pb::Order_MAX + 1)), std::nullopt);
}

}  // namespace
}  // namespace wire
