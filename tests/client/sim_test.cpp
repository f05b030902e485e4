#include <sstream>

#include <gmock/gmock.h>

#include "client/cli/progress.hpp"
#include "client/games/invaders/cli/sim_report.hpp"

namespace cli {
namespace {

using namespace invaders;
using namespace std::chrono_literals;
using game::Level;
using testing::ContainsRegex;
using testing::HasSubstr;

TEST(Simulation, DependsOnTheSeedAndNotOnTheThreads) {
  const Invaders game;
  Simulation simulation{.dealing = {.games = 60, .seed = 7},
                        .bots = {{Level::Normal, Level::Easy}}};
  const Totals on_every_core = simulate(game, simulation).value();
  simulation.dealing.in_order = true;  // which keeps it to one thread
  EXPECT_TRUE(simulate(game, simulation).value() == on_every_core);
  ++simulation.dealing.seed;
  EXPECT_FALSE(simulate(game, simulation).value() == on_every_core);
}

TEST(Simulation, FollowsTheFirstBotToBothSides) {
  const Totals totals = simulate(Invaders(), {.dealing = {.games = 40, .both_sides = true},
                                              .bots = {{Level::Normal, Level::Random}}})
                            .value();
  EXPECT_GE(totals.wins_of_first_bot, 38);
  EXPECT_GE(totals.wins(Side::Mankind).count, 18);
  EXPECT_GE(totals.wins(Side::Invader).count, 18);
}

TEST(Simulation, CountsOffItsGames) {
  std::vector<std::int64_t> told;
  ASSERT_TRUE(simulate(Invaders(), {.dealing = {.games = 4, .on_progress = [&](auto ended) {
                                                  told.push_back(ended);
                                                }}}));
  EXPECT_THAT(told, testing::ElementsAre(1, 2, 3, 4));
}

// The values are those of Newcombe's papers in Statistics in Medicine 17 (1998).
TEST(Share, HasWilsonsInterval) {
  const Estimate some = Share{81, 263}.estimate();
  EXPECT_NEAR(some.low, 0.2553, 1e-4);
  EXPECT_NEAR(some.high, 0.3662, 1e-4);
  const Estimate none = Share{0, 20}.estimate();
  EXPECT_EQ(none.low, 0);
  EXPECT_NEAR(none.high, 0.1611, 1e-4);
}

TEST(Share, DiffersFromAnotherWithinNewcombesInterval) {
  const Estimate gap = client::difference({56, 70}, {48, 80});
  EXPECT_NEAR(gap.value, 0.2, 1e-9);
  EXPECT_NEAR(gap.low, 0.0524, 1e-4);
  EXPECT_NEAR(gap.high, 0.3339, 1e-4);
}

TEST(Totals, TheMedianLiesBetweenTheMiddleGames) {
  EXPECT_EQ((Totals{.games = 3, .lengths = {{3, 1}, {8, 1}, {20, 1}}}.median_rounds()), 8);
  EXPECT_EQ((Totals{.games = 4, .lengths = {{3, 2}, {8, 2}}}.median_rounds()), 5.5);
}

// Four games in which the Invader draws one card: twice early, once late and once not at all.
class FourGames : public testing::Test {
 protected:
  static constexpr CardId kCard{0};
  static constexpr CardId kOther{1};

  FourGames() {
    add(Ending::EurasiaFallen, 4, {drew(kCard), drew(kCard), played(kCard), played(kCard)});
    add(Ending::MankindDeck, 9, {drew(kCard)});
    std::vector<Event> late(Totals::kEarlyDraws, drew(kOther));
    late.push_back(drew(kCard));
    add(Ending::MankindDeck, 9, late);
    add(Ending::PlotTrack, 12, {});
  }

  static Event drew(CardId card) {
    return {.open = {.kind = SeenEvent::Kind::Drew}, .secret = card};
  }
  static Event played(CardId card) {
    return {.open = {.kind = SeenEvent::Kind::Played, .card = card}};
  }
  void add(Ending ending, std::int16_t round, const std::vector<Event>& events) {
    totals.add(*set, {.turn = {.round = round}, .ending = ending}, events);
  }

  SharedCardSet set = bundled_card_set();
  Simulation simulation;
  Totals totals;
};

TEST_F(FourGames, CountACardOnceAGame) {
  EXPECT_EQ(totals.cards[kCard].drawn, 3);
  EXPECT_EQ(totals.cards[kCard].played, 1);
}

TEST_F(FourGames, MeasureACardsEffectByEarlyDrawsAlone) {
  EXPECT_EQ(totals.cards[kCard].wins_if_early, (Share{2, 2}));
  EXPECT_DOUBLE_EQ(totals.effect_of(*set, kCard).value, 0.5);
}

TEST_F(FourGames, AreReportedInText) {
  const std::string text = text_of({*set, simulation, totals});
  EXPECT_THAT(text, ContainsRegex("invader +3 +75.0% +30.1 to 95.4"));
  EXPECT_THAT(text, ContainsRegex("mankind_deck +2 +50.0%"));
  EXPECT_THAT(text, ContainsRegex("fewer than 5 +1 +25.0%"));
  EXPECT_THAT(text, ContainsRegex((*set)[kCard].label + " +75.0% +33.3% +0.0% +\\+50.0"));
  EXPECT_THAT(text, HasSubstr("4 games, median 9 rounds"));
}

TEST_F(FourGames, AreReportedInJson) {
  const Json json = json_of({*set, simulation, totals});
  EXPECT_EQ(json["wins"], Json({{"invader", 3}, {"mankind", 1}}));
  EXPECT_EQ(json["win_rates"]["invader"]["value"], 0.75);
  EXPECT_EQ(json["reasons"], Json({{"plot_track", 1}, {"mankind_deck", 2}, {"eurasia", 1}}));
  EXPECT_EQ(json["rounds"]["9"], 2);
  EXPECT_EQ(json["cards"][0]["effect"]["value"], 0.5);
  EXPECT_TRUE(json["cards"][2]["effect"].is_null());
}

TEST(Progress, GivesALogALineNowAndThen) {
  std::ostringstream out;
  const base::Time began;
  Progress progress(out, Progress::Output::Log, 400, began);
  progress.reach(1, began + 1s);
  progress.reach(100, began + 30s);
  progress.reach(101, began + 31s);
  EXPECT_EQ(out.str(), "100 of 400 games, 25%, about 1:30 left\n");
}

TEST(Progress, LeavesATerminalClean) {
  std::ostringstream out;
  const base::Time began;
  Progress(out, Progress::Output::Terminal, 2, began).reach(1, began + 1s);
  EXPECT_EQ(out.str(), "\r\x1b[K1 of 2 games, 50%, about 0:01 left\r\x1b[K");
}

}  // namespace
}  // namespace cli
