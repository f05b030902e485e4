// Windows and servers that stop and start again.

#include <csignal>

#include <gmock/gmock.h>

#include "tests/end_to_end/server_process.hpp"
#include "tests/end_to_end/window/window_support.hpp"

namespace end_to_end {
namespace {

using support::eventually;
using support::Process;
using testing::HasSubstr;

TEST(WindowComingBack, ASoloGameGoesOnAfterAKillAndAfterLeaving) {
  Screen screen("side = \"invader\"\n");
  screen.click("solo");
  screen.click("submit");
  const std::string first_card = screen.text_of("option:play");
  screen.program().signal(SIGKILL);
  screen.launch();
  EXPECT_EQ(screen.text_of("option:play"), first_card);

  screen.click("menu");
  screen.click("leave");
  screen.launch();
  EXPECT_EQ(screen.text_of("game"), "Invader against the computer");
  screen.click("continue");
  EXPECT_EQ(screen.text_of("option:play"), first_card);

  screen.click("menu");
  screen.click("leave");
  screen.click("forget");
  screen.click("accept");
  screen.text_of("solo");
  EXPECT_FALSE(screen.shows("game"));
}

TEST(WindowComingBack, AHostedGameIsClosedAndContinuedWithItsGuest) {
  Screen host("host_port = 0\n");
  Process guest(cli({"join", host_here(host), "--bot", "random"}));
  host.click("ready");
  host.text_of("option:zone");
  host.ask_to_close();
  EXPECT_THAT(host.text_of("dialog"), HasSubstr("This computer is the host"));
  host.click("decline");
  EXPECT_TRUE(host.shows("option:zone"));

  host.ask_to_close();
  host.click("accept");
  EXPECT_EQ(host.program().exit_code(), 0);
  ASSERT_TRUE(eventually([&] { return guest.output().contains("Trying again"); }));
  host.launch();
  host.click("option:zone");
  EXPECT_TRUE(eventually([&] { return guest.output().contains("Invader drew 5"); }));
}

TEST(WindowComingBack, ALogoutIsACleanStopAndTheHostThenWaitsForTheGuest) {
  Screen host("host_port = 0\n");
  Process guest(cli({"join", host_here(host), "--bot", "random", "--name", "Bo"}));
  host.click("ready");
  host.text_of("option:zone");
  host.program().signal(SIGTERM);
  EXPECT_EQ(host.program().exit_code(), 0);
  guest.signal(SIGKILL);
  host.launch();
  EXPECT_EQ(host.text_of("banner"),
            "Bo is away, and may not know that the game goes on. It waits for them.");
  host.photograph("waiting");
}

TEST(WindowComingBack, AGameThatItsServerDoesNotHaveStaysUnderYourGames) {
  ServerProcess server;
  Screen host;
  const Process guest(cli({"join", host_on(host, server.address), "--bot", "random"}));
  host.click("ready");
  host.text_of("option:zone");
  server.process.signal(SIGTERM);
  server.process.exit_code();
  std::filesystem::remove(server.data.path() / "tables.sqlite");
  const Process again(server_command(server.data.path(), server.address));
  EXPECT_THAT(host.text_of("dialog"), HasSubstr("no such table"));
  host.click("accept");
  EXPECT_THAT(host.text_of("game"), HasSubstr("Mankind against"));
}

TEST(WindowComingBack, AKilledServerIsWaitedFor) {
  ServerProcess server;
  Screen host;
  const Process guest(cli({"join", host_on(host, server.address), "--bot", "random"}));
  host.click("ready");
  host.text_of("option:zone");
  server.process.signal(SIGKILL);
  server.process.exit_code();
  EXPECT_TRUE(comes_to_say(host, "banner", "Reconnecting"));
  EXPECT_FALSE(host.shows("option:zone"));

  const Process again({support::program_path("invaders-server"), "--listen", server.address,
                       "--data", server.data.path()});
  host.click("option:zone");
  EXPECT_TRUE(eventually([&] { return guest.output().contains("Invader drew 5"); }));
}

TEST(WindowComingBack, AnOpponentWhoIsAwayIsCountedDown) {
  const ServerProcess server;
  Screen host;
  const std::vector<std::string> join =
      cli({"join", host_on(host, server.address), "--bot", "random"});
  Process guest(join);
  host.click("ready");
  host.text_of("option:zone");
  guest.signal(SIGKILL);
  EXPECT_TRUE(comes_to_say(host, "banner", "is away. You may claim the win in 1:"));

  const Process back(join);
  EXPECT_TRUE(eventually([&] { return !host.shows("banner"); }));
}

}  // namespace
}  // namespace end_to_end
