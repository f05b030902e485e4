#include "client/games/aliens/model/march.hpp"

#include <gmock/gmock.h>

#include "tests/common/games/aliens/rules/table.hpp"

namespace aliens::test {
namespace {

// Until the player is wanted.
void let_march(const client::March& march, Table& table) {
  while (table.prompt()) {
    const std::optional<Option> answer =
        march.answer(table.position(), brief(table.content(), table.state().board));
    if (!answer) return;
    table.chooses(*answer);
  }
}

client::March sent(Table& table, Name character, Name square) {
  client::March march;
  march.send(table.position(), table[character].activates().id(), at(square));
  return march;
}

TEST(March, OneOrderWalksTheHeroAndThenTheGruntsForARound) {
  Table table({.map = {"F U H . . . . . . . . . . . . ."}, .heroes = {"Hicks"}, .rounds = 2});
  const client::March march = sent(table, "Hicks", "P1");
  let_march(march, table);
  EXPECT_EQ(table["Hicks"].square(), "K1");
  EXPECT_EQ(table["Hudson"].square(), "H1");
  EXPECT_EQ(table["Frost"].square(), "G1");
  EXPECT_EQ(table.field().round, 2);
  EXPECT_EQ(march.goal_for(table.position(), table["Hicks"].id()), at("P1"));
}

TEST(March, AGoalThatWasNotTakenUpInTheNextRoundIsForgotten) {
  Table table({.map = {"H . . . . . . . . . . . . . . ."}, .rounds = 3});
  const client::March march = sent(table, "Hicks", "P1");
  let_march(march, table);
  ASSERT_TRUE(march.goal_for(table.position(), table["Hicks"].id()));
  table["Hicks"].stops();
  ASSERT_EQ(table.field().round, 3);
  EXPECT_FALSE(march.goal_for(table.position(), table["Hicks"].id()));
}

TEST(March, GruntsThatAreNotToFollowWaitForThePlayer) {
  Table table({.map = {"F U H . . . . . . . . . . . . ."}, .heroes = {"Hicks"}});
  client::March march = sent(table, "Hicks", "P1");
  march.grunts_follow = false;
  let_march(march, table);
  EXPECT_EQ(table.prompt(), Prompt::Activate);
  EXPECT_EQ(table["Hudson"].square(), "B1");
}

TEST(March, StopsWhenAnAlienIsSpotted) {
  Table table({.map = {"F H . .:. . . . . . . . x"}, .heroes = {"Hicks"}});
  const client::March march = sent(table, "Hicks", "K1");
  let_march(march, table);
  EXPECT_EQ(table["Hicks"].square(), "D1");
  EXPECT_EQ(table["Hicks"].actions(), 1);
  EXPECT_EQ(table["Frost"].square(), "A1");
}

TEST(March, NeverWalksIntoTheArcOfASentryGunOrOutUnasked) {
  Table arc({.map = {"H . > . . . . . ."}});
  client::March march = sent(arc, "Hicks", "I1");
  let_march(march, arc);
  EXPECT_EQ(arc["Hicks"].square(), "C1");
  EXPECT_FALSE(client::March::can_set_out(arc.position(), brief(arc.content(), arc.state().board),
                                          arc["Hicks"].id(), at("I1")));

  Table exit({.map = {"H . . . . . X ."}, .goals = {.evacuate = 1}});
  march = sent(exit, "Hicks", "H1");
  let_march(march, exit);
  EXPECT_EQ(exit["Hicks"].status(), Status::OnBoard);
}

TEST(March, EndsTheRoundOnTheRouteThatWasShown) {
  const std::string row = ". . . . . . . . . . . . . . . .";
  for (const char* goal : {"P1", "P2", "P3"}) {
    Table table({.map = {row, "", "H . . . . . . . . . . . . . . .", "", row},
                 .heroes = {"Hicks"},
                 .rounds = 2});
    const client::March march = sent(table, "Hicks", goal);
    const std::vector route = client::March::route(table.position(), at("A2"), at(goal));
    const int steps = client::March::steps_in_hand(table.position());
    let_march(march, table);
    EXPECT_EQ(at(table["Hicks"].square()), route.at(static_cast<std::size_t>(steps - 1))) << goal;
  }
}

TEST(March, LeavesToThePlayerAGruntThatTheyHaveMovedByHand) {
  Table table({.map = {". . F H . . . . . . . . . . . .", "a o o o o o o o o o o o o o o o"},
               .heroes = {"Hicks"},
               .kits = {{"Frost", {"Rifle"}}}});
  client::March march = sent(table, "Hicks", "P1");
  let_march(march, table);
  ASSERT_TRUE(table["Frost"].is_asked(Prompt::Act));
  march.take_over(table["Frost"].id());
  table.rolls({1})["Frost"].shoots('a');
  let_march(march, table);
  EXPECT_EQ(table["Frost"].square(), "C1");
}

}  // namespace
}  // namespace aliens::test
