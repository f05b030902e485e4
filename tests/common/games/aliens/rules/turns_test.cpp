// Section A5.

#include "tests/common/games/aliens/rules/table.hpp"

namespace aliens::test {
namespace {

// Gorman's player leads.
Layout three_players() { return {.map = {"H U G V F R"}, .heroes = {"Hicks", "Hudson", "Gorman"}}; }

// Hicks may draw a card and must aim, and may do so in either order.
Layout two_abilities(Timing timing) {
  return {.map = {"H F"},
          .amend = with_abilities(
              "Hicks", {{.timing = timing, .is_optional = true, .effect{.verb = Verb::Draw}},
                        {.timing = timing, .cost = 1, .effect{.verb = Verb::Aim}}})};
}

TEST(Turns, A5_1_ARoundIsMarinesThenAliensThenTheEndPhase) {
  Table table({.map = {"H . . a"}, .rounds = 2});
  table.finishes_round();
  EXPECT_EQ(table.order_of({Happened::RoundBegan, Happened::Activated, Happened::Struck}),
            (Story{Happened::RoundBegan, Happened::Activated, Happened::Struck,
                   Happened::RoundBegan, Happened::Activated}));
  EXPECT_EQ(table.events(Happened::PhaseBegan).back().phase, Phase::End);
}

TEST(Turns, A5_1_TheLeaderSaysWhoStartsAndEachCharacterActivatesOnce) {
  Table table(three_players());
  EXPECT_EQ(table.asked(), 2);
  table.starts_with(1).finishes_round();
  EXPECT_EQ(table.who(Happened::Activated),
            (Names{"Hudson", "Gorman", "Hicks", "Ripley", "Vasquez", "Frost"}));
}

TEST(Turns, A5_2_TheDialIsSetToAimFromAboveOrBelow) {
  Table table({.map = {"H F o a"}, .kits = {{"Frost", {"Rifle"}}}, .rounds = 2});
  table["Hicks"].aims().aims();
  table["Frost"].shoots('a').stops();
  EXPECT_EQ(table.field().round, 2);
  EXPECT_EQ(table["Hicks"].dial(), 6);
  EXPECT_EQ(table["Frost"].dial(), 4);
  table["Hicks"].stops();
  EXPECT_EQ(table["Frost"].dial(), 5);
}

TEST(Turns, A5_3_OnActivationAbilitiesComeInAnyOrderAfterTheDialIsSet) {
  Table table(two_abilities(Timing::OnActivation));
  EXPECT_EQ(table.prompt(), Prompt::Ability);
  table["Hicks"].uses(Slot::FirstAbility);
  EXPECT_EQ(table.order_of({Happened::Drew, Happened::Aimed}),
            (Story{Happened::Drew, Happened::Aimed}));
  EXPECT_EQ(table["Hicks"].dial(), 7);
  EXPECT_EQ(table["Hicks"].actions(), 2);

  Table other(two_abilities(Timing::OnActivation));
  other["Hicks"].uses(Slot::SecondAbility).uses(Slot::FirstAbility);
  EXPECT_EQ(other.order_of({Happened::Drew, Happened::Aimed}),
            (Story{Happened::Aimed, Happened::Drew}));
}

TEST(Turns, A5_3_OnlyAnOptionalAbilityMayBeDeclined) {
  Table table(two_abilities(Timing::OnActivation));
  EXPECT_FALSE(table.offers(Do::Done));
  table["Hicks"].uses(Slot::SecondAbility).stops();
  EXPECT_EQ(table.hand(), Names{});
  EXPECT_EQ(table.exhausted(), 1);
  EXPECT_EQ(table.prompt(), Prompt::Act);
}

TEST(Turns, A5_4_CardsArePutOnAndTakenIntoTheHandAsOftenAsWanted) {
  Table table({.map = {"H"}, .kits = {{"Hicks", {"Rifle"}}}, .hand = {"Flamer"}});
  const Actor hicks = table["Hicks"].takes_off(Slot::Primary);
  EXPECT_EQ(table.hand(), (Names{"Flamer", "Rifle"}));
  hicks.equips("Flamer").takes_off(Slot::Primary).equips("Rifle");
  EXPECT_EQ(table.exhausted(), 4);
  EXPECT_EQ(table.discards(), Names{});
  EXPECT_EQ(hicks.actions(), 2);
}

TEST(Turns, A5_4_ACardMayGoToAnyoneWithinTwoSteps) {
  Table table({.map = {"V!H G F U", "- -", "# R"}, .heroes = {"Hicks"}, .hand = {"Vest"}});
  const Actor hicks = table["Hicks"];
  EXPECT_FALSE(hicks.can_equip("Vest", "Hudson"));
  EXPECT_FALSE(hicks.can_equip("Vest", "Vasquez"));
  EXPECT_FALSE(hicks.can_equip("Vest", "Ripley"));
  hicks.equips("Vest", "Frost");
  EXPECT_EQ(table["Frost"].kit(), Names{"Vest"});
  EXPECT_FALSE(hicks.can(Do::Unequip));  // only its own come off
}

TEST(Turns, A5_4_ACardThatWorkedOnActivationStaysOn) {
  const auto aims_by_itself = [](Content& content) {
    content.cards[std::to_underlying(card_named(content, "Charm"))].ability =
        Ability{.timing = Timing::OnActivation, .effect{.verb = Verb::Aim}};
  };
  Table table({.map = {"H"}, .kits = {{"Hicks", {"Charm"}}}, .amend = aims_by_itself});
  EXPECT_EQ(table["Hicks"].dial(), 7);
  EXPECT_FALSE(table["Hicks"].can(Do::Unequip));
}

TEST(Turns, A5_4_TheFirstActionEndsTheChanging) {
  Table table({.map = {"H"}, .kits = {{"Hicks", {"Rifle"}}}, .hand = {"Vest"}});
  const Actor hicks = table["Hicks"].aims();
  EXPECT_FALSE(hicks.can(Do::Equip));
  EXPECT_FALSE(hicks.can(Do::Unequip));
}

TEST(Turns, A5_5_ThereAreTwoActionsWhichMayBeTheSameOrBeLeftUnused) {
  Table table({.map = {"H F"}});
  table["Hicks"].aims().aims();
  EXPECT_TRUE(table["Frost"].is_asked(Prompt::Act));
  table["Frost"].stops();
  EXPECT_EQ(table.result(), Ending::TimeUp);
}

TEST(Turns, A5_5_AnExtraActionComesOnTopOfThem) {
  Table table({.map = {"H F"}, .hand = {"Hurry"}});
  const Actor hicks = table["Hicks"].aims().aims();
  EXPECT_FALSE(hicks.can(Do::Aim));
  hicks.plays("Hurry").aims();
  EXPECT_EQ(hicks.dial(), 9);
  EXPECT_TRUE(table["Frost"].is_asked(Prompt::Act));
}

TEST(Turns, A5_6_EndOfActivationAbilitiesComeInAnyOrderAfterTheActions) {
  for (const Slot first : {Slot::FirstAbility, Slot::SecondAbility}) {
    Table table(two_abilities(Timing::EndOfActivation));
    EXPECT_FALSE(table["Hicks"].can(Do::Use));
    table["Hicks"].stops().uses(first);
    EXPECT_EQ(table.events(Happened::AbilityUsed).at(0).slot, first);
    EXPECT_EQ(table.waits_for(Prompt::Act)["Hicks"].dial(), 7);
    EXPECT_TRUE(table["Frost"].is_asked(Prompt::Act));
  }
}

TEST(Turns, A5_7_AHeroCommandsAsManyGruntsAsItsRank) {
  Table table(three_players());
  table["Hicks"].stops();
  EXPECT_EQ(table.candidates(), (Names{"Frost", "Ripley", "Vasquez"}));
  table.picks("Frost").is_done();
  EXPECT_EQ(table.candidates(), (Names{"Ripley", "Vasquez"}));
  table.picks("Vasquez").is_done();
  EXPECT_EQ(table.seats(Happened::Activated), (Numbers{0, 0, 0, 1}));
}

TEST(Turns, A5_7_ACivilianCommandsNobodyAndAMarineNeedNot) {
  Table table({.map = {"R H F"}, .heroes = {"Ripley", "Hicks"}});
  table["Ripley"].stops();
  EXPECT_TRUE(table["Hicks"].is_asked(Prompt::Act));
  table["Hicks"].stops();
  EXPECT_EQ(table.prompt(), Prompt::Command);
  EXPECT_TRUE(table.offers(Do::Done));
}

TEST(Turns, A5_7_AGruntUsesTheHandOfWhoeverCommandsIt) {
  Layout layout = three_players();
  layout.hand = {"Rifle"};
  layout.second_hand = {"Vest"};
  Table table(layout);
  table["Hudson"].stops();
  EXPECT_FALSE(table["Frost"].can_equip("Rifle"));
  table["Frost"].equips("Vest");
  EXPECT_EQ(table.hand(1), Names{});
}

TEST(Turns, A5_7_BothOfAPlayersHeroesGoBeforeAnyGrunt) {
  Table table({.map = {"R N H F"}, .heroes = {"Ripley", "Hicks"}});
  EXPECT_EQ(table.starts_with(0).candidates(), (Names{"Newt", "Ripley"}));
  table["Newt"].stops();
  table["Ripley"].stops();
  EXPECT_EQ(table.seats(Happened::Activated), (Numbers{0, 0, 1}));
}

TEST(Turns, A5_8_TheTokenGoesLeftAndTheLeaderActivatesWhoeverRemains) {
  Table table(three_players());
  table.starts_with(2).waits_for(Prompt::Activate);
  EXPECT_EQ(table.seats(Happened::TurnBegan), (Numbers{2, 0, 1}));
  EXPECT_EQ(table.candidates(), (Names{"Frost", "Ripley", "Vasquez"}));
  EXPECT_FALSE(table.offers(Do::Done));
  table.finishes_round();
  EXPECT_EQ(table.seats(Happened::Activated), (Numbers{2, 0, 1, 2, 2, 2}));
}

}  // namespace
}  // namespace aliens::test
