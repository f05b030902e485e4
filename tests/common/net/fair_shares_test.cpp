#include "common/net/fair_shares.hpp"

#include <deque>

#include <gmock/gmock.h>

namespace net {
namespace {

class Sharing : public testing::Test {
 protected:
  FairShares::Member& connect(const std::string& address, const std::string& name = "") {
    return members.emplace_back(shares, Origin::of(address), FairShares::Socket::Counted,
                                [this, name] { dropped.push_back(name); });
  }
  int rounds_until(const std::function<bool()>& holds) {
    int rounds = 0;
    for (; !holds() && !posted.empty(); ++rounds) {
      for (const FairShares::Task& task : std::exchange(posted, {})) task();
    }
    return rounds;
  }

  std::vector<FairShares::Task> posted;
  FairShares shares{[this](FairShares::Task task) { posted.push_back(std::move(task)); }};
  std::deque<FairShares::Member> members;
  std::vector<std::string> dropped;
};

TEST_F(Sharing, AnAddressWaitsARoundForEachQuantumThatItUsed) {
  connect("192.0.2.1").charge(5 * FairShares::kQuantum);
  FairShares::Member& neighbour = connect("192.0.2.1");
  EXPECT_FALSE(neighbour.has_turn());
  EXPECT_TRUE(connect("192.0.2.2").has_turn());
  bool has_run = false;
  neighbour.await_turn([&] { has_run = true; });
  EXPECT_EQ(rounds_until([&] { return has_run; }), 5);
  EXPECT_THAT(posted, testing::IsEmpty());
}

TEST_F(Sharing, ManyConnectionsGetNoMoreTimeThanOne) {
  int served = 0;
  connect("2001:db8::1").charge(FairShares::kQuantum);
  for (int count = 0; count < 10; ++count) {
    FairShares::Member& member = connect("2001:db8::" + std::to_string(count));
    member.await_turn([&] {
      ++served;
      member.charge(FairShares::kQuantum / 2);
    });
  }
  EXPECT_EQ(rounds_until([&] { return served == 10; }), 5);
}

TEST_F(Sharing, NewConnectionsWaitForEachOtherAndKeepNoOldOneWaiting) {
  FairShares::Member& first = connect("192.0.2.1");
  FairShares::Member& second = connect("192.0.2.2");
  first.set_new(true);
  second.set_new(true);
  first.charge(2 * FairShares::kQuantum);
  EXPECT_FALSE(second.has_turn());
  EXPECT_TRUE(connect("192.0.2.2").has_turn());
  bool has_run = false;
  second.await_turn([&] { has_run = true; });
  EXPECT_EQ(rounds_until([&] { return has_run; }), 2);
}

TEST_F(Sharing, DiallingAgainCancelsNoDebt) {
  connect("192.0.2.1").charge(3 * FairShares::kQuantum);
  members.clear();
  EXPECT_FALSE(connect("192.0.2.1").has_turn());
}

TEST_F(Sharing, AnAddressPastItsBuffersLosesItsLargestConnection) {
  shares.set_limits({.buffered_bytes_per_address = 100});
  connect("192.0.2.2", "other").set_buffered(90);
  connect("192.0.2.1", "large").set_buffered(70);
  connect("192.0.2.1", "small").set_buffered(40);
  EXPECT_THAT(dropped, testing::ElementsAre("large"));
  EXPECT_EQ(shares.counts().buffered_bytes, 130);
}

TEST_F(Sharing, PastTheTotalItIsTheLargestAddressThatLosesOne) {
  shares.set_limits({.buffered_bytes = 100});
  connect("192.0.2.1", "first").set_buffered(30);
  connect("192.0.2.1", "second").set_buffered(35);
  connect("192.0.2.2", "other").set_buffered(40);
  EXPECT_THAT(dropped, testing::ElementsAre("second"));
}

TEST_F(Sharing, AConnectionMadeForAnAddressUsesItsBuffersButNoneOfItsSockets) {
  shares.set_limits({.sockets_per_address = 1, .buffered_bytes_per_address = 100});
  FairShares::Member upstream(shares, Origin::of("192.0.2.1"), FairShares::Socket::Uncounted,
                              [this] { dropped.emplace_back("upstream"); });
  EXPECT_TRUE(shares.accepts(Origin::of("192.0.2.1")));
  upstream.set_buffered(70);
  connect("192.0.2.1").set_buffered(40);
  EXPECT_THAT(dropped, testing::ElementsAre("upstream"));
}

TEST_F(Sharing, ARelayedConnectionCountsAsItsClients) {
  shares.set_limits({.sockets = 2, .sockets_per_address = 1});
  FairShares::Member& relayed = connect("10.0.0.2");
  EXPECT_FALSE(shares.accepts(Origin::of("10.0.0.2")));
  relayed.move_to(Origin::of("192.0.2.1"));
  EXPECT_TRUE(shares.accepts(Origin::of("10.0.0.2")));
  EXPECT_FALSE(shares.accepts(Origin::of("192.0.2.1")));
  connect("10.0.0.2");
  EXPECT_FALSE(shares.accepts(Origin::of("192.0.2.3")));
}

}  // namespace
}  // namespace net
