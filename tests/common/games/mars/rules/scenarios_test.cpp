// M15.0 to M15.10: each scenario's forces, scoring, counters and first turn.

#include <map>

#include "common/games/mars/rules/movement.hpp"
#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

using Tally = std::map<std::string, int>;

std::string zones_under(const Scenario& played, Squares squares) {
  std::string names;
  for (const Zone zone : ZoneSet::first(kZoneCodes.values.size())) {
    if (played.zones[zone].meets(squares)) (names += ' ') += kZoneCodes[zone];
  }
  return (squares - played.deployment_squares()).empty() ? names : " any square";
}

// Sets a scenario up, with Deke for a chosen hero, and counts who was offered which zones.
Tally deployment_of(int number) {
  Table table(NewGame{.scenario = number});
  const Position position = table.position();
  Tally tally;
  while (table.field().round == 0) {
    Team& team = table.team(table.asking()->player.side);
    if (team.prompt() != Prompt::Deploy) {
      team.chooses(team.options()[0]);
      continue;
    }
    const Squares offered = team.squares(Step::Point);
    const std::string& name = position.profile(next_to_deploy(position).value()).name;
    ++tally[name + " on" + zones_under(position.scenario, offered)];
    team.points_at(
        *std::ranges::min_element(offered, {}, [&](Square to) { return position.in(to).count(); }));
  }
  return tally;
}

Tally with_a_squad(Tally others) {
  others.insert(
      {{"Sergeant on blue", 1}, {"Rocket on blue", 1}, {"HMG on blue", 2}, {"Trooper on blue", 6}});
  return others;
}

// What is scored for shooting one figure of each profile that is fielded, where anything is.
Tally bounties_in(int number) {
  Tally tally;
  for (const Force& force : scenario(number).forces) {
    const std::string victim =
        (*bundled_content())[force.profile.value_or(profile_named("Deke"))].name;
    const std::string killer = force.side == Martians ? "Trooper" : "Grunt";
    Table table({.scenario = number,
                 .figures = {{killer, at(3, 4)}, {victim, at(5, 4), kMortal}},
                 .alone = true});
    table.rolls({7, 7, 7});
    table[killer].shoots(victim);
    EXPECT_THAT(table.events(Happened::Killed), SizeIs(1));
    EXPECT_EQ(table.team(force.side).points(), 0);
    if (const int points = table.team(enemy_of(force.side)).points()) tally[victim] = points;
  }
  return tally;
}

// How many counters there are, and who has the first turn.
std::pair<int, Side> opening_of(int number) {
  Table table(NewGame{.scenario = number});
  table.sets_up();
  if (table.humans.prompt() == Prompt::Authority) table.humans.is_done();
  return {table.field().counters.face_down.count(), table.turn().value()};
}

Squares exits_of(int number) {
  return kEverywhere.where([&](Square square) { return scenario(number).exit_points[square] > 0; });
}

TEST(Scenarios, M15_0_TheMartiansDeployFirst) {
  for (const int number : {2, 3, 4, 6, 7, 8, 9, 10}) {
    Table table(NewGame{.scenario = number});
    table.sets_up();
    const std::vector<SeenEvent> deployed = table.events(Happened::Deployed);
    EXPECT_TRUE(std::ranges::is_sorted(deployed, {}, &SeenEvent::side)) << number;
    EXPECT_EQ(deployed.at(0).side, Martians) << number;
  }
}

TEST(Scenarios, M15_0_EachCounterAfterASidesFirstScoresOne) {
  Table table({.scenario = 1,
               .figures = {{"Grunt", at(1, 1), kReady, 2}},
               .critters = {at(2, 1), at(3, 1), at(1, 2)}});
  table["Grunt"].moves_to(at(2, 1));
  EXPECT_EQ(table.martians.points(), 0);
  table["Grunt"].moves_to(at(3, 1));
  table["Grunt 2"].moves_to(at(1, 2));
  EXPECT_EQ(table.martians.points(), 2);
}

TEST(Scenarios, M15_1_TheInvadersAreHere) {
  EXPECT_EQ(deployment_of(1), (Tally{{"Grunt on red", 5}}));
  EXPECT_EQ(bounties_in(1), (Tally{{"Grunt", 1}, {"HMG", 1}, {"Trooper", 1}}));
  EXPECT_EQ(opening_of(1), std::pair(8, Humans));
}

