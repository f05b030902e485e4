// Finding an opponent with invaders-cli, and the terms that a host can set.

#include <gmock/gmock.h>

#include "tests/end_to_end/programs.hpp"

namespace end_to_end {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Meeting : public testing::Test {
 protected:
  Process& host(const Words& flags) { return ada.run(Words{"host", server.address} + flags); }

  // Gives what a spectator prints of a whole match.
  std::string watch_bots(const Words& host_flags, const Words& guest_flags) {
    const std::string invite = invite_of(host(host_flags + Words{"--bot", "random"}));
    Process spectator(cli({"watch", watch_invite_of(*ada)}));
    spectator.await("Waiting for another player.");
    output_of(bob.command(Words{"join", invite, "--bot", "random"} + guest_flags));
    EXPECT_EQ(spectator.exit_code(), 0) << spectator.errors();
    EXPECT_THAT(spectator.last_line(), HasSubstr(" wins. "));
    return spectator.output();
  }

  ServerProcess server;
  Person ada{"Ada"};
  Person bob{"Bob"};
};

TEST_F(Meeting, HostAndJoinWithOneProfilePlayEachOther) {
  const std::string invite = invite_of(host({"--side", "invader", "--bot", "random", "--json"}));
  Process guest(ada.command({"join", invite, "--bot", "random", "--json"}));
  EXPECT_EQ(result_of(guest), result_of(*ada));
  const std::string verified = R"({"fair_play":"verified"})";
  EXPECT_THAT(ada->output(), AllOf(HasSubstr("You play Invader."), HasSubstr(verified)));
  EXPECT_THAT(guest.output(), AllOf(HasSubstr("You play Mankind."), HasSubstr(verified)));
}

TEST_F(Meeting, TablesListsOnlyPublicOnesAndItsInviteWorks) {
  bob.run({"host", server.address}).await("Waiting for an opponent");
  host({"--public", "--side", "mankind", "--clock", "3d", "--plot", "9", "--password", "sesame"})
      .await("Waiting for an opponent");
  EXPECT_EQ(output_of(cli({"tables", server.address})),
            "Invader: Free seat, Mankind: Ada. 3 days a move · plot starts on 9 · password.\n  " +
                invite_of(*ada) + "\n1 public table, and 0 waiting for a quick match.\n");

  Process list(cli({"tables", server.address, "--json"}));
  EXPECT_EQ(result_of(list), (json{{"tables", 1}, {"queued", 0}}));
  const json table = json::parse(list.first_line());
  EXPECT_EQ(table.at("seats"), (json{{"invader", nullptr}, {"mankind", "Ada"}}));
  EXPECT_EQ(table.at("password"), true);
  bob.run({"join", table.at("invite"), "--password", "sesame"});
  ada->await("Bob plays Invader.");
}

TEST_F(Meeting, QuickPairsThoseWhoWantDifferentSides) {
  Person cleo("Cleo");
  const Words quick{"quick", server.address, "--bot", "random"};
  ada.run(quick + Words{"--side", "mankind"}).await("Waiting for someone else");
  ASSERT_TRUE(support::eventually(
      [&] { return output_of(cli({"tables", server.address})).contains("1 waiting"); }));
  cleo.run(quick + Words{"--side", "mankind"});
  ASSERT_TRUE(support::eventually(
      [&] { return output_of(cli({"tables", server.address})).contains("2 waiting"); }));

  EXPECT_THAT(
      output_of(bob.command(quick)),
      AllOf(HasSubstr("You play Invader."), HasSubstr("Ada plays Mankind."), HasSubstr(kVerified)));
  EXPECT_EQ(ada->exit_code(), 0);
  EXPECT_TRUE(cleo->running());
}

TEST_F(Meeting, APasswordKeepsOutPlayersAndSpectators) {
  const std::string invite = invite_of(host({"--password", "open sesame"}));
  EXPECT_THAT(complaint_of(bob.command({"join", invite, "--password", "open"})),
              HasSubstr("not the table's password"));
  for (const Words& attempt : {Words{"join", invite}, Words{"watch", invite}}) {
    EXPECT_THAT(complaint_of(bob.command(attempt)),
                AllOf(HasSubstr("needs its password"), HasSubstr("--password")));
  }
  Process(Words{"env", "INVADERS_PASSWORD=open sesame"} + bob.command({"join", invite}))
      .await("Ada plays ");
}

TEST_F(Meeting, TheClockAndThePlotAreTheHostsToSet) {
  Match match(server.address, {"--clock", "45+5", "--plot", "11"});
  match.ada->type("1");
  match.bob->await("Plot 11.");
  match.bob->await("Time left: Invader 4");
  EXPECT_THAT(match.bob->output(), StartsWith("45 min + 5 s · plot starts on 11."));

  EXPECT_THAT(complaint_of(cli({"host", server.address, "--clock", "soon"})),
              HasSubstr("--clock: 'soon' is not a clock"));
  EXPECT_THAT(complaint_of(cli({"host", server.address, "--plot", "12"})), HasSubstr("--plot"));
}

TEST_F(Meeting, TheWatchingInviteGivesNoSeatAndNoHands) {
  const std::string invite = watch_invite_of(host({}));
  EXPECT_THAT(complaint_of(bob.command({"join", invite})), HasSubstr("only for watching"));
  EXPECT_THAT(complaint_of(bob.command({"join", support::replaced(invite, "watch/", "")})),
              HasSubstr("only for watching"));
  EXPECT_THAT(watch_bots({"--show-hand"}, {"--show-hand"}), Not(HasSubstr(" holds: ")));
}

TEST_F(Meeting, SpectatorsSeeHandsOnlyIfBothPlayersAgree) {
  const Words table{"--spectators", "hands", "--show-hand"};
  EXPECT_THAT(watch_bots(table, {}), Not(HasSubstr(" holds: ")));
  EXPECT_THAT(watch_bots(table, {"--show-hand"}),
              AllOf(HasSubstr("Invader holds: "), HasSubstr("Mankind holds: ")));
}

TEST_F(Meeting, SpectatorsCanBeBarred) {
  host({"--spectators", "barred"}).await("no spectators");
  EXPECT_THAT(ada->output(), Not(HasSubstr("For watching only")));
  EXPECT_THAT(complaint_of(cli({"watch", invite_of(*ada)})), HasSubstr("allows no spectators"));
}

TEST_F(Meeting, InvitesGiveTheAddressThatTheHostChose) {
  const std::string named = support::replaced(server.address, "127.0.0.1", "localhost");
  EXPECT_THAT(invite_of(host({"--address", named})), StartsWith("invaders://" + named + "/"));
  EXPECT_THAT(watch_invite_of(*ada), StartsWith("invaders://" + named + "/watch/"));
  bob.run({"join", " \"" + invite_of(*ada) + "\"\n"}).await("Ada plays ");

  EXPECT_THAT(complaint_of(cli({"host", server.address, "--address", "0.0.0.0:7845"})),
              HasSubstr("give an address that others can reach"));
}

TEST_F(Meeting, AnInviteWorksOverIpv6) {
  if (!support::contents_of("/proc/net/if_inet6").contains(std::string(31, '0') + "1 ")) {
    GTEST_SKIP() << "this machine has no ::1";
  }
  const support::TempDir data;
  const Process six(server_command(data.path(), "[::1]:0"));
  const std::string invite = invite_of(ada.run({"host", address_of(six), "--bot", "random"}));
  EXPECT_THAT(invite, StartsWith("invaders://[::1]:"));
  EXPECT_THAT(output_of(bob.command({"join", invite, "--bot", "random"})), HasSubstr(kVerified));
}

}  // namespace
}  // namespace end_to_end
