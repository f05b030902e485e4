// Hints in the real window.

#include <gmock/gmock.h>

#include "tests/end_to_end/server_process.hpp"
#include "tests/end_to_end/window/window_support.hpp"

namespace end_to_end {
namespace {

using support::eventually;
using testing::HasSubstr;
using testing::StartsWith;

TEST(WindowHint, TheButtonMarksAnOptionAndLeavesItToThePlayer) {
  Screen screen;
  screen.click("solo");
  screen.click("submit");
  screen.click("ask_hint");
  EXPECT_THAT(screen.text_of("hint"), StartsWith("Hint: "));
  EXPECT_THAT(screen.text_of("prompt"), HasSubstr("Choose a zone for your hero"));
  EXPECT_EQ(screen.count_of("hinted"), 1);

  screen.click("hinted");
  EXPECT_TRUE(eventually([&] { return !screen.shows("hinted"); }));
  EXPECT_FALSE(screen.shows("hint"));
}

// Every action has a second step, if only to confirm it.
TEST(WindowHint, TheKeyAsksOnceForAWholeMove) {
  Screen screen("side = \"invader\"\n");
  screen.click("solo");
  screen.click("submit");
  screen.text_of("ask_hint");
  screen.press("h");
  const std::string first = screen.text_of("hint");
  ASSERT_THAT(first, StartsWith("Hint: "));
  if (first == "Hint: End the turn") GTEST_SKIP() << "this deal has nothing worth playing";

  screen.click("hinted");
  EXPECT_TRUE(eventually([&] { return screen.shows("option:back") && screen.shows("hinted"); }));
  screen.press("Escape");
  EXPECT_TRUE(eventually([&] { return screen.shows("option:end_turn"); }));
  EXPECT_FALSE(screen.shows("hint"));
  screen.press("h");
  EXPECT_EQ(screen.text_of("hint"), first);
}

TEST(WindowHint, TypingAnHInTheChatAsksForNone) {
  Screen host("host_port = 0\n");
  host_here(host);
  host.click("seat_bot");
  host.click("level:normal");
  host.click("ready");
  host.click("tab:chat");
  host.type("say", "oh hello");
  EXPECT_EQ(host.text_of("ask_hint"), "Hint (H)");
  EXPECT_FALSE(host.shows("hint"));
}

TEST(WindowHint, ThereIsNoneAgainstAPerson) {
  Screen host("host_port = 0\n");
  const support::Process guest(cli({"join", host_here(host), "--bot", "random"}));
  host.click("ready");
  host.text_of("option:zone");
  EXPECT_FALSE(host.shows("ask_hint"));
}

}  // namespace
}  // namespace end_to_end
