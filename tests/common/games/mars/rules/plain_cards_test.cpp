// The bundled cards that are neither support nor events. Their numbers are read from the content.

#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

std::string soldier_of(Side side) { return side == Martians ? "Grunt" : "Trooper"; }

// A soldier of the side that holds the card, and one of its enemy.
struct Holder {
  explicit Holder(Name face)
      : card(face),
        side(side_of_card(face)),
        own(soldier_of(side)),
        foe(soldier_of(enemy_of(side))) {}

  Layout facing(Square square) const {
    return {.figures = {{own, at(1, 4)}, {foe, square}}, .hands = {card}};
  }

  std::string card;
  Side side;
  std::string own;
  std::string foe;
};

int bonus_of(Name card) { return effect_of<Boost>(card).dice; }

int dice_to_shoot(const Holder& holder) {
  Table table(holder.facing(at(3, 4)));
  table[holder.own].shoots(holder.foe);
  table.team(holder.side).plays(holder.card);
  return table[holder.own].pool().dice;
}

int dice_to_survive(const Holder& holder) {
  Layout layout = holder.facing(at(3, 4));
  std::ranges::reverse(layout.figures);
  Table table(layout);
  table[holder.foe].shoots(holder.own);
  table.team(holder.side).plays(holder.card);
  return table[holder.own].pool().dice;
}

// When it attacks, and when it dodges.
std::pair<int, int> dice_to_fight(const Holder& holder) {
  Layout layout = holder.facing(at(1, 4));
  Table attack(layout);
  attack[holder.own].fights(holder.foe);
  attack.team(holder.side).plays(holder.card);
  attack.team(enemy_of(holder.side)).dodges();
  std::ranges::reverse(layout.figures);
  Table defence(layout);
  defence[holder.foe].fights(holder.own);
  defence.team(holder.side).plays(holder.card).dodges();
  return {attack[holder.own].pool().dice, defence[holder.own].pool().dice};
}

TEST(Boosts, FocusedBeam_AddsDiceToAShot) {
  EXPECT_EQ(dice_to_shoot(Holder("Focused Beam")), 4 + bonus_of("Focused Beam"));
}

TEST(Boosts, SteadyHands_AddsDiceToAShot) {
  EXPECT_EQ(dice_to_shoot(Holder("Steady Hands")), 4 + bonus_of("Steady Hands"));
}

TEST(Boosts, ForceBubble_AddsDiceAgainstAShot) {
  EXPECT_EQ(dice_to_survive(Holder("Force Bubble")), 3 + bonus_of("Force Bubble"));
}

TEST(Boosts, HitTheDirt_AddsDiceAgainstAShot) {
  EXPECT_EQ(dice_to_survive(Holder("Hit the Dirt")), 3 + bonus_of("Hit the Dirt"));
}

TEST(Boosts, HitTheDirt_IsNoHelpAgainstACardOrInAFight) {
  Table table({.figures = {{"Grunt", at(1, 1)}, {"Trooper", at(2, 1)}},
               .hands = {"Shrink Ray", "Hit the Dirt"}});
  table.martians.plays("Shrink Ray").points_at(at(2, 1));
  table["Grunt"].moves_to(at(2, 1));
  EXPECT_EQ(table.humans.prompt(), Prompt::Defend);
}

TEST(Boosts, CruelGlee_AddsDiceOnEitherSideOfAFight) {
  const int boosted = 3 + bonus_of("Cruel Glee");
  EXPECT_EQ(dice_to_fight(Holder("Cruel Glee")), std::pair(boosted, boosted));
}

TEST(Boosts, Haymaker_AddsDiceOnEitherSideOfAFight) {
  const int boosted = 3 + bonus_of("Haymaker");
  EXPECT_EQ(dice_to_fight(Holder("Haymaker")), std::pair(boosted, boosted));
}

void expect_an_extra_move(const Holder& holder) {
  const int reach = effect_of<Dash>(holder.card).squares;
  Table table(holder.facing(at(8, 8)));
  Team& team = table.team(holder.side);
  team.plays(holder.card).on(holder.own);
  EXPECT_EQ(team.squares(Step::Move), within(reach, at(1, 4)).without(at(1, 4)));
  team.to(at(1 + reach, 4));
  EXPECT_EQ(table[holder.own].moves_to(at(3 + reach, 4)).square(), at(3 + reach, 4));
}

TEST(Dashes, JetBelt_GivesAnExtraMove) { expect_an_extra_move(Holder("Jet Belt")); }

TEST(Dashes, Sprint_GivesAnExtraMove) { expect_an_extra_move(Holder("Sprint")); }

TEST(Dashes, Sprint_IsNotForARattledOrPinnedFigure) {
  const Table table(
      {.figures = {{"Deke", at(1, 1), kRattled}, {"Eva", at(4, 4)}, {"Grunt", at(4, 4)}},
       .hands = {"Sprint"}});
  EXPECT_FALSE(table.humans.can_play("Sprint"));
}

TEST(Dashes, Sprint_CollectsCountersAndStartsFightsAsAnyMoveDoes) {
  Table table({.figures = {{"Trooper", at(1, 1)}, {"Grunt", at(2, 1), kRattled}},
               .artefacts = {at(2, 1)},
               .hands = {"Sprint"}});
  table.humans.plays("Sprint").on("Trooper").to(at(2, 1));
  EXPECT_EQ(table.field().counters.collected[Humans], 1);
  EXPECT_EQ(table["Trooper"].pool(), dice(4, 4));
}

TEST(Dashes, OnYourFeet_GivesAnExtraMove) { expect_an_extra_move(Holder("On Your Feet")); }

