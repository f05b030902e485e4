// A server whose disk is full.

#include <gmock/gmock.h>

#include "tests/client/table_for_two.hpp"

namespace client {
namespace {

using namespace std::chrono_literals;
using namespace invaders;
using testing::HasSubstr;
using testing::Optional;

class Pausing : public testing::Test, public TableForTwo {
 protected:
  // Somebody else's table is what fails to be saved.
  void fill_disk() {
    server.store.full = true;
    stranger_.start(host_as(Side::Invader));
  }
  void free_disk() {
    server.store.full = false;
    server.run_for(10s);
  }

 private:
  VirtualClient stranger_{server, "Cy"};
};

TEST_F(Pausing, NothingIsShownOrLostAndNoClockRuns) {
  HostRequest request = host_as(Side::Invader);
  request.settings.clock = wire::ClockRule::timed(1min, 0s);
  begin(request);
  server.store.full = true;
  choose(bob, Option::pick(Zone::Africa));
  const base::Duration left = bob.session().clocks()[1].left_at(server.now());
  server.run_for(1h);
  EXPECT_TRUE(ada.session().is_paused() && bob.session().is_paused());
  EXPECT_TRUE(bob.table().view.board.pieces.empty());
  EXPECT_EQ(bob.session().clocks()[1].left_at(server.now()), left);
  send(ada, Concede{});
  EXPECT_THAT(ada.session().take_notice(), Optional(HasSubstr("until the server is back")));

  free_disk();
  EXPECT_FALSE(ada.has_outcome());
  EXPECT_EQ(ada.table().view.board.pieces.count(), 1);
  EXPECT_TRUE(asked().is_asked());
}

TEST_F(Pausing, AnAnswerThatCrossedThePauseIsAskedForAgain) {
  bob.route->delay = 100ms;
  begin();
  fill_disk();
  choose(bob, Option::pick(Zone::Africa));
  EXPECT_FALSE(bob.is_asked());
  EXPECT_EQ(bob.session().take_notice(), std::nullopt);
  free_disk();
  choose(bob, Option::pick(Zone::Eurasia));
  play_out();
  EXPECT_EQ(verdict_of(bob), "verified");
}

TEST_F(Pausing, ALineLostMeanwhileIsDialledUntilItIsOver) {
  begin();
  fill_disk();
  wait();
  server.cut(*bob.route);
  server.run_for(5min);
  EXPECT_TRUE(bob.session().trouble());
  free_disk();
  EXPECT_TRUE(bob.is_asked());
}

TEST_F(Pausing, ATableThatWasBeingMadeBeginsAfterwards) {
  server.store.full = true;
  ada.start(solo_as(Side::Mankind));
  server.run_for(5min);
  EXPECT_TRUE(ada.session().is_paused());
  free_disk();
  EXPECT_TRUE(ada.is_asked());
  EXPECT_EQ(ada.session().take_notice(), std::nullopt);
}

TEST_F(Pausing, AReadyThatCrossedThePauseIsSaidAgain) {
  ada.route->delay = 100ms;
  ada.start(solo_as(Side::Mankind));
  server.run_for(450ms);
  ASSERT_TRUE(ada.session().seating());
  fill_disk();
  wait();
  free_disk();
  EXPECT_TRUE(ada.is_asked());
}

}  // namespace
}  // namespace client
