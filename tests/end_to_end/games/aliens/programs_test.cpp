// Aliens through the real command-line client.

#include "tests/end_to_end/programs.hpp"

#include <gmock/gmock.h>

namespace end_to_end {
namespace {

using testing::HasSubstr;

json sim(const Words& flags) {
  json report = json::parse(output_of(cli(Words{"sim", "--game", "aliens", "--json"} + flags)));
  EXPECT_EQ(report.erase("cpu_seconds"), 1);
  return report;
}

TEST(AliensProcesses, ThreePlayersAndASpectatorPlayAMissionWhoseRecordIsRetold) {
  const ServerProcess server;
  const support::TempDir folder;
  const std::string record = folder.path() / "match.replay";
  const Words bot{"--bot", "normal", "--json"};
  Person ada("Ada");
  ada.run(Words{"host", server.address, "--game", "aliens", "--scenario", "2", "--players", "3",
                "--public", "--save", record} +
          bot);
  const std::string invite = invite_of(*ada);
  EXPECT_THAT(output_of(cli({"tables", server.address, "--json"})),
              HasSubstr(R"({"marines":"Ada","marines_2":null,"marines_3":null})"));
  Process spectator(cli({"watch", invite, "--json"}));
  ASSERT_TRUE(support::eventually([&] { return server.process.errors().contains("a spectator"); }));
  std::array<Person, 2> guests{Person("Bob"), Person("Cy")};
  for (Person& guest : guests) guest.run(Words{"join", invite} + bot);

  const json result = result_of(*ada);
  EXPECT_THAT(result.at("winner"), testing::AnyOf("marines", "aliens"));
  for (Person& guest : guests) EXPECT_EQ(result_of(*guest), result);
  EXPECT_EQ(result_of(spectator), result);
  EXPECT_THAT(ada->output(), HasSubstr(R"("fair_play":"verified")"));
  EXPECT_THAT(output_of(cli({"replay", "show", record})),
              testing::AllOf(HasSubstr("Mission 2: Escape"), HasSubstr("Player 3 now plays")));
}

TEST(AliensProcesses, PartnersPointLeaveAndAreCoveredFor) {
  const ServerProcess server;
  Person ada("Ada");
  Person bob("Bob");
  ada.run({"host", server.address, "--game", "aliens", "--players", "2"});
  ada->await("Waiting for the rest of the squad");
  bob.run({"join", invite_of(*ada)});
  ada->await("Bob is Player 2.");
  ada->await("Choose your hero.");
  bob->await("Player 1 is choosing a hero.");
  ada->type("/point b2");
  bob->await("Ada points at a square. B2: ");

  bob->type("/leave");
  EXPECT_EQ(bob->exit_code(), 0);
  ada->await("A bot plays for Bob until they are back.");
  ada->type("hicks");
  ada->await("Bob now plays");
  bob.run({"resume"});
  ada->await("Bob is back.");

  bob->await("You are Player 2.");
  bob->type("/cover");
  bob->await("A bot plays for you.");
  bob->type("/back");
  bob->await("You are Player 2.");
}

TEST(AliensProcesses, ACampaignIsPlayedWithTheServersBots) {
  const ServerProcess server;
  Process host(cli({"host", server.address, "--game", "aliens", "--scenario", "campaign",
                    "--players", "2", "--opponent", "normal", "--bot", "normal", "--json"}));
  const json result = result_of(host);
  EXPECT_EQ(result.at("winner") == "marines", result.at("reason") == "campaign_complete");
  EXPECT_THAT(host.output(), HasSubstr("Aliens, the campaign"));
}

TEST(AliensProcesses, AFlagThatDoesNotFitIsNamed) {
  const auto complaint = [](const Words& command, const Words& flags) {
    return complaint_of(cli(command + Words{"--game", "aliens"} + flags));
  };
  EXPECT_THAT(complaint({"sim"}, {"--scenario", "10"}), HasSubstr("1 to 9, nor 'campaign'"));
  EXPECT_THAT(complaint({"sim"}, {"--players", "7"}), HasSubstr("from 1 to 6"));
  EXPECT_THAT(complaint({"sim"}, {"--bots", "easy,hard"}), HasSubstr("one level"));
  EXPECT_THAT(complaint({"sim"}, {"--teams", "humans"}), HasSubstr("--game mars"));
  EXPECT_THAT(complaint({"quick", "127.0.0.1:1"}, {}), HasSubstr("aliens not in"));
  const Words host{"host", "127.0.0.1:1"};
  EXPECT_THAT(complaint(host, {"--players", "all"}), HasSubstr("is for sim"));
  EXPECT_THAT(complaint(host, {"--side", "aliens"}), testing::EndsWith("one of: marines\n"));
  EXPECT_THAT(complaint_of(cli({"sim", "--game", "mars", "--scenario", "campaign"})),
              HasSubstr("from 1 to 10"));
}

TEST(AliensProcesses, ASweepSharesItsGamesOutAndTheSameSeedGivesTheSameTotals) {
  const auto totals = [](const std::string& seed) {
    return sim(
        {"--players", "all", "--bots", "random", "--games", "12", "--check", "--seed", seed});
  };
  const json report = totals("1");
  EXPECT_EQ(report, totals("1"));
  EXPECT_NE(report, totals("2"));
  EXPECT_EQ(report.at("wins").at("marines").get<int>() + report.at("wins").at("aliens").get<int>(),
            12);
  ASSERT_EQ(report.at("by_players").size(), 6);
  for (const json& each : report.at("by_players")) EXPECT_EQ(each.at("games"), 2);
}

TEST(AliensProcesses, OnlyCampaignsThatAreWonHaveAScore) {
  EXPECT_TRUE(sim({"--scenario", "campaign", "--bots", "random", "--games", "4"})
                  .at("median_score")
                  .is_null());
  EXPECT_GT(sim({"--scenario", "campaign", "--players", "3", "--games", "40"}).at("median_score"),
            0);
}

TEST(AliensProcesses, CardsAreListedAndAContentFileIsTried) {
  const json listed = json::parse(output_of(cli({"cards", "list", "--game", "aliens", "--json"})));
  int copies = 0;
  for (const json& card : listed.at("cards")) copies += card.at("copies").get<int>();
  EXPECT_EQ(copies, 60);
  EXPECT_EQ(listed.at("characters").size(), 7);
  EXPECT_THAT(output_of(cli({"cards", "check", "--game", "aliens",
                             support::source_path("tests/fixtures/aliens-content-format-1.toml")})),
              HasSubstr("random games ended cleanly"));
}

}  // namespace
}  // namespace end_to_end
