// The real programs, each in a process of its own, on loopback.

#include <csignal>

#include <gmock/gmock.h>

#include "common/wire/invite.hpp"
#include "tests/end_to_end/programs.hpp"

namespace end_to_end {
namespace {

using testing::AnyOf;
using testing::HasSubstr;
using testing::Not;

std::string sample_set() { return support::source_path("tests/fixtures/card-set-format-1.toml"); }

TEST(Processes, TwoPlayersAndASpectatorPlayAMatch) {
  ServerProcess server;
  Process host(cli(
      {"host", server.address, "--side", "invader", "--bot", "normal", "--pace", "5", "--json"}));
  const std::string invite = invite_of(host);
  Process spectator(cli({"watch", invite, "--json", "--name", "Watcher"}));
  ASSERT_TRUE(support::eventually([&] { return server.process.errors().contains("a spectator"); }));
  Process guest(cli({"join", invite, "--bot", "normal", "--json"}));

  const json result = result_of(host);
  EXPECT_THAT(result.at("winner").get<std::string>(), AnyOf("invader", "mankind"));
  EXPECT_NE(result.at("reason"), "forfeit");
  EXPECT_EQ(result_of(guest), result);
  EXPECT_EQ(result_of(spectator), result);

  EXPECT_THAT(host.output(), HasSubstr("Invader drew 5: "));
  EXPECT_THAT(guest.output(), HasSubstr("Mankind drew 5: "));
  EXPECT_THAT(guest.output(), Not(HasSubstr("Invader drew 5: ")));
  EXPECT_THAT(spectator.output(), HasSubstr("Invader drew 5"));
  EXPECT_THAT(spectator.output(), Not(testing::ContainsRegex("drew [0-9]+: ")));

  server.process.signal(SIGTERM);
  EXPECT_EQ(server.process.exit_code(), 0);
  const std::string log = support::contents_of(server.data.path() / "server.log");
  EXPECT_THAT(log, HasSubstr("won by"));
  EXPECT_THAT(log, Not(HasSubstr(wire::parse_invite(invite)->code.text())));
}

TEST(Processes, APersonCanPlayTheServersBotWithTheirOwnCards) {
  const ServerProcess server;
  const support::TempDir profile;
  std::string always_the_first;
  for (int line = 0; line < 3000; ++line) always_the_first += "1\nyes\n";
  Process host(cli({"host", server.address, "--opponent", "random", "--cards", sample_set(),
                    "--profile", profile.path()}),
               always_the_first);
  EXPECT_THAT(host.first_line(), testing::StartsWith("invaders://" + server.address + "/"));
  EXPECT_EQ(host.exit_code(), 0) << host.errors();
  EXPECT_THAT(host.output(), HasSubstr("The next hero is Hero "));
  EXPECT_THAT(host.last_line(), HasSubstr(" wins. "));
}

TEST(Processes, BotsThatSearchPlayAWholeMatch) {
  const ServerProcess server;
  EXPECT_THAT(output_of(cli({"host", server.address, "--opponent", "hard:10", "--bot", "hard:10"})),
              HasSubstr(kVerified));
}

TEST(Processes, FailuresAreExplainedOnStandardError) {
  ServerProcess server;
  const std::string no_table =
      "invaders://" + server.address + "/0123456789abcdef/" + server.fingerprint();
  EXPECT_THAT(complaint_of(cli({"join", no_table})), HasSubstr("no such table"));
  EXPECT_THAT(complaint_of(cli({"watch", "hello"})), HasSubstr("not an invite"));
  EXPECT_THAT(complaint_of(cli({"sim", "--bots", "expert"})), HasSubstr("expert"));
  EXPECT_THAT(complaint_of(cli({"sim", "--bots", "easy,hard:0"})), HasSubstr("from 1 to 1000000"));
  const support::TempDir other_data;
  EXPECT_THAT(complaint_of(server_command(other_data.path(), server.address)),
              HasSubstr("is in use"));

  server.process.signal(SIGTERM);
  ASSERT_EQ(server.process.exit_code(), 0);
  EXPECT_THAT(complaint_of(cli({"join", no_table})),
              HasSubstr("Could not reach " + server.address));
}

TEST(Processes, AnInviteIsRefusedAtAServerThatDidNotMakeIt) {
  const ServerProcess server;
  const Process host(cli({"host", server.address, "--bot", "random"}));
  const std::string invite = host.first_line();
  const std::string forged = support::replaced(invite, server.fingerprint(), std::string(32, 'a'));
  EXPECT_THAT(complaint_of(cli({"join", forged})), HasSubstr("not the one that made this invite"));

  // The code was not sent, so the seat is still free.
  Process guest(cli({"join", invite, "--bot", "random", "--json"}));
  EXPECT_NE(result_of(guest).at("reason"), "forfeit");
}

TEST(Processes, AServerKeepsItsIdentityAndAChangedOneIsRefused) {
  ServerProcess first;
  const std::vector<std::string> host =
      cli({"host", first.address, "--opponent", "random", "--bot", "random"});
  EXPECT_EQ(Process(host).exit_code(), 0);
  first.process.signal(SIGTERM);
  ASSERT_EQ(first.process.exit_code(), 0);
  {
    const Process same(server_command(first.data.path(), first.address));
    same.first_line();
    EXPECT_EQ(Process(host).exit_code(), 0);
  }
  const Process impostor(server_command(first.data.path() / "other", first.address));
  impostor.first_line();
  EXPECT_THAT(complaint_of(host), HasSubstr("has changed its identity"));
}

TEST(Processes, EachProgramHasHelpAndAVersion) {
  for (const std::string name : {"invaders-server", "invaders-cli"}) {
    Process help({support::program_path(name), "--help"});
    EXPECT_EQ(help.exit_code(), 0);
    EXPECT_THAT(help.output(), HasSubstr("Usage: " + name));
    EXPECT_THAT(Process({support::program_path(name), "--version"}).first_line(),
                testing::MatchesRegex(name + " [0-9.]+"));
  }
}

TEST(Processes, SimReportsInJson) {
  Process sim(cli({"sim", "--games", "50", "--seed", "3", "--bots", "normal,random", "--json"}));
  const json report = result_of(sim);
  EXPECT_EQ(report.at("games"), 50);
  EXPECT_GT(report.at("wins").at("invader"), 40);
  EXPECT_EQ(report.at("wins").at("invader").get<int>() + report.at("wins").at("mankind").get<int>(),
            50);
  EXPECT_GT(report.at("reasons").at("mankind_deck"), 0);
  for (const char* key : {"median_rounds", "decisions", "cpu_seconds"}) {
    EXPECT_GT(report.at(key), 0) << key;
  }
}

TEST(Processes, CardsAreListedInJson) {
  Process list(cli({"cards", "list", "--json"}));
  const json report = result_of(list);
  std::map<std::string, json> cards;
  std::map<std::string, int> decks;
  for (const json& card : report.at("cards")) {
    cards[card.at("name")] = card;
    decks[card.at("deck")] += card.at("copies").get<int>();
  }
  EXPECT_EQ(decks, (std::map<std::string, int>{{"invader", 70}, {"mankind", 70}, {"heroes", 11}}));
  EXPECT_EQ(cards["'Kraken' Warmachine"].at("discard"), 1);
  EXPECT_EQ(cards["'Kraken' Warmachine"].at("drain"), 2);
  EXPECT_EQ(cards["'Kraken' Warmachine"].at("power"), 3);
  EXPECT_TRUE(cards["Nanobot Kill-Swarm"].at("power").is_null());
  EXPECT_THAT(cards["Nanobot Kill-Swarm"].at("text").get<std::string>(), HasSubstr("Destroy"));
}

TEST(Processes, CardsCheckNamesFileAndLine) {
  Process check(cli({"cards", "check", sample_set(), "--json"}));
  EXPECT_EQ(result_of(check).at("designs"), 19);

  const support::TempDir folder;
  const std::string typo = folder.write(
      "typo.toml", support::replaced(support::contents_of(sample_set()), "label", "lable"));
  EXPECT_THAT(complaint_of(cli({"cards", "check", typo})),
              HasSubstr("typo.toml:20: there is no key 'lable'"));
}

}  // namespace
}  // namespace end_to_end
