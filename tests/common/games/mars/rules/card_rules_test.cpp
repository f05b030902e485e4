// Section 8.

#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

Layout holding(const Names& hands) {
  return {.figures = {{"Trooper", at(1, 1), kReady, 2}, {"Grunt", at(4, 1), kReady, 2}},
          .hands = hands};
}

TEST(Cards, M8_1_ThereIsOneDeckOfFiftyFour) {
  EXPECT_THAT(Table(NewGame{}).state().deck, SizeIs(54));
}

TEST(Cards, M8_1_HandsAreSecret) {
  Table table(NewGame{});
  table.sets_up();
  EXPECT_THAT(view_of(table.state(), Player{Humans}).hand, SizeIs(4));
  EXPECT_THAT(view_of(table.state(), std::nullopt).hand, IsEmpty());
  for (const SeenEvent& draw : table.events(Happened::Drew, Humans)) {
    EXPECT_EQ(draw.card.has_value(), draw.side == Humans);
  }
}

TEST(Cards, M8_1_AResolvedCardIsDiscarded) {
  Table table(holding({"Flashbang"}));
  table.humans.plays("Flashbang").on("Grunt");
  EXPECT_THAT(table.humans.hand(), IsEmpty());
  EXPECT_EQ(table.field().discards[card_named("Flashbang")], 1);
}

TEST(Cards, M8_1_TheDiscardsAreReshuffledWhenTheDeckIsEmpty) {
  Table table({.figures = {{"Trooper", at(1, 1)}},
               .hands = {"Heat Ray", "Heat Ray", "Jet Belt", "Jet Belt", "Haymaker", "Haymaker"},
               .deck = {"Sprint"},
               .rest_are_discarded = true});
  table.seeds(1);
  table.finishes_round();
  EXPECT_THAT(table.humans.hand(), ElementsAre("Haymaker", "Haymaker", "Sprint", testing::_));
  EXPECT_THAT(table.events(Happened::Reshuffled), SizeIs(1));
}

TEST(Cards, M8_2_ASideUsesOnlyItsOwnFace) {
  Table table(holding({"Hit the Dirt"}));  // whose Martian face would help a shot
  table["Trooper"].shoots("Grunt");
  EXPECT_EQ(table.humans.prompt(), Prompt::Act);
}

TEST(Cards, M8_2_OnlyAnAnyTimeCardIsOfferedInTheEnemysTurn) {
  Table table(holding({"Force Bubble", "Jet Belt", "Shrink Ray"}));
  table["Trooper"].shoots("Grunt");
  EXPECT_THAT(table.martians.options(),
              ElementsAre(Option(Step::Play, card_named("Force Bubble")), Step::Pass));
}

TEST(Cards, M8_3_ABonusInOnesOwnTurnUsesThePlay) {
  Table table(holding({"Steady Hands"}));
  table["Trooper"].aims_at("Grunt");
  table.humans.plays("Steady Hands");
  EXPECT_EQ(table.turn(), Martians);
}

TEST(Cards, M8_3_TheSecondActivationCanHaveNoBonus) {
  Table table(holding({"Steady Hands"}));
  table["Trooper"].stops();
  table["Trooper 2"].aims_at("Grunt");
  EXPECT_EQ(table.turn(), Martians);
}

TEST(Cards, M8_3_ReactionsAreFree) {
  Table table(holding({"Force Bubble", "Force Bubble"}));
  table["Trooper"].aims_at("Grunt");
  table.martians.plays("Force Bubble");
  table["Trooper 2"].aims_at("Grunt 2");
  table.martians.plays("Force Bubble");
  table["Grunt"].stops();
  EXPECT_THAT(table.martians.figures(Step::Select), Contains("Grunt 2"));
}

TEST(Cards, M8_4_EachSideMayPlayOneBeforeTheRollTheActingSideFirst) {
  Table table(holding({"Steady Hands", "Steady Hands", "Force Bubble", "Force Bubble"}));
  table["Trooper"].aims_at("Grunt");
  table.humans.plays("Steady Hands");
  EXPECT_THAT(table.events(Happened::Rolled), IsEmpty());
  table.martians.plays("Force Bubble");
  EXPECT_THAT(table.events(Happened::Rolled), SizeIs(2));
}

TEST(Cards, M8_4_BeingAskedSaysNothingOfAHand) {
  const auto prompt_with = [](Name card) {
    const Table table(holding({card}));
    State state = table.state();
    LoadedDie die;
    for (const Option step : {Option(Step::Select, 0), Option(Step::Aim, 2)}) {
      apply(table.content(), state, step, die, {});
    }
    return state.board.flow.asking;
  };
  EXPECT_EQ(prompt_with("Jet Belt"), (Ask{{Martians}, Prompt::Boost}));
  EXPECT_EQ(prompt_with("Force Bubble"), (Ask{{Martians}, Prompt::Boost}));
}

