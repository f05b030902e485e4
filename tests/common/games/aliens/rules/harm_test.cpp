// A7.7 to A7.10.

#include "tests/common/games/aliens/rules/table.hpp"

namespace aliens::test {
namespace {

enum class Fate : std::uint8_t { HitsBack, Safe, Down, Killed };

// Hicks has Defense 6 and Melee 2.
Fate fate_of_hicks(int die, int tokens = 0) {
  Table table({.map = {"H a"}, .tokens = {{'a', tokens}}});
  table.rolls({die}).finishes_round();
  if (table["Hicks"].status() == Status::Killed) return Fate::Killed;
  if (table["Hicks"].is_down()) return Fate::Down;
  return table['a'].is_gone || table['a'].tokens < tokens ? Fate::HitsBack : Fate::Safe;
}

TEST(AlienAttack, A7_7_TenKillsOverDefenseKnocksDownAndMeleeOrLessHitsBack) {
  EXPECT_EQ(fate_of_hicks(10), Fate::Killed);
  EXPECT_EQ(fate_of_hicks(9), Fate::Down);
  EXPECT_EQ(fate_of_hicks(7), Fate::Down);
  EXPECT_EQ(fate_of_hicks(6), Fate::Safe);
  EXPECT_EQ(fate_of_hicks(3), Fate::Safe);
  EXPECT_EQ(fate_of_hicks(2), Fate::HitsBack);
}

TEST(AlienAttack, A7_7_EachTokenAddsOneToTheRoll) {
  EXPECT_EQ(fate_of_hicks(8, 3), Fate::Killed);
  EXPECT_EQ(fate_of_hicks(6, 1), Fate::Down);
  EXPECT_EQ(fate_of_hicks(2, 1), Fate::Safe);
  EXPECT_EQ(fate_of_hicks(1, 1), Fate::HitsBack);
}

TEST(AlienAttack, A7_7_NoArmourSavesATen) {
  Table table(
      {.map = {"H a"}, .kits = {{"Hicks", {"Vest", "Vest"}}}, .amend = [](Content& content) {
         for (Character& each : content.characters) each.hero.stats[Stat::Defense] = 9;
       }});
  EXPECT_EQ(table.rolls({10}).finishes_round()["Hicks"].status(), Status::Killed);
}

TEST(KnockedDown, A7_8_ItTakesNoActionsButRunsItsOtherSteps) {
  Table table({.map = {"H . o a"},
               .kits = {{"Hicks", {"Rifle", "Radio"}}},
               .down = {"Hicks"},
               .hand = {"Vest", "Search", "Hurry", "Fire", "Sprint"},
               .amend = with_abilities("Hicks", {{.effect{.verb = Verb::Aim}}})});
  EXPECT_EQ(table["Hicks"].dial(), 7);
  EXPECT_TRUE(table["Hicks"].can_equip("Vest"));
  for (const Do kind : {Do::Move, Do::Attack, Do::Aim, Do::Rest, Do::Use, Do::Play}) {
    EXPECT_FALSE(table["Hicks"].can(kind)) << int{small(kind)};
  }
}

TEST(KnockedDown, A7_8_ItDrawsAndStopsAliensButNeitherFiresNorIsAttacked) {
  Table table({.map = {"b . H a", "- - - -", "F"}, .kits = {{"Hicks", {"Rifle"}}}});
  table.rolls({7})["Hicks"].stops();
  table["Frost"].stops();
  EXPECT_EQ(table.result(), Ending::TimeUp);
  EXPECT_EQ(table['b'].square, "B1");
  EXPECT_EQ(table.which(Happened::Struck), "a");
}

TEST(KnockedDown, A7_8_ItBlocksSightAndSpots) {
  Table table({.map = {"H F .:. . x"}, .down = {"Frost"}});
  EXPECT_FALSE(table["Hicks"].sees("C1"));
  table["Hicks"].moves_to("C1");
  EXPECT_EQ(table['x'].breed, Breed::Alien);

  const Table alone({.map = {"H|F . x"}, .down = {"Frost"}});
  EXPECT_EQ(alone['x'].breed, Breed::Alien);
}

TEST(Capture, A7_9_WithNoAlienBesideItACharacterStandsUpAsThePhaseStarts) {
  Table table({.map = {"H|F . a"}, .down = {"Frost"}});
  table.finishes_round();
  EXPECT_EQ(table.order_of({Happened::StoodUp, Happened::Struck}),
            (Story{Happened::StoodUp, Happened::Struck}));
}

TEST(Capture, A7_9_OtherwiseOneAlienCarriesItOffWithAllItsTokens) {
  Table table({.map = {"H|F a"}, .down = {"Frost"}, .tokens = {{'a', 3}}});
  table.finishes_round();
  EXPECT_EQ(table["Frost"].status(), Status::Captured);
  EXPECT_TRUE(table.field().present.empty());
}

TEST(Capture, A7_9_OneAlienTakesOnlyTheFirstOfTwo) {
  Table table({.map = {"H|. U", "#|F a"}, .down = {"Frost", "Hudson"}});
  table.finishes_round();
  EXPECT_EQ(table.who(Happened::Captured), Names{"Hudson"});
  EXPECT_EQ(table.who(Happened::StoodUp), Names{"Frost"});
}

TEST(Capture, A7_9_ThereIsALastChanceToPlayACard) {
  Table table({.map = {"H|F a"}, .down = {"Frost"}, .hand = {"Get up"}});
  table.waits_for(Prompt::Window).plays("Get up", "Frost");
  EXPECT_EQ(table["Frost"].status(), Status::OnBoard);
}

TEST(Losses, A7_10_AHerosPlayerDiscardsEverythingAndMustTakeAGrunt) {
  for (const Names& down : {Names{}, Names{"Hicks"}}) {
    Table table({.map = {"F U N|H a"},
                 .heroes = {"Hicks"},
                 .kits = {{"Hicks", {"Rifle"}}, {"Frost", {"Vest"}}},
                 .down = down,
                 .hand = {"Junk", "Junk"},
                 .dice = down.empty() ? std::vector<Die>{10} : std::vector<Die>{}});
    table.waits_for(Prompt::Promote);
    EXPECT_EQ(table.discards(), (Names{"Junk", "Junk", "Rifle"}));
    EXPECT_EQ(table.candidates(), (Names{"Frost", "Hudson"}));
    EXPECT_FALSE(table.offers(Do::Done));
    table.picks("Frost");
    EXPECT_EQ(table["Frost"].stat(Stat::Aim), 6);
    EXPECT_EQ(table["Frost"].dial(), 5);
    EXPECT_EQ(table["Frost"].kit(), Names{"Vest"});
  }
}

TEST(Losses, A7_10_NewtIsTakenIfSheIsTheLastGrunt) {
  Table table({.map = {"H a|N"}});
  EXPECT_EQ(table.rolls({10}).finishes_round()["Newt"].player(), 0);
}

TEST(Losses, A7_10_TakingRipleyBringsNewt) {
  Table table({.map = {"H a|N R"}});
  table.rolls({10}).finishes_round();
  EXPECT_EQ(table.who(Happened::HeroChosen), (Names{"Ripley", "Newt"}));
}

TEST(Losses, A7_10_WithNoGruntLeftThePlayerIsOutAndAnotherLeads) {
  Table table({.map = {"H a|U"}, .heroes = {"Hicks", "Hudson"}, .rounds = 2});
  table.rolls({10}).finishes_round();
  EXPECT_EQ(table.seats(Happened::Eliminated), Numbers{0});
  EXPECT_EQ(table.position().leader(), Seat{1});
  table.finishes_round();
  EXPECT_EQ(table.seats(Happened::TurnBegan), (Numbers{0, 1, 1}));
}

TEST(Losses, A7_10_ANewHeroActivatesOnlyIfItHasNotYet) {
  for (const std::string heir : {"Frost", "Vasquez"}) {
    Table table({.map = {"U . <|H F V"}, .heroes = {"Hicks", "Hudson"}});
    table["Hicks"].stops();
    table["Frost"].stops();
    table.is_done().rolls({1, 1});
    table["Hudson"].moves_to("B1");
    table.picks(heir).finishes_round();
    EXPECT_EQ(table.who(Happened::Activated), (Names{"Hicks", "Frost", "Hudson", "Vasquez"}));
    EXPECT_EQ(table.seats(Happened::Activated).back(), heir == "Vasquez" ? 1 : 0);
  }
}

TEST(Losses, A7_10_ALostGruntOrNewtCostsOnlyTheCardsThatItCarried) {
  for (const auto& [name, map] : {std::pair{"Frost", "R|F a"}, std::pair{"Newt", "R|N a"}}) {
    Table table({.map = {map}, .kits = {{name, {"Vest"}}}, .hand = {"Junk"}});
    table.rolls({10}).finishes_round();
    EXPECT_EQ(table.discards(), Names{"Vest"});
    EXPECT_EQ(table.hand(), Names{"Junk"});
  }
}

TEST(Losses, A7_10_WithoutRipleyNewtIsAGruntAgain) {
  Table table({.map = {"R a|N F"}, .hand = {"Junk"}});
  table.rolls({10}).finishes_round();
  EXPECT_EQ(table["Newt"].player(), std::nullopt);
  EXPECT_EQ(table["Frost"].player(), 0);
  EXPECT_EQ(table.discards(), Names{"Junk"});
}

}  // namespace
}  // namespace aliens::test
