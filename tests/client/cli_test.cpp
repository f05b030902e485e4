#include <sstream>

#include <gmock/gmock.h>

#include "client/cli/card_reference.hpp"
#include "client/cli/simulation.hpp"
#include "client/cli/text_player.hpp"
#include "tests/client/lobby_link.hpp"
#include "tests/support/files.hpp"

namespace cli {
namespace {

using invaders::Option;
using invaders::Zone;
using testing::HasSubstr;

class TextPlayer : public testing::Test {
 protected:
  base::Result<Option> type(const std::string& lines) {
    std::istringstream in(lines);
    return ask_person(table, in, out);
  }

  server::TestLobby lobby;
  client::TableModel table =
      client::Visitor(lobby, client::solo_as(invaders::Side::Mankind)).table();
  std::ostringstream out;
};

TEST_F(TextPlayer, NumbersTheOptions) {
  EXPECT_EQ(type(" 2\r\n"), Option::pick(Zone::Eurasia));
  EXPECT_THAT(out.str(), HasSubstr("2. Eurasia"));
}

TEST_F(TextPlayer, AsksAgainAfterAnythingElse) {
  EXPECT_EQ(type("0\n4\n1x\n\nTable\n3\n"), Option::pick(Zone::Africa));
  EXPECT_THAT(out.str(), HasSubstr("Type a number from 1 to 3"));
  EXPECT_THAT(out.str(), HasSubstr("Eurasia (power 5)"));
}

TEST_F(TextPlayer, I10_3_AsksBeforeALosingMove) {
  table.briefing->offers[0].loses = true;
  EXPECT_EQ(type("1\n2\n"), Option::pick(Zone::Eurasia));
  EXPECT_EQ(type("1\nyes\n"), Option::pick(Zone::PacificRim));
  EXPECT_THAT(type("1\n").error(), HasSubstr("the input ended"));
}

TEST(Simulation, DependsOnTheSeedAndNotOnTheThreads) {
  const invaders::Invaders game;
  Simulation simulation{
      .games = 60, .seed = 7, .bots = {{game::Level::Normal, game::Level::Normal}}};
  const Totals on_every_core = simulate(game, simulation).value();
  simulation.on_game = [](auto /*events*/) {};  // which keeps it to one thread
  EXPECT_TRUE(simulate(game, simulation).value() == on_every_core);
  ++simulation.seed;
  EXPECT_FALSE(simulate(game, simulation).value() == on_every_core);
}

TEST(Simulation, TheMedianLiesBetweenTheMiddleGames) {
  EXPECT_EQ((Totals{.lengths = {{3, 1}, {8, 1}, {20, 1}}}.median_rounds()), 8);
  EXPECT_EQ((Totals{.lengths = {{3, 2}, {8, 2}}}.median_rounds()), 5.5);
}

TEST(CardReference, InTheDocsIsUpToDate) {
  EXPECT_TRUE(support::contents_of(support::source_path("docs/cards.md")) ==
              card_reference(*invaders::bundled_card_set()))
      << "run: ./run cli cards list --markdown > docs/cards.md";
}

}  // namespace
}  // namespace cli
