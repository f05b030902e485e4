// The desktop client in a real window, by mouse. The deals are the server's own, so no two runs
// play the same game; what is checked holds for all of them.

#include <gmock/gmock.h>

#include "common/wire/invite.hpp"
#include "tests/end_to_end/server_process.hpp"
#include "tests/end_to_end/window/window_support.hpp"

namespace end_to_end {
namespace {

using support::eventually;
using testing::AnyOf;
using testing::HasSubstr;
using testing::StartsWith;

std::string port_in(const std::string& invite) {
  return std::to_string(std::to_underlying(wire::parse_invite(invite).value().server.port));
}

class SoloGame : public testing::TestWithParam<std::string> {};

TEST_P(SoloGame, IsPlayedToItsEnd) {
  Screen screen;
  screen.click("solo");
  if (GetParam() == "invader") screen.click("side:invader");
  screen.click("submit");
  EXPECT_GT(play_to_the_end({&screen}), 3);
  EXPECT_THAT(screen.result().value(), AnyOf(StartsWith("Victory!"), StartsWith("Defeat.")));
  screen.text_of("replay");

  screen.click("decline");
  screen.click("pile:invader");
  EXPECT_GT(screen.count_of("pile_card"), 0);
  screen.click("close");
  screen.click("menu");
  screen.click("leave");
  screen.click("quit");
  EXPECT_EQ(screen.program().exit_code(), 0);

  EXPECT_TRUE(std::filesystem::is_empty(screen.profile() / "tables"));
  const std::filesystem::directory_iterator replays(screen.profile() / "replays");
  EXPECT_EQ(support::Process(cli({"replay", "verify", replays->path()})).exit_code(), 0);
}

INSTANTIATE_TEST_SUITE_P(Window, SoloGame, testing::Values("invader", "mankind"),
                         [](const auto& each) { return each.param; });

TEST(Window, TwoPlayEachOtherWhileAThirdWatches) {
  Screen host("host_port = 0\n");
  const std::string invite = host_here(host);
  Screen spectator;
  spectator.click("watch");
  spectator.type("invite", host.text_of("watch_invite"));
  spectator.click("submit");
  Screen guest;
  guest.follow_link(invite);
  guest.click("ready");
  host.click("ready");
  ASSERT_TRUE(comes_to_say(host, "tab:people", "1 watching"));

  play_to_the_end({&host, &guest});
  ASSERT_TRUE(eventually([&] { return spectator.result().has_value(); }));
  const std::string result = *spectator.result();
  const bool host_won = result.starts_with("Mankind wins");
  EXPECT_EQ(host.result(), (host_won ? "Victory! " : "Defeat. ") + result);
  EXPECT_EQ(guest.result(), (host_won ? "Defeat. " : "Victory! ") + result);
}

TEST(Window, AnInviteIsCopiedAndPastedByMouse) {
  Screen screen("host_port = 0\n");
  const std::string invite = host_here(screen);
  screen.click("copy");
  screen.click("leave");
  screen.click("join");
  screen.click("paste");
  EXPECT_EQ(screen.text_of("invite"), invite);
}

TEST(Window, APlayCanBeBackedOutOf) {
  Screen screen("side = \"invader\"\n");
  screen.click("solo");
  screen.click("submit");
  screen.click("option:plot_draw");
  EXPECT_THAT(screen.text_of("prompt"), HasSubstr("Draw a card"));
  screen.press("Escape");
  EXPECT_TRUE(eventually([&] { return screen.shows("option:plot_draw"); }));
}

TEST(Window, ALocalHostExplainsABusyPortAndKeepsItsChoice) {
  std::optional<ServerProcess> squatter(std::in_place);
  const std::string port = squatter->address.substr(squatter->address.rfind(':') + 1);
  Screen screen;
  screen.click("host");
  screen.type("port", port);
  screen.click("submit");
  EXPECT_THAT(screen.text_of("error"), HasSubstr("Port " + port + " is in use"));

  squatter.reset();
  screen.click("submit");
  EXPECT_EQ(port_in(screen.text_of("invite")), port);
  screen.click("leave");
  screen.launch();
  EXPECT_EQ(port_in(host_here(screen)), port);
}

TEST(Window, WithNoDisplaySaysSo) {
  support::Process client(
      {"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", support::program_path("invaders")});
  EXPECT_EQ(client.exit_code(), 1);
  EXPECT_THAT(client.errors(), HasSubstr("cannot open a window"));
}

}  // namespace
}  // namespace end_to_end