TEST(Cards, M8_5_ACardAfterTheActivationMustBeForThatFigure) {
  Table table(holding({"Sprint"}));
  table["Trooper 2"].stops();
  EXPECT_THAT(table.humans.plays("Sprint").figures(Step::Pick), ElementsAre("Trooper 2"));
}

TEST(Cards, M8_5_ACardBeforeTheActivationSettlesWhichFigureItIs) {
  Table table({.figures = {{"Trooper", at(1, 1), kReady, 2}, {"Deke", at(1, 1), kMarked}},
               .hands = {"Sprint"}});
  table.humans.plays("Sprint");
  EXPECT_THAT(table.humans.figures(Step::Pick), ElementsAre("Trooper", "Trooper 2"));
  table.humans.on("Trooper 2").to(at(1, 2));
  EXPECT_THAT(table.humans.figures(Step::Select), ElementsAre("Trooper 2"));
}

TEST(Cards, M8_5_OtherPlaysMayAffectMarkedFiguresButEachOnlyOnceInARound) {
  Table table({.figures = {{"Trooper", at(1, 1), kMarked, 2}, {"Grunt", at(8, 8)}},
               .hands = {"Sprint", "Sprint"},
               .alone = true});
  table.humans.plays("Sprint").on("Trooper").to(at(1, 2));
  EXPECT_THAT(table.humans.plays("Sprint").figures(Step::Pick), ElementsAre("Trooper 2"));
  table.humans.chooses(Step::Back);
  table.finishes_round();
  EXPECT_THAT(table.humans.plays("Sprint").figures(Step::Pick), Contains("Trooper"));
}

TEST(Support, M8_6_ACardBeginsARowOrJoinsOneOfItsOwnKindAndSide) {
  Layout layout = holding({"Artillery"});
  layout.rows = {{"Mortar Team"}, {"Heat Ray"}, {"Artillery"}};
  Table table(layout);
  table.humans.plays("Artillery");
  EXPECT_THAT(table.humans.options(),
              ElementsAre(Option(Step::Extend, 2), Step::NewRow, Step::Back));
  table.humans.chooses({Step::Extend, 2});
  EXPECT_EQ(table.field().rows[2].cards, 2);
}

TEST(Support, M8_6_ARowHoldsThree) {
  Layout layout = holding({"Artillery"});
  layout.rows = {{"Artillery", 3}};
  Table table(layout);
  EXPECT_THAT(table.humans.plays("Artillery").options(), ElementsAre(Step::NewRow, Step::Back));
}

// The Humans have a row of one card, which makes that strike.
Layout supported_by(Strike strike, const std::vector<Placed>& figures = {{"Trooper", at(1, 1)},
                                                                         {"Grunt", at(4, 5)}}) {
  strike.dice = 3;
  strike.needs = Needs{4};
  return {.figures = figures,
          .rows = {{"Artillery"}},
          .amend = with_effect("Artillery", Support{{strike, strike, strike}})};
}

TEST(Support, M8_7_TriggeringIsACardPlayThatDiscardsTheRow) {
  Layout layout = supported_by({});
  layout.rows = {{"Artillery", 2}, {"Saucer Pass"}};
  Table table(layout);
  EXPECT_FALSE(table.humans.can({Step::Trigger, 1}));
  table["Trooper"].stops();
  table.humans.triggers().is_done();
  EXPECT_EQ(table.field().discards[card_named("Artillery")], 2);
  EXPECT_THAT(table.field().rows, SizeIs(1));
  EXPECT_EQ(table.turn(), Martians);
}

TEST(Support, M8_7_ARowCannotBeTriggeredInTheTurnThatAddedToIt) {
  Layout layout =
      supported_by({}, {{"Trooper", at(1, 1), kMarked}, {"Grunt", at(8, 8), kReady, 3}});
  layout.hands = {"Artillery", "Sprint"};
  layout.alone = true;
  Table table(layout);
  table.humans.plays("Artillery").chooses({Step::Extend, 0});
  EXPECT_FALSE(table.humans.can({Step::Trigger, 0}));
  table.humans.ends_turn();
  table.finishes_turn();
  EXPECT_TRUE(table.humans.can({Step::Trigger, 0}));
}

