// Mars Attacks in the real window.

#include <gmock/gmock.h>

#include "tests/end_to_end/window/window_support.hpp"

namespace end_to_end {
namespace {

using testing::HasSubstr;

void begin_solo(Screen& screen, int scenario, const std::string& side) {
  screen.click("solo");
  screen.click("game:mars");
  screen.click("scenarios");
  screen.click("scenario:" + std::to_string(scenario));
  if (side != "humans") screen.click("side:" + side);
  screen.photograph("mars_solo_" + std::to_string(scenario));
  screen.click("submit");
}

class Scenario : public testing::TestWithParam<int> {};

// Only the first is short enough to be played out on every run.
TEST_P(Scenario, IsPlayedAgainstTheComputerAndReplayed) {
  const int scenario = GetParam();
  const bool plays_out = scenario == 1 || secure_getenv("INVADERS_SCREENSHOTS") != nullptr;
  const std::string name = "mars_" + std::to_string(scenario);
  Screen screen;
  begin_solo(screen, scenario, scenario == 10 ? "martians" : "humans");
  EXPECT_THAT(screen.text_of("scenario"), testing::StartsWith(std::to_string(scenario) + ". "));
  screen.photograph(name + "_set_up");

  play_until(screen, [&] { return screen.result() || screen.shows("option:select"); });
  screen.photograph(name + "_turn");
  screen.click("option:select");
  screen.text_of("option:back");
  screen.photograph(name + "_selected");
  if (!plays_out) {
    screen.click("menu");
    screen.click("concede");
    screen.click("accept");
  } else {
    play_until(screen, [&] { return screen.result().has_value(); });
  }
  EXPECT_THAT(screen.text_of("result"), testing::ContainsRegex("The (Martians|Humans) win"));
  screen.photograph(name + "_result");

  screen.click("replay");
  screen.click("turn_on");
  screen.click("view:martians");
  screen.photograph(name + "_replay");
  screen.click("leave");
  screen.text_of("result");  // from which the replay was opened
  for (const char* step : {"accept", "history"}) screen.click(step);
  EXPECT_THAT(screen.text_of("match"), HasSubstr("against Computer"));
  screen.photograph(name + "_history");

  screen.launch();
  for (const char* step : {"solo", "scenarios"})
    screen.click(step);  // Mars Attacks is still picked
  const std::string tile = "scenario:" + std::to_string(scenario);
  EXPECT_TRUE(support::eventually([&] {
    return screen.text_of(tile).ends_with("No win in 1 game") ||
           screen.text_of(tile).contains("Beat Normal in round");
  }));
  EXPECT_THAT(screen.text_of("scenario:2"), HasSubstr("Not played yet"));
  screen.photograph(name + "_scenarios");
}

INSTANTIATE_TEST_SUITE_P(MarsWindow, Scenario, testing::Values(1, 7, 10));

TEST(MarsWindow, TheGuideTeachesEachThingAsItComesUp) {
  Screen screen;
  screen.click("learn");
  screen.photograph("mars_learn");
  screen.click("learn:mars");
  EXPECT_THAT(screen.text_of("coach"), HasSubstr("Welcome to Mars Attacks"));
  screen.click("next");
  EXPECT_THAT(screen.text_of("coach"), HasSubstr("First comes the town"));
  play_until(screen, [&] { return screen.shows("option:select"); });
  // The Martians may have left it as it lay.
  if (screen.text_of("coach").contains("they have turned it")) screen.click("next");
  EXPECT_THAT(screen.text_of("coach"), HasSubstr("you activate two figures"));
  screen.click("option:select");
  EXPECT_TRUE(comes_to_say(screen, "coach", "begins off the board"));
  screen.photograph("mars_guide");
  screen.click("end_guide");
  EXPECT_FALSE(screen.shows("coach"));
  screen.click("rules");
  EXPECT_THAT(screen.texts_of("article"), testing::Contains("Winning"));
  screen.photograph("mars_rules");
}

TEST(MarsWindow, TheTownIsRearrangedAndAFigureMovedByKeyboardAlone) {
  Screen screen;
  begin_solo(screen, 1, "humans");
  screen.press_control("option:piece");
  EXPECT_TRUE(comes_to_say(screen, "prompt", "Where does it go?"));
  screen.press("Escape");
  EXPECT_TRUE(comes_to_say(screen, "prompt", "Arrange the town"));
  screen.press("e");
  screen.press_control("option:select");
  EXPECT_TRUE(comes_to_say(screen, "prompt", "enter the board"));
  screen.press_control("option:move");
  EXPECT_TRUE(support::eventually([&] { return !screen.text_of("prompt").contains("enter the"); }));
}

TEST(MarsWindow, AHostFillsATableForFourWithBots) {
  Screen screen("host_port = 0\n");
  screen.click("host");
  for (const char* choice : {"game:mars", "team:martians", "team:humans", "best_of:3"})
    screen.click(choice);
  screen.photograph("mars_host");
  screen.click("submit");
  EXPECT_THAT(screen.text_of("terms"), HasSubstr("2 against 2"));
  EXPECT_THAT(screen.text_of("terms"), HasSubstr("best of three"));
  EXPECT_EQ(screen.count_of("seat_bot"), 3);
  screen.photograph("mars_waiting_room");
  screen.click("change_table");
  EXPECT_THAT(screen.text_of("scenario_summary"), testing::StartsWith("1. "));
  screen.photograph("mars_changing_the_table");
  screen.click("best_of:1");
  screen.click("apply");
  EXPECT_TRUE(support::eventually([&] { return !screen.text_of("terms").contains("best of"); }));
  for (int free = 3; free > 0; --free) {
    screen.click("seat_bot");
    screen.click("level:easy");
    ASSERT_TRUE(support::eventually([&] { return screen.count_of("unseat") == 4 - free; }));
  }
  screen.click("ready");
  play_until(screen, [&] { return screen.shows("option:pick"); });
  const bool gives = screen.text_of("option:pick").starts_with("Give");
  EXPECT_THAT(screen.texts_of("share"), testing::ElementsAre("4", "4"));
  screen.click("option:pick");
  screen.photograph("mars_dividing");
  ASSERT_TRUE(support::eventually([&] { return screen.text_of("share") == "3"; }));
  play_until(screen, [&] { return screen.shows("option:select"); });
  EXPECT_EQ(screen.count_of("option:select"), gives ? 3 : 5);
  EXPECT_EQ(screen.count_of("player:martians"), 2);
  screen.photograph("mars_teams");
}

}  // namespace
}  // namespace end_to_end
