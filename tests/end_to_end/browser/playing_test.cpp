// Whole games in Chromium.

#include <csignal>
#include <thread>

#include <gmock/gmock.h>

#include "tests/end_to_end/browser/tab.hpp"
#include "tests/end_to_end/hosted_server.hpp"
#include "tests/end_to_end/programs.hpp"
#include "tests/end_to_end/window/window_support.hpp"

namespace end_to_end {
namespace {

using support::eventually;
using testing::HasSubstr;

// Who wins, and how. The title is each player's own.
std::string ending_of(const std::string& result) {
  return result.substr(result.rfind('.', result.size() - 2));
}

TEST(Browser, PlaysAHostingWindowWhileAnotherWatches) {
  Screen window;
  window.click("host");
  window.type("port", "0");
  window.click("submit");
  const std::string link = window.text_of("web_invite");
  EXPECT_EQ(window.text_of("qr_code"), link);
  window.photograph("waiting_room_with_links");

  Chromium guests;
  Chromium spectators;
  Tab guest(guests);
  Tab spectator(spectators, {1280, 720, 0.3125});
  for (Tab* tab : {&guest, &spectator}) {
    tab->go_to(link.substr(0, link.find('#')));
    turn_animations_off(*tab);
  }
  guest.go_to(link);
  guest.type("name", "Zoë");
  EXPECT_FALSE(guest.shows("invite") || guest.shows("password"));
  guest.click("submit");
  spectator.go_to(window.text_of("web_watch_invite"));
  spectator.click("submit");
  guest.click("ready");
  EXPECT_TRUE(comes_to_say(window, "seat:invader", "Zoë"));
  window.click("ready");

  game::FastRandom bot_random(1);
  const auto is_over = [&] { return window.result() && guest.shows("result"); };
  while (!is_over()) {
    ASSERT_TRUE(eventually([&] {
      return is_over() || guest.make_a_move(bot_random) || window.make_a_move(bot_random);
    }));
  }
  EXPECT_EQ(ending_of(guest.text_of("result")), ending_of(*window.result()));
  EXPECT_EQ(ending_of(spectator.text_of("result")), ending_of(*window.result()));
  EXPECT_TRUE(guest.comes_to_say("note", "check out"));
}

class BrowserSolo : public testing::TestWithParam<const char*> {};

// To check a record is to play its game again from the seed.
TEST_P(BrowserSolo, OutlivesAReloadAndItsRecordChecksOutOnTheDesktop) {
  const ServerProcess server;
  Chromium browser;
  Tab tab(browser);
  tab.go_to("http://" + server.address);
  turn_animations_off(tab);
  tab.click("solo");
  tab.click(std::string("game:") + GetParam());
  tab.click("submit");
  make_moves(tab, 4);
  tab.reload();
  const auto is_over = [&] { return tab.shows("result"); };
  GetParam() == std::string("invaders") ? play_until(tab, is_over)
                                        : follow_hints_until(tab, is_over);
  tab.answer_dialog("accept");
  tab.click("history");
  tab.click("download");
  std::filesystem::path replay;
  ASSERT_TRUE(eventually([&] {
    for (const auto& file : std::filesystem::directory_iterator(browser.downloads())) replay = file;
    return replay.extension() == ".replay";
  }));
  EXPECT_THAT(output_of(cli({"replay", "verify", replay})), HasSubstr(kVerified));
}

INSTANTIATE_TEST_SUITE_P(Games, BrowserSolo, testing::Values("invaders", "mars", "aliens"),
                         [](const auto& each) { return std::string(each.param); });

TEST(Browser, PlaysTheDesktopsRecordsAgainAndRefusesADamagedOne) {
  const ServerProcess server;
  Chromium browser;
  Tab tab(browser);
  tab.go_to("http://" + server.address);
  tab.click("history");
  const support::TempDir folder;
  for (const char* game : {"invaders", "mars", "aliens"}) {
    const std::filesystem::path replay = folder.path() / (std::string(game) + ".replay");
    output_of(cli({"host", server.address, "--game", game, "--bot", "normal", "--opponent", "easy",
                   "--save", replay}));
    tab.choose_file(replay);
    tab.click("turn_on");
    tab.click("leave");
  }
  std::string bytes = support::contents_of(folder.path() / "invaders.replay");
  bytes[bytes.size() - 400] ^= 1;
  tab.choose_file(folder.write("damaged.replay", bytes));
  EXPECT_THAT(tab.text_of("error"), HasSubstr("damaged.replay"));
}

TEST(Browser, KeepsItsSeatThroughAReloadAFrozenTabAndAServerRestart) {
  HostedServer server;
  Process host(cli({"host", server.address(), "--side", "invader", "--bot", "normal", "--json"}));
  Chromium browser;
  Tab tab(browser);
  tab.go_to("http://" + server.address());
  turn_animations_off(tab);
  tab.go_to(json::parse(host.first_line()).at("web_invite"));
  tab.click("submit");
  tab.click("ready");
  tab.text_of("option:zone");
  EXPECT_EQ(tab.evaluate("document.title"), "Your turn – Invaders Online");
  make_moves(tab, 3);
  tab.reload();
  make_moves(tab, 3);

  tab.call("Emulation.setFocusEmulationEnabled", {{"enabled", false}});
  tab.call("Page.setWebLifecycleState", {{"state", "frozen"}});
  server.stop(SIGKILL);
  server.start();
  tab.call("Page.setWebLifecycleState", {{"state", "active"}});
  tab.call("Emulation.setFocusEmulationEnabled", {{"enabled", true}});
  play_until(tab, [&] { return tab.shows("result"); });
  EXPECT_TRUE(tab.comes_to_say("note", "check out"));
  EXPECT_TRUE(result_of(host).contains("winner"));
}

TEST(Browser, PlaysByTouchAloneOnATablet) {
  const ServerProcess server;
  Chromium browser;
  Tab tab(browser, kTablet);
  tab.go_to("http://" + server.address);
  turn_animations_off(tab);
  tab.click("solo");
  EXPECT_NE(tab.evaluate("document.activeElement.id"), "typing");
  tab.type("name", "Ada 👽");
  EXPECT_EQ(tab.evaluate("document.activeElement.id"), "typing");  // which raises the keyboard
  EXPECT_EQ(tab.text_of("name"), "Ada 👽");
  tab.click("submit");

  play_until(tab, [&] { return tab.shows("option:play") && !tab.shows("option:back"); });
  const std::string offer = tab.text_of("option:play");
  tab.touch("touchStart", {tab.spot_of("option:play")});
  std::this_thread::sleep_for(std::chrono::seconds(1));
  tab.touch("touchEnd", {});
  EXPECT_THAT(offer, HasSubstr(tab.text_of("inspected")));
  EXPECT_FALSE(tab.shows("option:back"));
  tab.photograph("tablet_reading");
  play_until(tab, [&] { return tab.shows("result"); });
  tab.answer_dialog("replay");
  for (const char* control : {"turn_on", "leave"}) tab.click(control);
  tab.answer_dialog("accept");
  tab.click("history");
  tab.text_of("match");
}

}  // namespace
}  // namespace end_to_end
