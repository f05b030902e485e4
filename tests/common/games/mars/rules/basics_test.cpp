// Sections 1 and 2.

#include <fmt/format.h>

#include "common/games/mars/rules/seats.hpp"
#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

TEST(Basics, M1_1_TheBoardIsEightByEightFromTheBottomLeft) {
  EXPECT_EQ(kEverywhere.count(), 64);
  EXPECT_EQ(neighbour(at(1, 1), Direction::UpRight), at(2, 2));
  EXPECT_EQ(neighbour(at(1, 1), Direction::Left), std::nullopt);
  EXPECT_EQ(neighbour(at(1, 1), Direction::Down), std::nullopt);
  EXPECT_EQ(neighbour(at(8, 3), Direction::Right), std::nullopt);
  EXPECT_EQ(neighbour(at(3, 8), Direction::Up), std::nullopt);
}

TEST(Basics, M1_2_DistanceIsTheGreaterOfTheTwoDifferences) {
  EXPECT_EQ(distance(at(1, 1), at(4, 3)), 3);
  EXPECT_EQ(distance(at(7, 8), at(5, 2)), 6);
  EXPECT_EQ(distance(at(1, 8), at(8, 1)), 7);
}

TEST(Basics, M1_2_DistanceIgnoresWalls) {
  Table table({.figures = {{"Sergeant", at(1, 1)}, {"Trooper", at(3, 1)}},
               .solid = {right_of(at(1, 1)), right_of(at(1, 2)), right_of(at(1, 3))}});
  EXPECT_TRUE(table["Sergeant"].can_use(Skill::FollowMe));
}

TEST(Basics, M1_3_ASquareHoldsSixOfBothSidesTogether) {
  Table table({.figures = {{"Deke", at(1, 1)},
                           {"Trooper", at(2, 1), kReady, 3},
                           {"Grunt", at(2, 1), kReady, 3},
                           {"Trooper", at(1, 2), kReady, 5}}});
  EXPECT_FALSE(table["Deke"].can_move_to(at(2, 1)));
  EXPECT_TRUE(table["Deke"].can_move_to(at(1, 2)));
}

TEST(Basics, M1_4_EachDieThatReachesTheNumberIsASuccess) {
  LoadedDie die;
  die.faces = {1, 2, 3, 4, 5, 6, 7};
  EXPECT_EQ(roll_test(dice(7, 5), die).successes, 3);
}

TEST(Basics, M1_4_EightsAddDiceWithoutLimit) {
  LoadedDie die;
  die.faces.assign(50, 8);
  EXPECT_EQ(roll_test(dice(1, 6), die).successes, 50);
}

Layout two_teams() {
  return {.figures = {{"Trooper", at(1, 1), kReady, 4}, {"Grunt", at(4, 1), kReady, 4}},
          .hands = {"Sprint"},
          .teams = {{true, true}},
          .alone = true};
}

TEST(Basics, M1_5_PartnersOwnAlternateFiguresAndCaptainAlternateTurns) {
  Table table(two_teams());
  EXPECT_EQ(table.asking()->player, (Player{Humans, Partner::First}));
  EXPECT_THAT(table.humans.figures(Step::Select), ElementsAre("Trooper", "Trooper 3"));
  table.finishes_turn();
  table.finishes_turn();
  EXPECT_EQ(table.asking()->player, (Player{Humans, Partner::Second}));
  EXPECT_THAT(table.humans.figures(Step::Select), ElementsAre("Trooper 2", "Trooper 4"));
}

TEST(Basics, M1_5_PartnersShareAHand) {
  const Table table(two_teams());
  for (const Partner partner : {Partner::First, Partner::Second}) {
    EXPECT_THAT(view_of(table.state(), Player{Humans, partner}).hand,
                ElementsAre(card_named("Sprint")));
  }
  EXPECT_EQ(seat_count(table.field().setup), 4U);
}

TEST(Basics, M1_5_APartnerFinishesTheTurnOfACaptainWithNoFigureLeft) {
  Table table({.figures = {{"Trooper", at(1, 1), kReady, 2}}, .teams = {{false, true}}});
  table["Trooper"].stops();
  EXPECT_EQ(table.asking()->player, (Player{Humans, Partner::Second}));
  EXPECT_THAT(table.humans.figures(Step::Select), Contains("Trooper 2"));
}