TEST(Support, M8_8_OneRollHitsBothSidesAndTheKillsAreTheTriggeringSides) {
  Layout layout =
      supported_by({Accuracy::Aimed, Area::Blast}, {{"Trooper", at(3, 3)}, {"Grunt", at(5, 5)}});
  layout.scenario = 1;  // where a kill by shooting scores
  Table table(layout);
  table.rolls({7, 7});
  table.humans.triggers().points_at(at(4, 4));
  EXPECT_TRUE(table["Trooper"].is_dead() && table["Grunt"].is_dead());
  EXPECT_EQ(table.humans.points(), 1);
  EXPECT_EQ(table.martians.points(), 0);
}

TEST(Support, M8_9_OngoingSupportIsNeverTriggeredOrDiscarded) {
  Table table(
      {.figures = {{"Grunt", at(1, 1)}, {"Trooper", at(6, 1)}}, .rows = {{"Targeting Beacon"}}});
  EXPECT_FALSE(table.martians.can({Step::Trigger, 0}));
  table["Grunt"].aims_at("Trooper");
  table.finishes_round();
  EXPECT_THAT(table["Grunt"].targets(), ElementsAre("Trooper"));
}

TEST(Events, M8_10_ResolveInDrawOrderAndAreReplaced) {
  Table table({.figures = {{"Trooper", at(8, 8)}}, .deck = {"Tremor", "Sprint", "Flying Car"}});
  table.finishes_round();
  const std::vector<SeenEvent> drawn = table.events(Happened::EventDrawn);
  ASSERT_THAT(drawn, SizeIs(2));
  EXPECT_EQ(drawn[0].card, card_named("Tremor"));
  EXPECT_THAT(table.events(Happened::Struck), SizeIs(1));
  EXPECT_THAT(table.humans.hand(), SizeIs(4));
  EXPECT_THAT(table.martians.hand(), SizeIs(4));
  EXPECT_EQ(table.field().discards[card_named("Tremor")], 1);
}

TEST(Events, M8_10_AreDiscardedUnresolvedInTheOpeningDeal) {
  std::size_t skipped = 0;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Table table(NewGame{.seed = seed});
    table.sets_up();
    skipped += table.events(Happened::EventSkipped).size();
    EXPECT_THAT(table.events(Happened::EventDrawn), IsEmpty());
    EXPECT_THAT(table.humans.hand(), SizeIs(4));
  }
  EXPECT_GT(skipped, 0U);
}

Squares struck(Strike strike, const std::vector<Option>& aim, const std::vector<int>& faces = {}) {
  Table table(supported_by(strike));
  table.rolls(faces);
  table.humans.triggers();
  for (const Option step : aim) table.humans.chooses(step);
  return table.events(Happened::Struck).at(0).squares;
}

TEST(Strikes, M8_11_AreRandomSemiRandomOrAimed) {
  const auto along = [](Line::Axis axis) { return Option::of(Line{axis, 3}); };
  EXPECT_THAT(struck({Accuracy::Random}, {Step::Done}, {3, 7}), ElementsAre(at(7, 3)));
  EXPECT_THAT(struck({Accuracy::SemiRandom}, {along(Line::Axis::Row)}, {6}), ElementsAre(at(6, 3)));
  EXPECT_THAT(struck({Accuracy::SemiRandom}, {along(Line::Axis::Column)}, {6}),
              ElementsAre(at(3, 6)));
  EXPECT_THAT(struck({Accuracy::Aimed}, {{Step::Point, at(4, 5)}}), ElementsAre(at(4, 5)));
}

TEST(Strikes, M8_12_ADirectedOneRunsFromItsTargetToTheEdge) {
  const auto towards = [](Direction direction) {
    return struck({Accuracy::Aimed, Area::Directed},
                  {{Step::Point, at(3, 6)}, {Step::Towards, direction}});
  };
  EXPECT_THAT(towards(Direction::Left), ElementsAre(at(1, 6), at(2, 6), at(3, 6)));
  EXPECT_THAT(towards(Direction::Up), ElementsAre(at(3, 6), at(3, 7), at(3, 8)));
  EXPECT_EQ(towards(Direction::Right), whole_row(6) - whole_column(1) - whole_column(2));
  EXPECT_EQ(towards(Direction::Down), whole_column(3) - whole_row(7) - whole_row(8));
  EXPECT_THROW(towards(Direction::UpLeft), std::logic_error);
}

TEST(Strikes, M8_12_ABlastTakesInTheEightNeighbours) {
  const Strike blast{Accuracy::Aimed, Area::Blast};
  EXPECT_EQ(struck(blast, {{Step::Point, at(4, 4)}}).count(), 9);
  EXPECT_THAT(struck(blast, {{Step::Point, at(8, 1)}}),
              ElementsAre(at(7, 1), at(8, 1), at(7, 2), at(8, 2)));
}

}  // namespace
}  // namespace mars::test
