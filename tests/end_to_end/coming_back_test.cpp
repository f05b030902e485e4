// Real clients and servers that are stopped, and started again.

#include <csignal>

#include <gmock/gmock.h>

#include "tests/end_to_end/programs.hpp"

namespace end_to_end {
namespace {

using testing::HasSubstr;

class ComingBack : public testing::Test {
 protected:
  void kill_ada() {
    match.ada->signal(SIGKILL);
    ASSERT_EQ(match.ada->exit_code(), std::nullopt);
    match.bob->await("Ada is away. The win can be claimed in ");
  }

  void expect_ada_to_play_on() {
    match.ada->await("You play Mankind.");
    match.ada->await(kFirstQuestion);
    match.ada->type("2");
    match.bob->await("arrived in Eurasia");
    match.bob->type("/concede");
    for (Person* person : {&match.ada, &match.bob}) {
      (*person)->await(kVerified);
      (*person)->await("Mankind wins.");
      EXPECT_EQ((*person)->exit_code(), 0);
    }
  }

  ServerProcess server;
  Match match{server.address};
};

TEST_F(ComingBack, AKilledPlayerKeepsTheSeatAndJoinsAgain) {
  kill_ada();
  match.bob->type("/claim");
  match.bob->await("The win cannot be claimed yet.");
  EXPECT_THAT(complaint_of(Person("Ada").command({"join", match.invite})),
              HasSubstr("The seats at that table are taken."));

  match.ada.run({"join", match.invite});
  match.bob->await("Ada is back.");
  expect_ada_to_play_on();
}

TEST_F(ComingBack, ResumeNeedsNoInviteAndForgetsAFinishedMatch) {
  kill_ada();
  match.ada.run({"resume"});
  expect_ada_to_play_on();
  EXPECT_THAT(complaint_of(match.ada.command({"resume"})), HasSubstr("you hold no seat"));
}

TEST_F(ComingBack, APlayerWhoWasAwayAtTheEndStillGetsTheRecord) {
  kill_ada();
  match.bob->type("/concede");
  ASSERT_EQ(match.bob->exit_code(), 0);
  EXPECT_THAT(output_of(match.ada.command({"resume"})),
              testing::AllOf(HasSubstr(kVerified), HasSubstr("Mankind wins.")));
}

TEST_F(ComingBack, ASecondConnectionTakesTheSeatFromTheFirst) {
  Process second(match.ada.command({"join", match.invite}), support::Keyboard{});
  EXPECT_EQ(match.ada->exit_code(), 1);
  EXPECT_THAT(match.ada->errors(), HasSubstr("You have taken this seat in another window"));
  second.await(kFirstQuestion);
  second.type("2");
  match.bob->await("arrived in Eurasia");
}

TEST_F(ComingBack, ClientsDialAgainWhenTheServerIsKilled) {
  server.process.signal(SIGKILL);
  match.ada->await("Trying again.");
  ASSERT_EQ(server.process.exit_code(), std::nullopt);
  const Process restarted(server_command(server.data.path(), server.address));
  match.ada->await("Play goes on.");
  match.ada->type("2");
  match.bob->await("arrived in Eurasia");
}

TEST_F(ComingBack, AClientWithNoPatienceGivesUpAndKeepsItsSeat) {
  match.ada.run({"join", match.invite, "--patience", "0"}).await(kFirstQuestion);
  server.process.signal(SIGTERM);
  ASSERT_EQ(server.process.exit_code(), 0);
  EXPECT_EQ(match.ada->exit_code(), 1);
  EXPECT_THAT(match.ada->errors(), HasSubstr("connection to the server was lost"));

  const Process restarted(server_command(server.data.path(), server.address));
  match.bob->await("Play goes on.");
  match.ada.run({"resume"});
  expect_ada_to_play_on();
}

TEST_F(ComingBack, ASpectatorStaysForARematchAndGoesWithThePlayers) {
  Process spectator(cli({"watch", match.invite, "--json"}));
  spectator.await("The next hero is");
  for (const char* line : {"/rematch", "/concede"}) match.ada->type(line);
  match.bob->type("/rematch");
  spectator.await("The rematch begins");
  match.bob->await(kFirstQuestion);
  match.bob->type("/concede");
  EXPECT_EQ(result_of(spectator).at("reason"), "conceded");
}

TEST(Settings, ThatCannotBeReadAreWarnedOfAndLeft) {
  const ServerProcess server;
  const support::TempDir profile;
  const std::filesystem::path file = profile.write("settings.toml", "");
  Process tables(cli({"tables", server.address, "--profile", profile.path()}));
  EXPECT_EQ(tables.exit_code(), 0);
  EXPECT_THAT(tables.errors(), HasSubstr("left as they are"));
  EXPECT_EQ(support::contents_of(file), "");
}

TEST(Removing, OneOfTwoPlayersInATerminalPrintsTheNewInvite) {
  const ServerProcess server;
  Person host("Player");
  const std::string invite =
      invite_of(host.run({"host", server.address, "--game", "aliens", "--players", "3"}));
  const Person other("Player");
  Process guest(other.command({"join", invite}), support::Keyboard{});
  host->await("Player (2) is Player 2.");
  host->type("/remove player (2)");
  EXPECT_EQ(guest.exit_code(), 1);
  host->await("invaders://");
  host->await("The table has a new invite.");
  EXPECT_THAT(complaint_of(Person("Eve").command({"join", invite})), HasSubstr("no such table"));
}

}  // namespace
}  // namespace end_to_end
