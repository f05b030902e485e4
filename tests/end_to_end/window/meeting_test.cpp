// Finding a table, and all that goes on at one besides the game, in the real window.

#include <csignal>
#include <thread>

#include <gmock/gmock.h>

#include "common/wire/invite.hpp"
#include "tests/end_to_end/server_process.hpp"
#include "tests/end_to_end/window/window_support.hpp"

namespace end_to_end {
namespace {

using support::eventually;
using support::Process;
using testing::HasSubstr;
using testing::StartsWith;

TEST(WindowMeeting, APublicTableAppearsInTheListAndAsksForItsPassword) {
  const ServerProcess server;
  Screen screen("server = \"" + server.address + "\"\n");
  screen.click("find");
  ASSERT_TRUE(comes_to_say(screen, "list_status", "none yet"));
  const Process host(
      cli({"host", server.address, "--public", "--password", "sesame", "--clock", "10+5", "--plot",
           "9", "--side", "invader", "--name", "%s ##Ada", "--bot", "random"}));
  EXPECT_EQ(screen.text_of("listed"),
            "Play Mankind against %s ##Ada. Password · 10 min + 5 s · plot starts on 9");
  screen.click("game:mars");
  EXPECT_TRUE(comes_to_say(screen, "list_status", "none yet"));
  EXPECT_FALSE(screen.shows("listed"));
  screen.click("game:invaders");

  screen.click("listed:join");
  screen.click("submit");
  EXPECT_THAT(screen.text_of("error"), HasSubstr("needs its password"));
  screen.type("password", "sesame");
  screen.click("submit");
  screen.click("ready");
  EXPECT_EQ(screen.text_of("clock:invader"), "10:00");
}

TEST(WindowMeeting, ALinkToANewServerIsAskedAboutBeforeAnythingIsSent) {
  const support::TempDir data;
  std::vector<std::string> command = server_command(data.path());
  command.emplace_back("--verbose");
  const Process server(command);
  const Process host(cli({"host", address_of(server), "--bot", "random"}));
  Screen screen;
  screen.launch({host.first_line()});
  EXPECT_THAT(screen.text_of("dialog"), HasSubstr(address_of(server)));
  screen.click("decline");
  EXPECT_THAT(server.errors(), testing::Not(HasSubstr("connection 2")));
  screen.click("submit");
  screen.text_of("ready");

  screen.program().signal(SIGKILL);
  screen.launch({host.first_line()});
  screen.text_of("ready");
}

TEST(WindowMeeting, AHostingWindowOpensNoOtherTable) {
  Screen host("host_port = 0\n");
  Process stranger(cli({"host", wire::parse_invite(host_here(host)).value().server.text()}));
  EXPECT_EQ(stranger.exit_code(), 1);
  EXPECT_THAT(stranger.errors(), HasSubstr("only their table"));
}

TEST(WindowMeeting, AWindowThatHostsOnALoopbackAddressListensOnNoOther) {
  Screen host("host_port = 0\nhost_address = \"127.0.0.2\"\n");
  wire::Invite invite = wire::parse_invite(host_here(host)).value();
  const std::string right = invite.text();
  invite.server.host = "127.0.0.3";
  Process elsewhere(cli({"join", invite.text(), "--bot", "random"}));
  EXPECT_EQ(elsewhere.exit_code(), 1);
  EXPECT_THAT(elsewhere.errors(), HasSubstr("refused"));

  const Process guest(cli({"join", right, "--bot", "random"}));
  host.click("ready");
  EXPECT_TRUE(eventually([&] { return host.shows("player:invader"); }));
}

TEST(WindowMeeting, AQuickMatchNeedsNoReadyCheck) {
  const ServerProcess server;
  Screen screen("server = \"" + server.address + "\"\n");
  screen.click("find");
  screen.click("submit");
  screen.text_of("queued");
  const Process other(cli({"quick", server.address, "--bot", "random", "--name", "Bo"}));
  EXPECT_EQ(screen.text_of("player:invader"), "Bo");
  EXPECT_TRUE(eventually([&] { return screen.shows("option:zone"); }));
}

TEST(WindowMeeting, TheHostRemovesAGuestAndSeatsABot) {
  Screen host("host_port = 0\n");
  const std::string invite = host_here(host);
  Process guest(cli({"join", invite, "--bot", "random"}));
  ASSERT_TRUE(comes_to_say(host, "seat:invader", "Player (2) ready"));
  host.click("unseat");
  EXPECT_EQ(guest.exit_code(), 1);
  EXPECT_THAT(guest.errors(), HasSubstr("removed you"));
  EXPECT_TRUE(eventually([&] { return host.text_of("invite") != invite; }));

  host.click("seat_bot");
  host.click("level:easy");
  EXPECT_TRUE(comes_to_say(host, "side:invader", "Easy"));
  host.click("ready");
  EXPECT_EQ(host.text_of("player:invader"), "Computer");
}

TEST(WindowMeeting, TheHostChangesTheTableAndBothSayReadyAgain) {
  Screen host("host_port = 0\nname = \"Ada\"\n");
  Screen guest("name = \"Bo\"\n");
  guest.follow_link(host_here(host));
  guest.click("ready");
  guest.click("unready");
  EXPECT_TRUE(comes_to_say(host, "seat:invader", "Bo not ready"));
  guest.click("ready");
  ASSERT_TRUE(comes_to_say(host, "seat:invader", "Bo ready"));
  EXPECT_FALSE(guest.shows("change_table"));
  guest.photograph("ready_in_the_waiting_room");

  host.click("change_table");
  host.click("play:invader");
  host.click("plot:11");
  host.type("clock", "200+1");
  host.click("apply");
  EXPECT_THAT(host.text_of("error"), HasSubstr("1 to 180 minutes"));
  host.photograph("changing_the_table");
  host.type("clock", "7+2");
  host.click("apply");
  EXPECT_TRUE(comes_to_say(guest, "terms", "7 min + 2 s · plot starts on 11"));
  EXPECT_TRUE(comes_to_say(guest, "seat:mankind", "Bo not ready"));
  guest.photograph("the_table_has_changed");

  std::this_thread::sleep_for(
      std::chrono::seconds(1));  // a click counts only after a change can be read
  host.click("ready");
  guest.click("ready");
  EXPECT_EQ(guest.text_of("player:invader"), "Ada");
  EXPECT_EQ(guest.text_of("clock:invader"), "7:00");
}

TEST(WindowMeeting, TwoChatTakeBackConcedeAndPlayAgain) {
  Screen host("host_port = 0\nname = \"Ada\"\n");
  Screen guest("name = \"Bo\"\n");
  guest.follow_link(host_here(host));
  guest.type("say", "100%s ## hello");
  guest.press("Return");
  EXPECT_EQ(host.text_of("said"), "Bo: 100%s ## hello");
  host.click("mute");
  EXPECT_FALSE(host.shows("said"));
  guest.click("ready");
  host.click("ready");

  host.click("option:zone");
  guest.text_of("option:end_turn");
  host.click("tab:chat");
  host.type("say", "Good luck");
  host.press("Return");
  EXPECT_EQ(guest.text_of("new_chat"), "Good luck");
  host.click("take_back");
  EXPECT_THAT(guest.text_of("dialog"), HasSubstr("They have seen: 5 cards that they drew"));
  guest.click("accept");
  host.text_of("option:zone");

  guest.click("menu");
  guest.click("concede");
  guest.click("accept");
  EXPECT_THAT(host.text_of("result"), StartsWith("Victory! Mankind wins Bo conceded."));
  EXPECT_TRUE(comes_to_say(host, "note", "check out"));
  host.click("rematch");
  guest.click("rematch");
  guest.text_of("option:zone");
  EXPECT_TRUE(comes_to_say(host, "player:invader", "Ada"));
}

}  // namespace
}  // namespace end_to_end
