// The exact odds that a player is shown, and the referee's rolls against them.

#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

constexpr double kFourPlaces = 0.00005;
constexpr int kTrials = 20'000;
constexpr double kSamplingError = 0.014;  // four standard deviations, at the most

// The first figure is about to attack the second, by the first of these steps.
class Attack {
 public:
  Attack(const Layout& layout, const std::vector<Option>& steps) : table_(layout) {
    const Team& team = table_.team(table_.turn().value()).chooses({Step::Select, kAttacker});
    shown = team.forecasts(steps[0]).at(0);
    game::FastRandom random(1);
    for (int trial = 0; trial < kTrials; ++trial) {
      State state = table_.state();
      for (const Option step : steps) apply(table_.content(), state, step, random, {});
      const Field& field = state.board.field;
      if (!field.on_board().contains(kTarget)) kills += 1.0 / kTrials;
      if (field.rattled.contains(kTarget)) rattles += 1.0 / kTrials;
      if (!field.on_board().contains(kAttacker)) backfires += 1.0 / kTrials;
    }
  }

  static constexpr FigureId kAttacker{0};
  static constexpr FigureId kTarget{1};

  Forecast shown;
  double kills = 0;
  double rattles = 0;
  double backfires = 0;

 private:
  Table table_;
};

Attack shot(Name shooter, Name target, Squares scenery = {}) {
  return {{.figures = {{shooter, at(1, 1)}, {target, at(4, 1)}}, .scenery = scenery},
          {{Step::Shoot, Attack::kTarget}}};
}

TEST(Odds, P1_AGruntShootsATrooperInPartialView) {
  const Attack attack = shot("Grunt", "Trooper", {at(2, 1)});
  EXPECT_EQ(attack.shown.attack, dice(3, 4));
  EXPECT_EQ(attack.shown.defence, dice(3, 6));
  EXPECT_NEAR(attack.shown.kills, 0.6043, kFourPlaces);
  EXPECT_NEAR(attack.kills, 0.6043, kSamplingError);
}

TEST(Odds, P2_AGruntShootsATrooperInClearView) {
  const Attack attack = shot("Grunt", "Trooper");
  EXPECT_EQ(attack.shown.attack, dice(4, 4));
  EXPECT_NEAR(attack.shown.kills, 0.7501, kFourPlaces);
  EXPECT_NEAR(attack.kills, 0.7501, kSamplingError);
}

TEST(Odds, P3_ATrooperShootsAGruntInPartialView) {
  const Attack attack = shot("Trooper", "Grunt", {at(2, 1)});
  EXPECT_EQ(attack.shown.attack, dice(3, 5));
  EXPECT_NEAR(attack.shown.kills, 0.2334, kFourPlaces);
  EXPECT_NEAR(attack.shown.rattles, 0.2509, kFourPlaces);
  EXPECT_NEAR(attack.kills, 0.2334, kSamplingError);
  EXPECT_NEAR(attack.rattles, 0.2509, kSamplingError);
}

TEST(Odds, P4_ATrooperMovesInAndAGruntFightsBack) {
  const Attack attack({.figures = {{"Trooper", at(1, 1)}, {"Grunt", at(2, 1)}}},
                      {{Step::Move, at(2, 1)}, Step::FightBack});
  EXPECT_EQ(attack.shown.attack, dice(4, 4));
  EXPECT_EQ(attack.shown.defence, dice(3, 5));
  EXPECT_NEAR(attack.shown.kills, 0.6534, kFourPlaces);
  EXPECT_NEAR(attack.shown.backfires, 0.1594, kFourPlaces);
  EXPECT_NEAR(attack.kills, 0.6534, kSamplingError);
  EXPECT_NEAR(attack.backfires, 0.1594, kSamplingError);
}

TEST(Odds, AKlutzRollsAsForecast) {
  const Attack attack = shot("Phil", "Grunt");
  EXPECT_NEAR(attack.kills, attack.shown.kills, kSamplingError);
  EXPECT_NEAR(attack.rattles, attack.shown.rattles, kSamplingError);
}

TEST(Odds, ABoostIsForecastWithTheDiceThatItWillRoll) {
  Table table({.figures = {{"Trooper", at(1, 1)}, {"Grunt", at(4, 1)}}, .hands = {"Steady Hands"}});
  table["Trooper"].aims_at("Grunt");
  const Forecast shown = table.humans.forecasts({Step::Play, card_named("Steady Hands")}).at(0);
  table.humans.plays("Steady Hands");
  EXPECT_EQ(shown.attack, table["Trooper"].pool());
  EXPECT_EQ(shown.defence, table["Grunt"].pool());
}

}  // namespace
}  // namespace mars::test
