// The bundled support, at each of its strengths, which are read from the content.

#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

constexpr Square kTarget = at(6, 3);

// Brings a strike down on the target, by choice or by the dice, heading right.
void call_in(Table& table, Team& team, const Strike& strike) {
  if (strike.accuracy == Accuracy::Random) table.rolls({row_of(kTarget)});
  if (strike.accuracy != Accuracy::Aimed) table.rolls({column_of(kTarget)});
  table.rolls({7});
  team.triggers();
  if (strike.accuracy == Accuracy::Aimed) team.points_at(kTarget);
  if (strike.accuracy == Accuracy::SemiRandom) {
    team.chooses(Option::of(Line{Line::Axis::Row, row_of(kTarget)}));
  }
  if (strike.area == Area::Directed) team.towards(Direction::Right);
  if (team.prompt() == Prompt::Confirm) team.is_done();
}

Squares area_at_the_target(Area area) {
  if (area == Area::Directed) return {kTarget, at(7, 3), at(8, 3)};
  return area == Area::Blast ? within(1, kTarget) : Squares{kTarget};
}

// One success, against an enemy in armour.
void expect_strength(Name card, int cards, const Strike& strike) {
  const Side side = side_of_card(card);
  const std::string victim = side == Martians ? "Edwyn" : "Grunt";
  Table table(
      {.figures = {{side == Martians ? "Freezer" : "HMG", at(1, 8)}, {victim, kTarget, kMortal}},
       .rows = {{card, cards}}});
  call_in(table, table.team(side), strike);
  const SeenEvent struck = table.events(Happened::Struck).at(0);
  EXPECT_EQ(struck.squares, area_at_the_target(strike.area));
  EXPECT_EQ(struck.roll.pool, (Pool{strike.dice, strike.needs}));
  EXPECT_EQ(table[victim].is_dead(), strike.pierces);
  EXPECT_EQ(table[victim].is_rattled(), !strike.pierces);
  EXPECT_EQ(table.field().discards[card_named(card)], cards);
}

void expect_three_strengths(Name card) {
  int cards = 0;
  for (const Strike& strike : effect_of<Support>(card).strengths) {
    SCOPED_TRACE(++cards);
    expect_strength(card, cards, strike);
  }
}

TEST(SupportCards, SaucerPass_StrikesAtEachStrength) { expect_three_strengths("Saucer Pass"); }
TEST(SupportCards, StrafingRun_StrikesAtEachStrength) { expect_three_strengths("Strafing Run"); }
TEST(SupportCards, HeatRay_StrikesAtEachStrength) { expect_three_strengths("Heat Ray"); }
TEST(SupportCards, Artillery_StrikesAtEachStrength) { expect_three_strengths("Artillery"); }
TEST(SupportCards, BombBay_StrikesAtEachStrength) { expect_three_strengths("Bomb Bay"); }
TEST(SupportCards, MortarTeam_StrikesAtEachStrength) { expect_three_strengths("Mortar Team"); }

// How far a Grunt can shoot.
int range_with(const std::vector<LaidRow>& rows) {
  Layout layout{.figures = {{"Grunt", at(1, 1)}}, .rows = rows};
  for (int column = 2; column <= 8; ++column) layout.figures.push_back({"Trooper", at(column, 1)});
  Table table(layout);
  return static_cast<int>(table["Grunt"].targets().size());
}

TEST(SupportCards, TargetingBeacon_AddsRangeAtEachStrength) {
  int cards = 0;
  for (const int bonus : effect_of<Ongoing>("Targeting Beacon").strengths) {
    EXPECT_EQ(range_with({{"Targeting Beacon", ++cards}}), 4 + bonus);
  }
}

TEST(SupportCards, TargetingBeacon_CountsOnlyItsLongestRowAndOnlyItsOwnFace) {
  EXPECT_EQ(range_with({{"Targeting Beacon", 2}, {"Targeting Beacon", 1}}),
            range_with({{"Targeting Beacon", 2}}));
  EXPECT_EQ(range_with({{"Field Radio", 2}}), 4);
}

TEST(SupportCards, FieldRadio_AddsToRollsAgainstBeingRattledAtEachStrength) {
  int cards = 0;
  for (const int bonus : effect_of<Ongoing>("Field Radio").strengths) {
    Table table({.figures = {{"Grunt", at(1, 1)}, {"Trooper", at(3, 1), kReady, 3}},
                 .rows = {{"Field Radio", ++cards}}});
    table.rolls({7, 2, 2, 2, 2, 2, 2, 5 - bonus, 4 - bonus});
    table["Grunt"].shoots("Trooper");
    EXPECT_THAT(table.field().rattled, ElementsAre(table["Trooper 3"].id()));
  }
}

}  // namespace
}  // namespace mars::test
