// The page on a phone that is held sideways.

#include <set>

#include <gmock/gmock.h>

#include "tests/end_to_end/browser/tab.hpp"
#include "tests/end_to_end/programs.hpp"
#include "tests/end_to_end/server_process.hpp"

namespace end_to_end {
namespace {

using testing::HasSubstr;

class Phone : public testing::Test {
 protected:
  Phone() {
    tab.go_to("http://" + server.address);
    turn_animations_off(tab);
  }

  // Also notes whatever does not fit.
  bool shows(const std::string& name) {
    const std::vector<Landmark> all = tab.landmarks();
    for (const Landmark& mark : all) {
      if (mark.name == "clipped" || mark.name == "cramped")
        faults.insert(mark.name + " " + mark.text);
    }
    return std::ranges::count(all, name, &Landmark::name) > 0;
  }
  void TearDown() override { EXPECT_THAT(faults, testing::IsEmpty()); }

  ServerProcess server;
  Chromium browser;
  Tab tab{browser, kPhone};
  std::set<std::string> faults;
};

TEST_F(Phone, PlaysAWholeGameByTouchAlone) {
  tab.photograph("phone_home");
  tab.click("solo");
  tab.type("name", "李雷 👽");
  tab.click("level:beginner");
  tab.swipe_to("plot:10");
  tab.photograph("phone_form");
  tab.click("submit");

  play_until(tab, [&] { return shows("option:play") && shows("option:end_turn"); });
  tab.photograph("phone_table");
  const std::string offer = tab.text_of("option:play");
  tab.click("option:play");
  EXPECT_THAT(offer, HasSubstr(tab.text_of("inspected")));
  tab.photograph("phone_enlarged");
  tab.click("close");
  EXPECT_FALSE(tab.shows("inspected") || tab.shows("option:back"));
  for (const char* control : {"option:play", "option:play", "option:back"}) tab.click(control);

  // A random tap may enlarge a card with which nothing can be done.
  while (!shows("result")) {
    play_until(tab, [&] {
      return shows("result") || (shows("close") && !shows("option:play") && !shows("option:use") &&
                                 !shows("option:strategy"));
    });
    if (shows("close")) tab.click("close");
  }
  tab.photograph("phone_result");
  tab.answer_dialog("replay");
  for (const char* control : {"turn_on", "leave"}) tab.click(control);
  tab.answer_dialog("accept");
  tab.swipe_to("history");
  tab.click("history");
  tab.text_of("match");
}

TEST_F(Phone, FollowsEachGuidedGameToItsLastStep) {
  for (const char* lesson : {"learn:invader", "learn:mankind"}) {
    for (const char* control : {"learn", lesson}) tab.click(control);
    const auto follows_a_step = [&] {
      constexpr std::array kControls{"next", "try_it", "hinted"};
      const auto* shown =
          std::ranges::find_if(kControls, [&](const char* it) { return shows(it); });
      if (shown != kControls.end()) tab.click(*shown);
      return shown != kControls.end();
    };
    const auto is_alone = [&] { return shows("ask_hint") || shows("tip"); };
    for (int taps = 0; !is_alone(); ++taps) {
      tab.photograph("phone_lesson");
      ASSERT_LT(taps, 300);
      ASSERT_TRUE(support::eventually([&] { return follows_a_step() || is_alone(); }));
    }
    for (const char* control : {"sidebar", "menu", "leave", "accept"}) tab.click(control);
  }
}

TEST_F(Phone, PlaysAGuestAndSeesChatWithoutOpeningIt) {
  for (const char* control : {"host", "submit"}) tab.click(control);
  tab.swipe_to("web_invite");
  Chromium other_browser;
  Tab guest(other_browser);
  guest.go_to(tab.text_of("web_invite"));
  guest.type("name", "שרה");
  for (const char* control : {"submit", "ready"}) guest.click(control);
  tab.photograph("phone_waiting_room");
  tab.click("ready");

  guest.click("tab:chat");
  guest.type("say", "בהצלחה 🚀");
  guest.call("Input.dispatchKeyEvent", {{"type", "keyDown"}, {"key", "Enter"}});
  EXPECT_EQ(tab.text_of("new_chat"), "בהצלחה 🚀");
  tab.photograph("phone_chat");
  EXPECT_TRUE(support::eventually([&] { return shows("player:invader"); }));
  for (const char* control : {"sidebar", "tab:chat"}) tab.click(control);
  EXPECT_EQ(tab.text_of("said"), "שרה: בהצלחה 🚀");
}

}  // namespace
}  // namespace end_to_end
