#include "client/core/best_result.hpp"

#include <gtest/gtest.h>

namespace client {
namespace {

History::Match against(const std::string& name, bool is_bot, const std::string& winner,
                       int rounds) {
  return {.game = "mars",
          .players = {{"humans", "Ada"}, {"martians", name, is_bot}},
          .own = "humans",
          .outcome = {.winner = winner, .rounds = rounds}};
}

std::string best_of(std::vector<History::Match> matches) {
  return best_result({std::move(matches)},
                     [](const History::Match& it) { return it.game == "mars"; })
      .text;
}

TEST(BestResult, IsAgainstTheStrongestAndThenTheShortest) {
  const History::Match loss = against("hard", true, "martians", 2);
  const History::Match easy = against("easy", true, "humans", 2);
  const History::Match slow = against("normal", true, "humans", 6);
  const History::Match quick = against("normal", true, "humans", 4);
  EXPECT_EQ(best_of({loss, loss}), "No win in 2 games");
  EXPECT_EQ(best_of({loss, easy, slow, quick}), "Beat Normal in round 4");
  EXPECT_EQ(best_of({quick, against("Bob", false, "humans", 9)}), "Beat Bob in round 9");
}

TEST(BestResult, LeavesOutOtherGamesAndOtherPeoples) {
  History::Match watched = against("easy", true, "humans", 2);
  History::Match other = watched;
  watched.own.reset();
  other.game = "invaders";
  EXPECT_EQ(best_of({watched, other}), "Not played yet");
}

}  // namespace
}  // namespace client
