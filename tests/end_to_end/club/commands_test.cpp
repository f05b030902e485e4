// The club's commands against a real server, as a member, a script and an operator would use them.

#include <csignal>

#include <gmock/gmock.h>

#include "tests/end_to_end/club/club_member.hpp"
#include "tests/end_to_end/hosted_server.hpp"
#include "tests/server/notify/services.hpp"

namespace end_to_end {
namespace {

using support::eventually;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class ClubCommands : public testing::Test {
 protected:
  HostedServer server{"club.name = 'Thursday Gamers'"};
  ClubMember ada{"Ada", server.address()};
  ClubMember bob{"Bob", server.address()};
  Visitor gus{"Gus", server.address()};
};

TEST_F(ClubCommands, AChallengeIsPlayedRatedAndCanBeReplayed) {
  const std::string winner = play_a_challenge(ada, bob, {"--rated", "--public"});
  const json players = gus.gets("players").at("players");
  ASSERT_EQ(players.size(), 2);
  for (const json& each : players) {
    const json& rating = each.at("ratings").at("invaders");
    EXPECT_EQ(rating.at("rating") > 1500, each.at("handle") == winner);
    EXPECT_LT(rating.at("deviation"), 350);
    EXPECT_EQ(rating.at("games"), 1);
    EXPECT_EQ(each.at("online"), false);
  }
  const json club = gus.gets("club");
  EXPECT_EQ(club.at("name"), "Thursday Gamers");
  EXPECT_EQ(club.at("ladder").at(0).at("handle"), winner);
  EXPECT_THAT(bob.reads("profile", {"ada"}), HasSubstr("Invader against Bob"));

  const std::string replay = gus.reads("replay public", {club["finished"][0]["replays"][0]});
  EXPECT_THAT(replay, HasSubstr("Invader drew 5\n"));
  EXPECT_THAT(replay, Not(HasSubstr("drew 5:")));
}

TEST_F(ClubCommands, AGameByDaysIsListedAndGoesOnFromAnotherDevice) {
  ada.starts("challenge", {"Bob", "--clock", "3d", "--side", "mankind"}).await("Bob is away");
  EXPECT_EQ(bob.gets("games")["games"][0].at("challenged"), true);
  bob.starts("accept").await("Mankind is placing a hero");
  ada->await(kFirstQuestion);
  ada->signal(SIGKILL);

  Visitor laptop("Laptop", server.address());
  EXPECT_THAT(laptop.is_refused("games"), HasSubstr("you are a guest"));
  EXPECT_EQ(laptop.gets("link", {ada.gets("link").at("code")}).at("handle"), "Ada");
  const json game = laptop.gets("games").at("games").at(0);
  EXPECT_EQ(game.at("game"), "invaders");
  EXPECT_EQ(game.at("your_turn"), true);
  EXPECT_NEAR(game.at("deadline_ms").get<double>(), 3 * 86'400'000, 600'000);
  EXPECT_EQ(bob.gets("games")["games"][0].at("your_turn"), false);

  bob.starts("next", as_a_bot()).exit_code();
  EXPECT_THAT(bob->errors(), HasSubstr("No game waits"));
  bob.run(Words{"join", game.at("invite")} + as_a_bot());
  laptop.starts("next", as_a_bot());
  EXPECT_EQ(result_of(*laptop), result_of(*bob));
  // Only the device that took part in the deal can vouch for it.
  EXPECT_THAT(laptop->output(), HasSubstr(R"("fair_play":"cannot_verify")"));
}

TEST_F(ClubCommands, ALinkWithACodeInItAddsTheDevice) {
  const std::string code = ada.gets("link").at("code");
  const Visitor laptop("Laptop", "http://" + server.address() + "/#club/link/" + code);
  EXPECT_EQ(laptop.gets("link").at("handle"), "Ada");
}

TEST_F(ClubCommands, AChallengerIsToldThatTheChallengeIsOff) {
  ada.starts("challenge", {"Bob", "--side", "invader", "--rated"}).await("Invader");
  EXPECT_THAT(bob.is_refused("next"), HasSubstr("`accept` takes it up"));
  EXPECT_EQ(bob.gets("decline").at("declined"), "Ada");
  EXPECT_EQ(ada->exit_code(), 1);
  EXPECT_THAT(ada->errors(), HasSubstr("The challenge was declined"));
}

TEST_F(ClubCommands, AWaitingTerminalIsToldOfAChallengeAnAnnouncementAndChat) {
  bob.starts("games", {"--wait"}).await("0 of 0");
  gus.starts("chat");
  ada.gets("challenge", {"Bob", "--no-wait"});
  bob->await("A challenge");
  ada.gets("chat", {"who", "is", "up", "for", "%s", "{}?"});
  gus->await("<Ada> who is up for %s {}?");
  output_of(server.command({"announce", "Closing time"}));
  bob->await("[server] Closing time");
  gus->await("[server] Closing time");
  bob.gets("decline");
  EXPECT_THAT(ada.gets("games").at("games"), IsEmpty());
}

TEST_F(ClubCommands, AnAccountIsRecoveredExportedAndDeleted) {
  play_a_challenge(ada, bob);
  const Visitor laptop("Laptop", server.address());
  EXPECT_THAT(laptop.is_refused("recover", {"wrong"}), HasSubstr("is wrong"));
  EXPECT_EQ(laptop.gets("recover", {ada.phrase}).at("handle"), "Ada");
  EXPECT_THAT(ada.is_refused("account show"), HasSubstr("you are a guest"));
  EXPECT_THAT(laptop.reads("account export"), HasSubstr("opponent = \"Bob\""));
  EXPECT_THAT(laptop.is_refused("account delete"), HasSubstr("cannot be undone"));
  laptop.gets("account delete", {"Ada"});
  EXPECT_EQ(gus.gets("players").at("players").size(), 1);
}

TEST_F(ClubCommands, ATournamentIsPlayedFollowedCorrectedAndExported) {
  EXPECT_EQ(ada.gets("tournament create", {"=Cup", "--system", "knockout"}).at("tournament"), 1);
  for (const ClubMember* each : {&ada, &bob}) each->gets("tournament join", {"1"});
  gus.starts("follow", {"--tournament", "1"}).await("Waiting for the next game");
  EXPECT_THAT(bob.is_refused("tournament start", {"1"}), HasSubstr("organiser"));
  ada.gets("tournament start", {"1"});
  bob.starts("tournament play", Words{"1"} + as_a_bot());
  ada.starts("tournament play", {"1"});
  gus->await("The next hero is");
  ada->type("/concede");
  EXPECT_EQ(result_of(*bob).at("standings").at(0).at("handle"), "Bob");
  EXPECT_EQ(gus->exit_code(), 0);

  const bool is_first = bob.gets("tournament show", {"1"})["rounds"][0][0].at("first") == "Ada";
  ada.gets("tournament correct", {"1", "1", "1", is_first ? "first" : "second"});
  EXPECT_THAT(gus.reads("tournament show", {"1", "--csv"}), HasSubstr("\n1,\"Ada\",1,"));
}

TEST_F(ClubCommands, TheOperatorAppointsAModeratorWhoBans) {
  EXPECT_THAT(ada.is_refused("moderate ban", {"Bob"}), HasSubstr("moderator"));
  EXPECT_THAT(complaint_of(server.command({"moderator", "Cy"})), HasSubstr("no member 'Cy'"));
  output_of(server.command({"moderator", "ada"}));
  ASSERT_TRUE(eventually([&] { return ada.gets("account show").at("moderator") == true; }));
  ada.gets("moderate ban", {"Bob", "--hours", "5"});
  EXPECT_THAT(bob.is_refused("games"), HasSubstr("banned"));
  EXPECT_THAT(output_of(server.command({"members"})), HasSubstr("banned until"));
  output_of(server.command({"pardon", "Bob"}));
  EXPECT_TRUE(eventually([&] { return Process(bob.line("games")).exit_code() == 0; }));
}

TEST(AMembersOnlyClub, IsJoinedByTheOperatorsInvite) {
  const HostedServer server("club.members_only = true");
  const Visitor ada("Ada", server.address());
  EXPECT_THAT(ada.is_refused("host"), HasSubstr("members"));
  EXPECT_THAT(ada.is_refused("register", {"Ada"}), HasSubstr("invite"));
  Process invite(server.command({"invite", "--json"}));
  const std::string code = result_of(invite).at("invite");
  EXPECT_EQ(ada.gets("register", {"Ada", "--invite", code}).at("handle"), "Ada");
}

TEST(TheClubsServices, AreToldAndOneThatNeverAnswersDelaysNoGame) {
  using namespace notify_test;
  const StandIn ntfy(as_ntfy);
  const StandIn discord(as_discord);
  const StandIn slack([](const Request&) { return Answer{.manner = Answer::Manner::Never}; });
  const HostedServer server(fmt::format(
      "club.name = 'Ours'\nclub.ntfy = '{}'\nclub.discord_webhook = '{}'\nclub.slack_webhook = "
      "'{}'",
      ntfy.url("/").text(), discord.url(kDiscordPath).text(), slack.url(kSlackPath).text()));
  ClubMember ada("Ada", server.address());
  ClubMember bob("Bob", server.address());
  const std::string url = bob.gets("account push", {"on"}).at("push_url");

  ada.gets("tournament create", {"@everyone *Cup*"});
  slack.await_requests(1);
  play_a_challenge(ada, bob);
  EXPECT_THAT(discord.await_shown(1), ElementsAre("Ada has opened a tournament: @everyone *Cup*."));
  EXPECT_EQ(ntfy.await_shown(1).at(0), url.substr(url.rfind('/') + 1) + "|Ours|A challenge: Ada");
}

}  // namespace
}  // namespace end_to_end
