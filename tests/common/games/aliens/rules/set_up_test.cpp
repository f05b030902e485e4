// Sections A1 and A2.

#include "tests/common/games/aliens/rules/table.hpp"

namespace aliens::test {
namespace {

int copies_in(const auto& cards) {
  int copies = 0;
  for (const auto& card : cards) copies += card.copies;
  return copies;
}

Layout barracks() { return {.map = {". . . . . . . .|1 $ @ 2 o o"}}; }

TEST(Components, A1_1_TheBoxHasSixtyEnduranceCardsAndFortyTwoForTheTracker) {
  const Content& content = *bundled_content();
  EXPECT_EQ(copies_in(content.cards), 60);
  EXPECT_EQ(copies_in(content.tracker_cards), 42);
  EXPECT_EQ(content.missions.size(), 9U);
  EXPECT_EQ(content.characters.size(), 7U);
}

TEST(Components, A1_2_ThereAreTwentyOneBlips) { EXPECT_EQ(bundled_content()->blips.size(), 21U); }

TEST(Components, A1_2_AFifthTunnelDoesNotOpen) {
  Table table({.map = {"H . . . . . . . ."},
               .tracker = std::vector(5, TrackerCard{.kind = TrackerKind::Tunnel}),
               .rounds = 3});
  table.finishes_round().finishes_round().finishes_round();
  EXPECT_EQ(table.count(Happened::TunnelOpened), 4);
}

TEST(Components, A1_2_AFacehuggerOnAFaceIsOneOfTheTwo) {
  const TrackerCard eggs{.text = Effect{.verb = Verb::Facehugger, .amount = 3}};
  Table table({.map = {"H . . . 1"}, .tracker = {eggs}});
  EXPECT_EQ(table.finishes_round().squares_of(Breed::Facehugger).size(), 2U);

  Table hugged({.map = {"H . . . 1"}, .facehugged = {"Hicks"}, .tracker = {eggs}});
  EXPECT_EQ(hugged.finishes_round().squares_of(Breed::Facehugger).size(), 1U);
}

TEST(Components, A1_3_NothingComesFromAnEmptyPool) {
  Table table({.map = {"H|1 . ."}, .pool = {1, 1}, .tracker = {{.blips = 3}}});
  EXPECT_EQ(table.finishes_round().squares_of(Breed::Blip), (Names{"B1", "C1"}));
}

TEST(Components, A1_3_ModelsNeverRunOutButTheBoardHoldsSixtyFourEnemies) {
  Names hall(9, ". . . . . . . . . .");
  hall.front() = "H . . . . . . . . 1";
  hall.back() = "U . . . . . . . . .";
  const TrackerCard horde{.blips = 9, .text = Effect{.verb = Verb::Blips, .amount = 9}};
  Table table({.map = hall,
               .heroes = {"Hicks", "Hudson"},
               .pool = Numbers(9, 1),
               .tracker = std::vector(4, horde)});
  EXPECT_EQ(table.finishes_round().squares_of(Breed::Alien).size(), 64U);
}

TEST(Components, A1_3_AnAlienHasAtMostTwentyTokens) {
  Table table({.map = {"H|a"},
               .tokens = {{'a', 18}},
               .tracker = {{.text = Effect{.verb = Verb::Grow, .amount = 5}}}});
  EXPECT_EQ(table.finishes_round()['a'].tokens, 20);
}

TEST(Characters, A2_1_AHeroUsesOneSideOfItsCardAndAGruntTheOther) {
  Table table({.map = {"H . . . .", "- - - - -", "F . . . ."}});
  EXPECT_EQ(table["Hicks"].squares(), (Names{"B1", "C1", "D1", "E1"}));
  EXPECT_EQ(table["Hicks"].dial(), 6);
  table["Hicks"].stops();
  EXPECT_EQ(table["Frost"].squares(), (Names{"B2", "C2", "D2"}));
  EXPECT_EQ(table["Frost"].dial(), 5);
}

TEST(Characters, A2_1_MarinesHaveRanksOfOneToThreeAndCiviliansNone) {
  for (const Character& character : bundled_content()->characters) {
    EXPECT_EQ(character.hero.rank > 0, character.is_marine) << character.name;
    EXPECT_LE(character.hero.rank, 3) << character.name;
    EXPECT_EQ(character.grunt.rank, 0) << character.name;
  }
}

TEST(Characters, A2_2_TheHighestRankLeads) {
  const Table table({.map = {"R H G"}, .heroes = {"Ripley", "Hicks", "Gorman"}});
  EXPECT_EQ(table.prompt(), Prompt::FirstPlayer);
  EXPECT_EQ(table.asked(), 2);
}

TEST(Characters, A2_2_TheLowestOfTiedSeatsLeadsAndAGruntsRankIsNothing) {
  const Table table({.map = {"R U V G"}, .heroes = {"Ripley", "Hudson", "Vasquez"}});
  EXPECT_EQ(table.asked(), 1);
}

TEST(Characters, A2_3_NewtIsAbsentUntilSheIsFound) {
  const Content& content = *bundled_content();
  EXPECT_EQ(Table(content, {.mission = MissionId{1}})["Newt"].status(), Status::Absent);
  EXPECT_EQ(Table(content, {.mission = MissionId{2}})["Newt"].status(), Status::Waiting);
}

TEST(Characters, A2_3_NewtIsAHeroOfWhoeverHasRipley) {
  Table table(content_for(barracks()), {.players = 2});
  EXPECT_FALSE(table.offers({Do::Pick, table["Newt"].id()}));
  table.picks("Hicks");
  EXPECT_EQ(table["Newt"].player(), std::nullopt);
  table.picks("Ripley");
  EXPECT_EQ(table["Newt"].player(), 1);
}

TEST(Characters, A2_3_NewtWhoIsFoundTakesRipleysSideAndActsThatRound) {
  for (const std::string hero : {"Ripley", "Hicks"}) {
    Table table({.map = {"R H .:. . p"}, .heroes = {hero}, .values = {{'p', 0}}});
    table[hero].moves_to("C1").stops();
    EXPECT_EQ(table["Newt"].square(), "F1");
    EXPECT_EQ(table["Newt"].player().has_value(), hero == "Ripley");
    EXPECT_EQ(table["Newt"].dial(), table["Newt"].stat(Stat::Aim));
    EXPECT_EQ(std::ranges::count(table.finishes_round().who(Happened::Activated), "Newt"), 1);
  }
}

TEST(Characters, A2_3_NewtEquipsNothingThatAttacks) {
  Table table({.map = {"R N"}, .hand = {"Rifle", "Pistol", "Grenade", "Vest"}});
  EXPECT_TRUE(table["Newt"].can_equip("Vest"));
  for (const char* card : {"Rifle", "Pistol", "Grenade"}) {
    EXPECT_FALSE(table["Newt"].can_equip(card)) << card;
    EXPECT_TRUE(table["Newt"].can_equip(card, "Ripley")) << card;
  }
}

TEST(Characters, A2_4_TheSlotsAreAWeaponABackupAndTwoOfEquipment) {
  Table table({.map = {"H"}, .hand = {"Rifle", "Flamer", "Pistol", "Vest", "Vest", "Junk"}});
  const Actor hicks = table["Hicks"].equips("Rifle");
  EXPECT_FALSE(hicks.can_equip("Flamer"));
  hicks.equips("Pistol").equips("Vest").equips("Vest");
  EXPECT_FALSE(hicks.can(Do::Equip));
  EXPECT_EQ(hicks.kit(), (Names{"Rifle", "Pistol", "Vest", "Vest"}));
  EXPECT_EQ(hicks.stat(Stat::Defense), 8);
}

TEST(Characters, A2_5_TheDialStopsAtTen) {
  Table table({.map = {"H F"}, .hand = {"Focus", "Focus"}});
  const Actor hicks = table["Hicks"].aims().plays("Focus").plays("Focus");
  EXPECT_EQ(hicks.dial(), 10);
  EXPECT_FALSE(hicks.can(Do::Aim));
}

TEST(Characters, A2_5_TheDialStopsAtOne) {
  Table table({.map = {"H . a"}, .kits = {{"Hicks", {"Auto rifle"}}}, .tokens = {{'a', 9}}});
  table.always_rolls(1);
  for (int shot = 0; shot < 7; ++shot) table["Hicks"].shoots('a');
  EXPECT_EQ(table.amounts(Happened::DialSet), (Numbers{6, 5, 4, 3, 2, 1}));
}

TEST(SettingUp, A2_6_EachPlayerPicksAHeroAndTheRestAreGrunts) {
  Table table(content_for(barracks()), {.players = 2});
  EXPECT_EQ(table.asked(), 0);
  table.picks("Hudson");
  EXPECT_EQ(table.asked(), 1);
  EXPECT_EQ(table.candidates(), (Names{"Frost", "Gorman", "Hicks", "Ripley", "Vasquez"}));
  table.picks("Gorman");
  EXPECT_EQ(table.position().grunts().count(), 5);
}

TEST(SettingUp, A2_6_TheLeaderLeavesASeventhCharacterBehindButNobodysOnlyHero) {
  Table table(content_for(barracks()), {.players = 2});
  table.picks("Ripley").picks("Gorman");
  EXPECT_EQ(table.prompt(), Prompt::Bench);
  EXPECT_EQ(table.asked(), 1);
  EXPECT_EQ(table.candidates(), (Names{"Frost", "Hicks", "Hudson", "Newt", "Vasquez"}));
  table.picks("Frost");
  EXPECT_EQ(table["Frost"].status(), Status::Absent);
  EXPECT_EQ(table.position().on_board().count(), 6);
}

TEST(SettingUp, A2_6_TheUsualKitIsHandedOutAndMayBeChangedForNothing) {
  Table table(content_for(barracks()), {});
  table.picks("Hicks").picks("Newt");
  EXPECT_EQ(table["Hicks"].kit(), (Names{"Rifle", "Vest"}));
  table["Hicks"].takes_off(Slot::Primary).equips("Cannon").equips("Cannon", "Frost");
  EXPECT_FALSE(table["Hicks"].can_equip("Cannon", "Hudson"));  // there are two
  table.is_done();
  EXPECT_EQ(table["Hicks"].kit(), (Names{"Cannon", "Vest"}));
  EXPECT_EQ(table.exhausted(), 0);
  EXPECT_EQ(std::ssize(table.deck()), copies_in(table.content().cards) - 3);
}

TEST(SettingUp, A2_6_PlayersPlaceTheirHeroesInTurnAndTheLeaderTheGrunts) {
  Table table(content_for(barracks()), {.players = 2});
  table.picks("Hudson").picks("Hicks").picks("Newt");
  const auto place = [&](Name who, Name square) {
    return Option(Do::Place, at(square), table[who].id());
  };
  EXPECT_FALSE(table.offers(place("Frost", "H1")));
  EXPECT_FALSE(table.offers(place("Hudson", "J1")));  // not in the start area
  const std::string vacated = table["Hudson"].square();
  table.chooses(place("Hudson", table["Hicks"].square())).is_done();
  EXPECT_EQ(table["Hicks"].square(), vacated);

  EXPECT_FALSE(table.offers(place("Hicks", table["Hudson"].square())));
  table.chooses(place("Frost", "H1"));
  EXPECT_EQ(table["Frost"].square(), "H1");
}

TEST(SettingUp, A2_6_TheMissionLaysOutItsTokensAndPlayBeginsWithRoundOne) {
  Layout layout = barracks();
  layout.pool = {1, 2, 3};
  layout.brief = [](Mission& mission) { mission.blips = {at("J1"), at("K1")}; };
  Table table(content_for(layout), {.players = 2});
  table.picks("Hudson").picks("Hicks").waits_for(Prompt::FirstPlayer);
  EXPECT_EQ(table.asked(), 1);
  EXPECT_EQ(table.field().round, 1);
  EXPECT_EQ(table.squares_of(Breed::Blip), (Names{"J1", "K1"}));
  EXPECT_EQ(table.state().pool.size(), 1U);
  EXPECT_EQ(table.field().entrances.size(), 2U);
  EXPECT_EQ(table.field().props.size(), 2U);
  EXPECT_EQ(table["Hicks"].dial(), 6);
  EXPECT_EQ(table["Frost"].dial(), 5);
}

TEST(SettingUp, A2_6_TheDecksAreShuffledWithTheReshuffleCardLastAndTheLowestThreatFirst) {
  const Content& content = *bundled_content();
  Table table(content, {.seed = 1});
  Table other(content, {.seed = 2});
  EXPECT_NE(table.waits_for(Phase::Marines).deck(), other.waits_for(Phase::Marines).deck());
  EXPECT_EQ(table.field().endurance.above_reshuffle, table.field().endurance.deck);
  EXPECT_FALSE(table.state().tracker == other.state().tracker);
  EXPECT_TRUE(std::ranges::is_sorted(table.state().tracker, std::greater(),
                                     [&](TrackerId card) { return content[card].threat; }));
}

TEST(SettingUp, A2_6_ASetupThatCannotBePlayedIsRefused) {
  const Content& content = *bundled_content();
  EXPECT_TRUE(check_setup(content, {.players = 6, .mission = std::nullopt}).has_value());
  EXPECT_FALSE(check_setup(content, {.players = 0}).has_value());
  EXPECT_FALSE(check_setup(content, {.players = 7}).has_value());
  EXPECT_FALSE(check_setup(content, {.mission = MissionId{0}}).has_value());
  EXPECT_FALSE(check_setup(content, {.mission = MissionId{10}}).has_value());
}

TEST(SettingUp, A2_7_HandsStartEmpty) {
  Table table(content_for(barracks()), {.players = 2});
  table.waits_for(Phase::Marines);
  EXPECT_EQ(table.hand(0), Names{});
  EXPECT_EQ(table.hand(1), Names{});
}

TEST(SettingUp, A2_7_AHandHasNoLimitAndLiesOpen) {
  Table table({.map = {"H"}, .hand = Names(15, "Junk"), .deck = {"Rifle"}});
  table["Hicks"].rests().draws().draws();
  table.finishes_round();
  EXPECT_EQ(table.hand().size(), 17U);
  EXPECT_EQ(table.events(Happened::Drew).at(0).card, table.card("Rifle"));
}

}  // namespace
}  // namespace aliens::test
