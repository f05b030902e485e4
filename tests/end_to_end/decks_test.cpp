// Decks, series and card sets from the command line.

#include <csignal>

#include <gmock/gmock.h>

#include "tests/end_to_end/programs.hpp"

namespace end_to_end {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Decks : public testing::Test {
 protected:
  std::string deck_file(const std::string& example, const std::string& more = "") const {
    return folder.write(example + ".txt", output_of(cli({"deck", "show", example})) + more);
  }

  support::TempDir folder;
};

TEST_F(Decks, ShowAndCheckPrintOneCanonicalForm) {
  const std::string standard = output_of(cli({"deck", "show", "mankind"}));
  EXPECT_THAT(standard, HasSubstr("\n3 'Saladin'-class VTOL Aircraft\n"));
  const std::string typed =
      "My deck\r\n" +
      support::replaced(standard, "3 'Saladin'-class VTOL Aircraft", "saladin vtol x3");
  Process check(cli({"deck", "check", folder.write("typed.txt", typed)}));
  EXPECT_EQ(check.exit_code(), 0);
  EXPECT_EQ(check.output(), standard);
  EXPECT_THAT(check.errors(), HasSubstr("typed.txt:1: Skipped: My deck"));
  EXPECT_EQ(json::parse(output_of(cli({"deck", "show", "invader", "--pool", "--json"}))).at("size"),
            130);
}

TEST_F(Decks, CheckNamesTheFileTheLineAndTheCause) {
  EXPECT_THAT(complaint_of(cli({"deck", "check", folder.write("bad.txt", "3 Kraken\n2 Medussa")})),
              AllOf(HasSubstr("bad.txt:2: There is no card “Medussa”"),
                    HasSubstr("'Medusa' Assault Vehicles")));
  EXPECT_THAT(complaint_of(cli({"deck", "check", deck_file("ruin", "1 Ashfall")})),
              HasSubstr("ruin.txt: The deck has 4 × Ashfall, and the pool only 3."));
}

TEST_F(Decks, RandomDecksHoldEveryInvariant) {
  const json totals = json::parse(output_of(
      cli({"sim", "--random-decks", "--check", "--bots", "random", "--games", "500", "--json"})));
  for (const json& card : totals.at("cards")) EXPECT_GT(card.at("drawn"), 0) << card.at("name");
}

TEST_F(Decks, BotsPlayASeriesThatIsWatchedAndSavedGameByGame) {
  const ServerProcess server;
  const std::filesystem::path saved = folder.path() / "series.replay";
  Process host(cli({"host", server.address, "--deck", deck_file("swarm", "Kraken"), "--bot",
                    "normal", "--json", "--save", saved}));
  Process watcher(cli({"watch", invite_of(host), "--json"}));
  host.await("is watching");
  EXPECT_THAT(complaint_of(cli(
                  {"join", invite_of(host), "--deck", deck_file("laboratory"), "--bot", "normal"})),
              HasSubstr("70 cards, and decks at this table have 71"));
  Process guest(cli({"join", invite_of(host), "--deck", deck_file("laboratory", "Barricades"),
                     "--bot", "normal", "--json"}));

  const json result = result_of(host);
  EXPECT_EQ(result.at("wins").at(result.at("winner").get<std::string>()), 2);
  EXPECT_EQ(result_of(guest), result);
  EXPECT_EQ(result_of(watcher), result);
  EXPECT_THAT(watcher.output(), AllOf(HasSubstr(R"({"game":1,)"), HasSubstr(R"({"game":2,)")));
  for (const auto& file : {saved, folder.path() / "series-1.replay"}) {
    EXPECT_THAT(output_of(cli({"replay", "verify", file})), HasSubstr(kVerified));
  }
}

TEST_F(Decks, APersonSwapsByTypingAcrossAKilledServer) {
  ServerProcess server;
  Person ada("Ada");
  ada.run({"host", server.address, "--deck", deck_file("mankind"), "--opponent", "easy"})
      .await(kFirstQuestion);
  ada->type("/concede");
  ada->await("Type /swap");
  server.process.signal(SIGKILL);
  server.process.exit_code();
  const Process again(server_command(server.data.path(), server.address));
  ada->await("Play goes on");
  for (const char* line : {"/swap 99", "/swap 2", "/out 2 Krakn", "/out Guerillas x2",
                           "/in 3 Barricades", "/ready", "/in 2 barricades", "/deck", "/ready"}) {
    ada->type(line);
  }
  for (const char* reply :
       {"is from 0 to 14", "There is no card “Krakn”", "as many cards as you may",
        "Taken out: 2 of 2. Put in: 0 of 2.", "2 Street Barricades", "Game 2 begins."}) {
    ada->await(reply);
  }
  ada->await(kFirstQuestion);
  ada->type("/concede");
  ada->await(kVerified);
  ada->await("The Invader wins the series.");
}

TEST_F(Decks, AMatchWithACustomSetStillReplaysOnceItsFileIsGone) {
  const ServerProcess server;
  const std::filesystem::path set = folder.write(
      "box.toml", support::contents_of(
                      support::source_path("tests/fixtures/card-set-extending-format-1.toml")));
  const std::string saved = folder.path() / "box.replay";
  EXPECT_THAT(output_of(cli({"cards", "check", set})), HasSubstr("is sound"));
  Process host(
      cli({"host", server.address, "--cards", set, "--side", "invader", "--deck-size", "72",
           "--best-of", "1", "--deck", deck_file("invader", "2 Cuckoo"), "--bot", "normal"}));
  const std::string invite = invite_of(host);
  std::filesystem::remove(set);
  EXPECT_THAT(output_of(cli({"join", invite, "--deck", deck_file("mankind", "2 Zoe"), "--bot",
                             "normal", "--save", saved})),
              HasSubstr("Custom cards: Box – corrected"));
  EXPECT_THAT(output_of(cli({"replay", "verify", saved})), HasSubstr(kVerified));
  EXPECT_THAT(output_of(cli({"replay", "show", saved})), HasSubstr("Round 2"));
}

TEST_F(Decks, AServerWithAFaultySetSaysWhereAndDoesNotStart) {
  const std::string set =
      folder.write("box.toml", "format = 1\nextends = 'bundled'\nname = 'A'\nvalue.x = 1");
  EXPECT_THAT(complaint_of(server_command(folder.path()) + Words{"--cards", set}),
              HasSubstr("box.toml:4: there is no key 'value'"));
}

}  // namespace
}  // namespace end_to_end