TEST(Scenarios, M15_1_AKillInAFightScoresTwo) {
  for (const auto& [killer, victim] :
       {std::pair("Trooper", "Grunt"), {"Grunt", "Trooper"}, {"Grunt", "HMG"}}) {
    Table table({.scenario = 1, .figures = {{killer, at(1, 1)}, {victim, at(1, 1), kRattled}}});
    const Team& team = table.team(table.turn().value());
    table.rolls({7});
    table[killer].fights(victim);
    EXPECT_EQ(team.points(), 2) << victim;
  }
}

TEST(Scenarios, M15_2_FrontLine) {
  EXPECT_EQ(deployment_of(2), (Tally{{"Grunt on red", 6},
                                     {"Eva on blue", 1},
                                     {"Troy on blue", 1},
                                     {"Sergeant on green", 1},
                                     {"Trooper on green", 6}}));
  EXPECT_EQ(bounties_in(2), (Tally{{"Eva", 4}, {"Troy", 4}, {"Sergeant", 1}}));
  EXPECT_EQ(opening_of(2), std::pair(8, Martians));
}

TEST(Scenarios, M15_2_EvaAndTroyScoreTheNumberOfTheSquareThatTheyExitFrom) {
  ASSERT_THAT(exits_of(2), Not(IsEmpty()));
  for (const Square exit : exits_of(2)) {
    for (const char* hero : {"Eva", "Troy"}) {
      Table table({.scenario = 2, .figures = {{hero, exit}, {"Trooper", exit}}});
      EXPECT_FALSE(table["Trooper"].can(Step::Exit));
      table[hero].exits();
      EXPECT_EQ(table.humans.points(), scenario(2).exit_points[exit]);
    }
  }
}

TEST(Scenarios, M15_3_TooMany) {
  EXPECT_EQ(deployment_of(3), with_a_squad({{"Commander on red", 1},
                                            {"Freezer on red", 1},
                                            {"Grunt on red", 8},
                                            {"Deke on blue", 1}}));
  EXPECT_EQ(bounties_in(3),
            (Tally{{"Deke", 4}, {"Sergeant", 1}, {"Rocket", 1}, {"HMG", 1}, {"Commander", 2}}));
  EXPECT_EQ(opening_of(3), std::pair(8, Martians));
}

TEST(Scenarios, M15_3_GruntsAndFreezersTogetherScoreOneForEveryTwo) {
  for (const auto& [grunts, points] : {std::pair(1, 1), {2, 1}, {3, 2}}) {
    Table table({.scenario = 3,
                 .figures = {{"Deke", at(1, 1)},
                             {"Freezer", at(3, 1)},
                             {"Grunt", at(3, 1), kReady, grunts}},
                 .hands = {"Rooftop Marksman"}});
    table.rolls({7, 7});
    table.humans.plays("Rooftop Marksman").points_at(at(3, 1));
    EXPECT_EQ(table.humans.points(), points) << grunts;
  }
}

TEST(Scenarios, M15_4_Careful) {
  EXPECT_EQ(deployment_of(4), (Tally{{"Commander on A", 1},
                                     {"Grunt on A", 4},
                                     {"Commander on B", 1},
                                     {"Grunt on B", 4},
                                     {"Freezer on A B", 1},
                                     {"Ashley on blue", 1},
                                     {"Phil on blue", 1},
                                     {"HMG on blue", 2},
                                     {"Trooper on blue", 6}}));
  EXPECT_EQ(bounties_in(4), (Tally{{"Ashley", 4}, {"Phil", 4}}));
  EXPECT_EQ(opening_of(4), std::pair(8, Humans));
}

TEST(Scenarios, M15_4_ASoldierWhoExitsByTheBottomEdgeScoresThree) {
  ASSERT_THAT(exits_of(4), Not(IsEmpty()));
  for (const Square exit : exits_of(4)) {
    Table table({.scenario = 4, .figures = {{"Trooper", exit}, {"HMG", exit}}});
    table["Trooper"].exits();
    table["HMG"].exits();
    EXPECT_EQ(row_of(exit), 1);
    EXPECT_EQ(table.humans.points(), 6);
  }
}

TEST(Scenarios, M15_5_Chaos) {
  Table table(NewGame{.scenario = 5});
  table.sets_up();
  Tally fielded;
  for (const FigureId id : table.field().on_board()) ++fielded[table.position().profile(id).name];
  EXPECT_EQ(fielded,
            (Tally{{"Freezer", 2}, {"Grunt", 8}, {"Deke", 1}, {"HMG", 1}, {"Trooper", 6}}));
  EXPECT_THAT(scenario(5).awards, IsEmpty());
  EXPECT_EQ(opening_of(5).first, 0);
}

