// Mars Attacks through the real command-line client.

#include "tests/end_to_end/programs.hpp"

#include <gmock/gmock.h>

namespace end_to_end {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(MarsProcesses, TwoTeamsAndASpectatorPlayAMatchWhoseRecordIsRetold) {
  const ServerProcess server;
  const support::TempDir folder;
  const std::string record = folder.path() / "match.replay";
  const Words bot{"--bot", "normal", "--json"};
  Person ada("Ada");
  ada.run(Words{"host", server.address, "--game", "mars", "--scenario", "6", "--players", "4",
                "--side", "humans", "--save", record} +
          bot);
  const std::string invite = invite_of(*ada);
  Process spectator(cli({"watch", invite, "--json"}));
  ASSERT_TRUE(support::eventually([&] { return server.process.errors().contains("a spectator"); }));
  std::array<Person, 3> guests{Person("Bob"), Person("Cy"), Person("Di")};
  for (Person& guest : guests) guest.run(Words{"join", invite} + bot);

  const json result = result_of(*ada);
  for (Person& guest : guests) EXPECT_EQ(result_of(*guest), result);
  EXPECT_EQ(result_of(spectator), result);
  EXPECT_THAT(ada->output(), HasSubstr(R"("fair_play":"verified")"));
  EXPECT_THAT(ada->output(), HasSubstr("The Martians draw a card."));
  EXPECT_THAT(ada->output(), Not(HasSubstr("The Humans draw a card.")));
  EXPECT_THAT(spectator.output(), HasSubstr("The Humans draw a card."));

  const std::string retold = output_of(cli({"replay", "show", record}));
  EXPECT_THAT(retold, HasSubstr("General Tor"));
  EXPECT_THAT(retold, Not(HasSubstr("draw a card.")));
}

TEST(MarsProcesses, ASeriesIsPlayedAgainstTheServersBot) {
  const ServerProcess server;
  Process host(cli({"host", server.address, "--game", "mars", "--best-of", "3", "--opponent",
                    "random", "--bot", "normal", "--side", "martians", "--json"}));
  const json result = result_of(host);
  EXPECT_EQ(result.at("wins").at(result.at("winner").get<std::string>()), 2);
}

TEST(MarsProcesses, AFlagOfTheOtherGameIsNamed) {
  EXPECT_THAT(complaint_of(cli({"sim", "--scenario", "2"})), HasSubstr("--game mars"));
  EXPECT_THAT(complaint_of(cli({"sim", "--game", "mars", "--random-decks"})),
              HasSubstr("--game invaders"));
  EXPECT_THAT(complaint_of(cli({"host", "127.0.0.1:1", "--game", "mars", "--side", "mankind"})),
              HasSubstr("martians, humans"));
}

TEST(MarsProcesses, TheSameSeedGivesTheSameTotals) {
  const auto totals = [](const std::string& seed) {
    json report =
        json::parse(output_of(cli({"sim", "--game", "mars", "--scenario", "5", "--bots", "random",
                                   "--games", "20", "--seed", seed, "--json"})));
    report.erase("cpu_seconds");
    return report;
  };
  EXPECT_EQ(totals("1"), totals("1"));
  EXPECT_NE(totals("1"), totals("2"));
  EXPECT_EQ(totals("1").at("games"), 20);
}

}  // namespace
}  // namespace end_to_end
