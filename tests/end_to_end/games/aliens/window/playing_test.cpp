// Aliens in the real window.

#include <gmock/gmock.h>

#include "tests/end_to_end/window/window_support.hpp"

namespace end_to_end {
namespace {

using testing::HasSubstr;

void begin_solo(Screen& screen, const std::string& mission) {
  screen.click("solo");
  screen.click("game:aliens");
  screen.click("scenarios");
  screen.photograph("aliens_missions");
  screen.click("mission:" + mission);
  screen.photograph("aliens_solo_" + mission);
  screen.click("submit");
}

// An open menu hides it.
bool is_in_round_two(const Screen& screen) {
  return std::ranges::any_of(screen.texts_of("round"),
                             [](const std::string& text) { return text.starts_with("Round 2"); });
}

void give_up(Screen& screen) {
  for (const char* control : {"menu", "concede", "accept"}) screen.click(control);
}

class Mission : public testing::TestWithParam<int> {};

// They are played out only when pictures are wanted, since each takes some hundreds of clicks.
TEST_P(Mission, IsPlayedAloneAndReplayed) {
  const std::string number = std::to_string(GetParam());
  const std::string name = "aliens_" + number;
  Screen screen;
  begin_solo(screen, number);
  EXPECT_THAT(screen.text_of("mission"), testing::StartsWith(number + ". "));
  screen.photograph(name + "_heroes");

  play_until(screen, [&] { return screen.result() || is_in_round_two(screen); });
  screen.photograph(name + "_round_2");
  if (secure_getenv("INVADERS_SCREENSHOTS") != nullptr) {
    play_until(screen, [&] { return screen.result().has_value(); });
  } else if (!screen.result()) {
    give_up(screen);
  }
  EXPECT_THAT(screen.text_of("result"), HasSubstr("The game ended in round"));
  screen.photograph(name + "_result");

  screen.click("replay");
  screen.click("turn_on");
  screen.click("zoom_all");
  EXPECT_EQ(screen.count_of("character"), 6);
  screen.click("leave");
  screen.text_of("result");  // from which the replay was opened
  for (const char* step : {"accept", "history"}) screen.click(step);
  EXPECT_THAT(screen.text_of("match"), testing::StartsWith("Marines: "));
}

INSTANTIATE_TEST_SUITE_P(AliensWindow, Mission, testing::Values(1, 7));

TEST(AliensWindow, TheGuideTeachesEachThingAsItComesUp) {
  Screen screen;
  screen.click("learn");
  screen.click("learn:aliens");
  EXPECT_THAT(screen.text_of("coach"), HasSubstr("Welcome to Aliens"));
  screen.click("next");
  EXPECT_THAT(screen.text_of("coach"), HasSubstr("endurance deck"));
  screen.click("next");
  EXPECT_THAT(screen.text_of("coach"), HasSubstr("Choose your hero"));
  play_until(screen, [&] { return screen.shows("option:move"); });
  EXPECT_THAT(screen.text_of("coach"), HasSubstr("two actions"));
  screen.photograph("aliens_guide");
  screen.click("end_guide");
  EXPECT_FALSE(screen.shows("coach"));
  screen.click("rules");
  EXPECT_THAT(screen.texts_of("article"), testing::Contains("Controls"));
}

TEST(AliensWindow, AHeroIsChosenAndMovedAndASquarePointedAtByKeyboardAlone) {
  Screen screen;
  begin_solo(screen, "1");
  screen.press_control("option:pick");
  screen.text_of("outfit");
  screen.press("e");
  EXPECT_TRUE(comes_to_say(screen, "prompt", "2 actions"));
  const std::vector<std::string> before = screen.texts_of("character");
  screen.focus_on("option:move");
  screen.press("p");
  EXPECT_THAT(screen.text_of("pointing"), HasSubstr("Player · "));
  screen.press("Return");
  EXPECT_TRUE(comes_to_say(screen, "prompt", "1 action"));
  EXPECT_NE(screen.texts_of("character"), before);
}

TEST(AliensWindow, TheMapZoomsAndADragMovesItAndNobodyElse) {
  Screen screen;
  begin_solo(screen, "1");
  screen.click("option:pick");
  screen.click("option:done");
  screen.text_of("option:move");
  const int close_up = screen.count_of("enemy");
  screen.click("zoom_all");
  const int enemies = screen.count_of("enemy");
  EXPECT_LT(close_up, enemies);
  EXPECT_THAT(screen.texts_of("board"), testing::Contains("Vehicle bay"));
  const std::vector<std::string> squad = screen.texts_of("character");
  screen.click("zoom_in");
  screen.click("zoom_in");
  EXPECT_LT(screen.count_of("enemy"), enemies);
  screen.photograph("aliens_zoomed");

  screen.drag("option:move", "endurance");
  screen.click("zoom_all");
  EXPECT_EQ(screen.count_of("enemy"), enemies);
  EXPECT_EQ(screen.texts_of("character"), squad);
  EXPECT_THAT(screen.text_of("prompt"), HasSubstr("2 actions"));
}

TEST(AliensWindow, AClickOnAFarSquareSendsTheSquadThere) {
  Screen screen;
  begin_solo(screen, "1");
  for (const char* control : {"option:pick", "option:done", "zoom_all"}) screen.click(control);
  screen.text_of("option:move");
  screen.point_at("enemy");
  EXPECT_THAT(screen.text_of("walk_stops"), testing::Not(testing::IsEmpty()));
  screen.click("enemy");  // a blip, far off
  // Every activation of the round is played with no further click on the map.
  EXPECT_TRUE(support::eventually([&] {
    if (screen.shows("grunts_alone")) screen.press("c");  // an alien has stopped the walk
    if (screen.shows("option:done") || screen.shows("option:pass")) screen.press("e");
    return is_in_round_two(screen);
  }));
  screen.photograph("aliens_marching");
}

TEST(AliensWindow, TheNextGruntActsWithoutBeingPickedFirst) {
  Screen screen;
  begin_solo(screen, "1");
  for (const char* control : {"option:pick", "option:done"}) screen.click(control);
  ASSERT_TRUE(support::eventually([&] {
    if (screen.shows("option:done")) screen.click("option:done");
    return screen.text_of("prompt").contains(" is next.");
  }));
  screen.photograph("aliens_preselected");
  const std::string first = screen.text_of("prompt");
  ASSERT_TRUE(support::eventually([&] {
    screen.click("option:pick");
    return screen.text_of("prompt") != first;
  }));
  const std::string prompt = screen.text_of("prompt");
  screen.click("option:aim");
  EXPECT_TRUE(comes_to_say(screen, "prompt", prompt.substr(0, prompt.find(' ')) + " has 1 action"));
}

TEST(AliensWindow, PartnersPointForEachOtherAndABotCoversOneWhoLeaves) {
  Screen host("host_port = 0\n");
  Screen guest;
  for (const char* control : {"host", "game:aliens", "scenarios", "mission:campaign", "submit"}) {
    host.click(control);
  }
  guest.click("join");
  guest.type("invite", host.text_of("invite"));
  guest.click("submit");
  guest.click("ready");
  host.click("ready");
  host.click("option:pick");
  guest.click("option:pick");

  host.point_at("character");
  host.press("p");
  EXPECT_THAT(guest.text_of("pointing"), testing::StartsWith("Player (1) · "));
  guest.photograph("aliens_pointed");

  guest.click("menu");
  guest.click("leave");
  play_until(host, [&] { return is_in_round_two(host); });
  EXPECT_THAT(host.texts_of("member"), testing::Contains(HasSubstr("bot · Player (2)")));
  host.photograph("aliens_covered");

  guest.click("continue");
  EXPECT_THAT(guest.text_of("round"), HasSubstr("Round 2"));
  EXPECT_TRUE(support::eventually([&] {
    return std::ranges::none_of(host.texts_of("member"),
                                [](const std::string& row) { return row.contains("bot · "); });
  }));
}

}  // namespace
}  // namespace end_to_end