TEST(Basics, M1_5_AFiguresOwnerDefendsIt) {
  Table table({.figures = {{"Trooper", at(1, 1)}, {"Grunt", at(2, 1)}}, .teams = {{true, false}}});
  table["Trooper"].moves_to(at(2, 1));
  EXPECT_EQ(table.asking(), (Ask{{Martians, Partner::Second}, Prompt::Defend}));
}

// Side, rank, Shoot, Fight, Survive, range, heroic points, and skills in the order of section 12.
std::string row_for(const Profile& profile) {
  constexpr auto kRanks = base::enum_names<Rank>("soldier", "hero", "civilian");
  const auto number = [](std::optional<Needs> needs) {
    return needs ? fmt::format("{}+", std::to_underlying(*needs)) : "-";
  };
  const std::optional<Gun>& gun = profile.gun;
  std::string row = fmt::format(
      "{}: {} {} {} {} {} {} {}", profile.name, kSideCodes[profile.side], kRanks[profile.rank],
      gun ? number(gun->needs) : "-", number(profile.fight), number(profile.survive),
      gun ? fmt::format("{}-{}", gun->shortest, gun->longest) : "-", profile.heroic_points);
  for (const Skill skill : profile.skills) row += fmt::format(" {}", kSkillCodes[skill]);
  return row;
}

TEST(Profiles, M2_1_AreTheRulebooks) {
  const Names printed = {
      "Commander: martians soldier 4+ 4+ 5+ 1-4 2 armour follow_me",
      "Freezer: martians soldier 4+ 6+ 6+ 1-6 0 armour freeze",
      "Grunt: martians soldier 4+ 5+ 6+ 1-4 0 armour",
      "Sergeant: humans soldier 4+ 4+ 5+ 1-6 2 brave follow_me",
      "Rocket: humans soldier 4+ 6+ 6+ 3-20 0 anti_tank brave armour_piercing",
      "HMG: humans soldier 5+ 5+ 6+ 1-12 0 covering_fire brave",
      "Trooper: humans soldier 5+ 4+ 6+ 1-6 0 brave",
      "Civilian: humans civilian - 6+ 6+ - 0 scared_civilian",
      "General Tor: martians hero - 3+ 5+ - 5 heavy_armour smite lord_of_battle",
      "Deke: humans hero 3+ 4+ 3+ 1-6 3",
      "Buddy: humans hero 5+ 3+ 4+ 1-3 3 smite star_crossed_lovers",
      "Brandi: humans hero 4+ 6+ 5+ 1-3 3 star_crossed_lovers",
      "Joe: humans hero - 3+ 5+ - 4 fixin_stuff",
      "Ashley: humans hero 4+ 6+ 5+ 1-4 4 natural_leader rapid_fire",
      "Eva: humans hero 3+ 4+ 5+ 1-3 4 authority",
      "Troy: humans hero 4+ 6+ 5+ 1-6 3 too_many_late_nights",
      "Phil: humans hero 4+ 6+ 5+ 1-4 4 klutz",
      "Edwyn: humans hero - 3+ 4+ - 5 armour smite dragon_slayer brave",
  };
  Names loaded;
  for (const Profile& profile : bundled_content()->profiles) loaded.push_back(row_for(profile));
  EXPECT_THAT(loaded, testing::UnorderedElementsAreArray(printed));
}

TEST(Profiles, M2_1_AFigureWithNoShootValueCannotShoot) {
  Table table({.figures = {{"Edwyn", at(1, 1)}, {"Grunt", at(2, 1)}}});
  EXPECT_THAT(table["Edwyn"].targets(), IsEmpty());
}

TEST(Profiles, M2_2_ASergeantSpendsHeroicPoints) {
  Table table({.figures = {{"Grunt", at(1, 1)}, {"Sergeant", at(2, 1)}}});
  table.rolls({7});
  table["Grunt"].shoots("Sergeant");
  table.finishes_turn();
  table["Sergeant"].buys_an_action();
  EXPECT_FALSE(table["Sergeant"].is_dead());
  EXPECT_EQ(table["Sergeant"].heroic_points(), 0);
}

TEST(Profiles, M2_2_ACommanderCountsAsASoldier) {
  Table table({.figures = {{"HMG", at(1, 1)}, {"Commander", at(4, 1)}}});
  table["HMG"].covers(at(4, 1)).stops();
  EXPECT_TRUE(table["Commander"].is_rattled());
}

}  // namespace
}  // namespace mars::test
