// The worked examples.

#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

TEST(Examples, E1_EightsAddDice) {
  LoadedDie die;
  die.faces = {4, 5, 8, 8, 2};
  const Roll roll = roll_test(dice(3, 5), die);
  EXPECT_THAT(roll.faces, ElementsAre(4, 5, 8, 8, 2));
  EXPECT_EQ(roll.successes, 3);
}

TEST(Examples, E2_ARocketHasAMinimumRange) {
  Table table({.figures = {{"Rocket", at(1, 1)}, {"Grunt", at(3, 1)}, {"Freezer", at(1, 4)}}});
  EXPECT_THAT(table["Rocket"].targets(), ElementsAre("Freezer"));
}

TEST(Examples, E3_AGruntShootsAtDistanceThree) {
  Table table({.figures = {{"Grunt", at(1, 1)}, {"Trooper", at(4, 1)}}});
  EXPECT_EQ(distance(at(1, 1), at(4, 1)), 3);
  EXPECT_THAT(table["Grunt"].targets(), ElementsAre("Trooper"));
}

TEST(Examples, E4_FourTargetsInThreeKindsOfView) {
  const Layout layout{.figures = {{"Trooper", at(4, 4)},
                                  {"Grunt", at(1, 4)},
                                  {"Grunt", at(4, 7)},
                                  {"Grunt", at(7, 4)},
                                  {"Grunt", at(4, 1)}},
                      .solid = {above(at(4, 5))},
                      .low = {right_of(at(1, 4))},
                      .scenery = {at(6, 4)}};
  const auto dice_at = [&](Name target) { return Table(layout)["Trooper"].shoots(target).pool(); };
  EXPECT_EQ(dice_at("Grunt"), dice(3, 5));
  EXPECT_EQ(dice_at("Grunt 3"), dice(3, 5));
  EXPECT_EQ(dice_at("Grunt 4"), dice(4, 5));
  EXPECT_THAT(Table(layout)["Trooper"].targets(), Not(Contains("Grunt 2")));
}

TEST(Examples, E5_ACardOfFiveDice) {
  Table table({.figures = {{"Grunt", at(1, 1)}, {"Trooper", at(4, 1)}},
               .hands = {"Shrink Ray"},
               .amend = with_effect("Shrink Ray", Strike{Accuracy::Aimed, {}, 5, Needs{5}})});
  table.rolls({1, 4, 5, 6, 7});
  table.martians.plays("Shrink Ray").points_at(at(4, 1));
  EXPECT_EQ(table.events(Happened::Struck).at(0).roll.successes, 3);
  EXPECT_EQ(table["Trooper"].pool(), dice(3, 6));
}

TEST(Examples, E6_ARandomSquare) {
  LoadedDie die;
  die.faces = {5, 6};
  EXPECT_EQ(roll_square(die), at(6, 5));
}

TEST(Examples, E7_ARandomEdgeSquare) {
  LoadedDie die;
  die.faces = {7, 6};
  EXPECT_EQ(roll_edge_square(die).square, at(6, 8));
}

TEST(Examples, E8_AScatterOfTwo) {
  Table table({.figures = {{"Grunt", at(1, 1)}, {"Trooper", at(4, 4)}},
               .hands = {"Tractor Beam"},
               .amend = with_effect("Tractor Beam", Fling{2})});
  table.rolls({3});
  table.martians.plays("Tractor Beam").on("Trooper");
  EXPECT_EQ(table["Trooper"].square(), at(6, 6));
}

bool lives_rattled_after_three_successes(Name target, const std::vector<int>& survival) {
  Table table({.figures = {{"Trooper", at(1, 1)}, {target, at(4, 1), kMortal}}});
  table.rolls({7, 7, 7, 2});
  table.rolls(survival);
  table["Trooper"].shoots(target);
  return !table[target].is_dead() && table[target].is_rattled();
}

TEST(Examples, E9_Armour) { EXPECT_TRUE(lives_rattled_after_three_successes("Grunt", {7, 7, 2})); }

TEST(Examples, E10_HeavyArmour) {
  EXPECT_TRUE(lives_rattled_after_three_successes("General Tor", {7, 2, 2}));
  EXPECT_TRUE(lives_rattled_after_three_successes("General Tor", {7, 7, 2}));
}

TEST(Examples, E11_ThereAreNoHalfPoints) {
  Table table({.scenario = 3, .figures = {{"Trooper", at(1, 1)}, {"Grunt", at(4, 1)}}});
  table.rolls({7, 7});
  table["Trooper"].shoots("Grunt");
  EXPECT_TRUE(table["Grunt"].is_dead());
  EXPECT_EQ(table.humans.points(), 0);
}

TEST(Examples, E12_AForceIsCountedInFigures) {
  Table table({.figures = {{"Deke", at(1, 1)},
                           {"Trooper", at(2, 1), kReady, 6},
                           {"Trooper", at(3, 1)},
                           {"HMG", at(3, 1)},
                           {"Rocket", at(3, 1)},
                           {"Sergeant", at(3, 1)},
                           {"Grunt", at(8, 8)}},
               .alone = true});
  table.finishes_round();
  const std::vector<SeenEvent> activations = table.events(Happened::Activated);
  EXPECT_EQ(std::ranges::count(activations, Humans, &SeenEvent::side), 11);
}

TEST(Examples, E13_StepsAndSightRoundACorner) {
  const auto step_and_sight = [](const std::vector<Spot>& solid) {
    Table table({.figures = {{"Trooper", at(1, 1), kRattled}}, .solid = solid});
    return std::pair(table["Trooper"].stands_up().can_move_to(at(2, 2)),
                     table.position().sight(at(1, 1), at(2, 2)));
  };
  EXPECT_EQ(step_and_sight({right_of(at(1, 1)), above(at(1, 1))}),
            std::pair(false, Sight::Blocked));
  EXPECT_EQ(step_and_sight({right_of(at(1, 1))}), std::pair(true, Sight::Partial));
  EXPECT_EQ(step_and_sight({above(at(1, 1))}), std::pair(true, Sight::Partial));
  EXPECT_EQ(step_and_sight({}), std::pair(true, Sight::Clear));
}

TEST(Examples, E14_SightAlongARow) {
  const auto sight_in = [](const Layout& layout) {
    return Table(layout).position().sight(at(1, 1), at(4, 1));
  };
  const Placed trooper{"Trooper", at(1, 1)};
  EXPECT_EQ(sight_in({.figures = {trooper}, .solid = {right_of(at(2, 1))}}), Sight::Blocked);
  EXPECT_EQ(sight_in({.figures = {trooper}, .low = {right_of(at(2, 1))}}), Sight::Partial);
  EXPECT_EQ(sight_in({.figures = {trooper, {"HMG", at(3, 1)}}}), Sight::Partial);
}

}  // namespace
}  // namespace mars::test