TEST(Scenarios, M15_5_ADieSaysWhoIsFirst) {
  for (const auto& [face, first] : {std::pair(4, Humans), {5, Martians}}) {
    Table table(NewGame{.scenario = 5});
    table.humans.is_done();
    table.martians.chooses({Step::Orient, 0});
    for (const Square square : Squares::first(18)) table.rolls({row_of(square), column_of(square)});
    table.rolls({face});
    table.sets_up();
    EXPECT_EQ(table.turn(), first);
  }
}

TEST(Scenarios, M15_6_RebelRaid) {
  EXPECT_EQ(deployment_of(6),
            with_a_squad({{"General Tor on red", 1}, {"Grunt on red", 6}, {"Deke on blue", 1}}));
  EXPECT_EQ(bounties_in(6), (Tally{{"General Tor", 8},
                                   {"Deke", 3},
                                   {"Sergeant", 1},
                                   {"Rocket", 1},
                                   {"HMG", 1},
                                   {"Trooper", 1}}));
  EXPECT_EQ(opening_of(6), std::pair(0, Humans));
}

TEST(Scenarios, M15_6_WhicheverHeroIsChosenIsWorthThree) {
  for (const char* hero : {"Joe", "Ashley", "Eva", "Troy", "Phil", "Edwyn"}) {
    Table table({.scenario = 6, .figures = {{"Grunt", at(1, 1)}, {hero, at(2, 1), kMortal}}});
    table.rolls({7, 7});
    table["Grunt"].shoots(hero);
    EXPECT_EQ(table.martians.points(), 3) << hero;
  }
}

TEST(Scenarios, M15_7_CollectCall) {
  EXPECT_EQ(deployment_of(7), with_a_squad({{"Grunt on violet", 2},
                                            {"Commander on red", 1},
                                            {"Freezer on red", 1},
                                            {"Grunt on red", 10},
                                            {"Joe on blue", 1}}));
  EXPECT_EQ(bounties_in(7), (Tally{{"Joe", 8}}));
  EXPECT_EQ(opening_of(7).first, 0);
}

TEST(Scenarios, M15_8_KeepWhatYouSteal) {
  EXPECT_EQ(deployment_of(8), with_a_squad({{"General Tor on red", 1},
                                            {"Grunt on red", 10},
                                            {"Freezer on red", 2},
                                            {"Buddy on violet", 1},
                                            {"Brandi on violet", 1}}));
  EXPECT_THAT(bounties_in(8),
              testing::AllOf(SizeIs(9), testing::Each(testing::Pair(testing::_, 1))));
  EXPECT_EQ(opening_of(8).first, 8);
}

TEST(Scenarios, M15_9_TakeThat) {
  EXPECT_EQ(deployment_of(9), (Tally{{"General Tor on red", 1},
                                     {"Grunt on red", 6},
                                     {"Edwyn on blue", 1},
                                     {"Sergeant on green", 1},
                                     {"HMG on green", 2},
                                     {"Trooper on green", 6}}));
  EXPECT_EQ(bounties_in(9),
            (Tally{{"General Tor", 3}, {"Edwyn", 4}, {"Sergeant", 1}, {"HMG", 1}, {"Trooper", 1}}));
  EXPECT_EQ(opening_of(9), std::pair(0, Humans));
}

TEST(Scenarios, M15_9_NoRedSquareMayBeLeftEmpty) {
  Table table(NewGame{.scenario = 9});
  while (table.field().round == 0) {
    Team& team = table.team(table.asking()->player.side);
    team.chooses(team.options()[0]);  // which piles them up wherever it may
  }
  EXPECT_EQ(table.position().held_by(Martians), scenario(9).zones[Zone::Red]);
}

TEST(Scenarios, M15_10_CivilResistance) {
  Tally forces = with_a_squad({{"General Tor on A B C D", 1},
                               {"Commander on A B C D", 2},
                               {"Freezer on A B C D", 2},
                               {"Grunt on A B C D", 16}});
  for (const std::string hero :
       {"Deke", "Buddy", "Brandi", "Joe", "Ashley", "Eva", "Troy", "Phil", "Edwyn"}) {
    forces[hero + " on blue"] = 1;
  }
  EXPECT_EQ(deployment_of(10), forces);
  EXPECT_THAT(bounties_in(10), IsEmpty());
  EXPECT_EQ(opening_of(10), std::pair(0, Humans));
}

TEST(Scenarios, M15_17_TheHumansBeginTheSeventhAndTheMartiansTheEighth) {
  EXPECT_EQ(opening_of(7).second, Humans);
  EXPECT_EQ(opening_of(8).second, Martians);
}

}  // namespace
}  // namespace mars::test