TEST(Dashes, OnYourFeet_StandsARattledFigureUpWhetherOrNotItMoves) {
  for (const Option destination : {Option(Step::Move, at(2, 2)), Option(Step::Done)}) {
    Table table({.figures = {{"Trooper", at(1, 1), kRattled}}, .hands = {"On Your Feet"}});
    table.humans.plays("On Your Feet").on("Trooper").chooses(destination);
    EXPECT_FALSE(table["Trooper"].is_rattled());
    EXPECT_EQ(table["Trooper"].square(), destination == Step::Done ? at(1, 1) : at(2, 2));
  }
}

TEST(Reinforcing, ReinforcementsComing_ReturnsDeadGruntsMarkedOnRandomEdgeSquares) {
  Table table({.figures = {{"Freezer", at(4, 4)},
                           {"Commander", {}, kDead},
                           {"Grunt", {}, kDead, 4},
                           {"Trooper", at(3, 8)}},
               .hands = {"Reinforcements Coming!"}});
  table.rolls({7, 3, 5, 6});  // the Trooper's square is rolled again
  table.martians.plays("Reinforcements Coming!").is_done();
  EXPECT_EQ(table["Grunt"].square(), at(8, 6));
  EXPECT_EQ(table.field().marked.count(), effect_of<Reinforce>("Reinforcements Coming!").figures);
  EXPECT_EQ(table.field().on_board(Martians) - table.field().marked,
            Figures{table["Freezer"].id()});
  EXPECT_TRUE(table["Commander"].is_dead());
}

TEST(Reinforcing, ReinforcementsComing_NeedsADeadGrunt) {
  const Table table(Holder("Reinforcements Coming!").facing(at(8, 8)));
  EXPECT_FALSE(table.martians.can_play("Reinforcements Coming!"));
}

int squares_flung(const Holder& holder) {
  Table table(holder.facing(at(1, 1)));
  Team& team = table.team(holder.side).plays(holder.card);
  EXPECT_THAT(team.figures(Step::Pick), ElementsAre(holder.foe));
  table.rolls({5});
  team.on(holder.foe);
  return column_of(table[holder.foe].square()) - 1;
}

TEST(Flings, TractorBeam_ScattersAnEnemy) {
  EXPECT_EQ(squares_flung(Holder("Tractor Beam")), effect_of<Fling>("Tractor Beam").squares);
}

TEST(Flings, FireHose_ScattersAnEnemy) {
  EXPECT_EQ(squares_flung(Holder("Fire Hose")), effect_of<Fling>("Fire Hose").squares);
}

void expect_a_shot_at_a_square_in_sight(const Holder& holder) {
  Layout layout = holder.facing(at(8, 4));
  layout.figures.push_back({holder.foe, at(1, 6)});
  layout.solid = {above(at(1, 5))};
  Table table(layout);
  Team& team = table.team(holder.side).plays(holder.card);
  EXPECT_THAT(team.squares(Step::Point), ElementsAre(at(8, 4)));
  table.rolls({7, 7});
  team.points_at(at(8, 4));
  const auto& strike = effect_of<Strike>(holder.card);
  EXPECT_EQ(table.events(Happened::Struck).at(0).roll.pool, (Pool{strike.dice, strike.needs}));
  EXPECT_TRUE(table[holder.foe].is_dead());
}

TEST(Shots, RooftopMarksman_ShootsASquareInSight) {
  expect_a_shot_at_a_square_in_sight(Holder("Rooftop Marksman"));
}

TEST(Shots, ShrinkRay_ShootsASquareInSight) {
  expect_a_shot_at_a_square_in_sight(Holder("Shrink Ray"));
}

void expect_a_scare(const Holder& holder, Name enemy_hero) {
  Layout layout = holder.facing(at(8, 8));
  layout.figures.push_back({enemy_hero, at(8, 8)});
  layout.figures.push_back({holder.foe, at(8, 8), kRattled});
  Table table(layout);
  Team& team = table.team(holder.side).plays(holder.card);
  EXPECT_THAT(team.figures(Step::Pick), ElementsAre(holder.foe));
  team.on(holder.foe);
  EXPECT_TRUE(table[holder.foe].is_rattled());
}

TEST(Scares, Flashbang_RattlesAnEnemySoldier) {
  expect_a_scare(Holder("Flashbang"), "General Tor");
}

TEST(Scares, DreadBroadcast_RattlesAnEnemySoldier) {
  expect_a_scare(Holder("Dread Broadcast"), "Deke");
}

void expect_a_hijack(const Holder& holder, Name theirs, Name ongoing, Name ours) {
  const Strike aimed{Accuracy::Aimed, Area::Single, 5, Needs{3}};
  Layout layout = holder.facing(at(8, 8));
  layout.scenario = 1;
  layout.rows = {{ours}, {ongoing}, {theirs, 2}};
  layout.amend = with_effect(theirs, Support{{Strike{}, aimed, Strike{}}});
  Table table(layout);
  Team& team = table.team(holder.side).plays(holder.card);
  EXPECT_THAT(team.options(), ElementsAre(Option(Step::Trigger, 2), Step::Back));
  table.rolls({7, 7});
  team.triggers(2).points_at(at(8, 8));
  EXPECT_EQ(table.events(Happened::Struck).at(0).roll.pool, dice(5, 3));
  EXPECT_EQ(team.points(), 1);
  EXPECT_THAT(table.field().rows, SizeIs(2));
}

TEST(Hijacks, JammedSignals_TriggersAnEnemyRow) {
  expect_a_hijack(Holder("Jammed Signals"), "Artillery", "Field Radio", "Saucer Pass");
}

TEST(Hijacks, CrossedWires_TriggersAnEnemyRow) {
  expect_a_hijack(Holder("Crossed Wires"), "Heat Ray", "Targeting Beacon", "Strafing Run");
}

}  // namespace
}  // namespace mars::test
