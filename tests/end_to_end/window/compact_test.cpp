// The menus on a compact stage, as a phone has it: no word is cut short, and a finger has room.

#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/end_to_end/club/club_member.hpp"
#include "tests/end_to_end/hosted_server.hpp"
#include "tests/end_to_end/window/studio.hpp"
#include "tests/end_to_end/window/window_support.hpp"

namespace end_to_end {
namespace {

class CompactMenus : public testing::TestWithParam<const char*> {
 protected:
  CompactMenus() { screen.resize(kPhoneLikeWidth, kPhoneLikeHeight); }
  void TearDown() override { EXPECT_THAT(faults, testing::IsEmpty()); }

  void note_faults(const std::string& place) {
    for (const char* kind : {"clipped", "cramped"}) {
      for (const std::string& text : screen.texts_of(kind))
        faults.insert(fmt::format("{}: {} {}", place, kind, text));
    }
  }

  // From its top to its end.
  void look_at(const std::string& place) {
    int pages = 0;
    do {
      screen.photograph(fmt::format("{}_{}_{}", GetParam(), place, pages));
      note_faults(place);
      ASSERT_LT(++pages, 12) << place;
    } while (screen.scroll_down());
  }

  void click(std::initializer_list<const char*> names) {
    for (const char* name : names) {
      const auto comes_into_view = [&] {
        return screen.shows(name) || (screen.scroll_down() && screen.shows(name));
      };
      support::eventually(comes_into_view);
      screen.click(name);
    }
  }

  void visit(const char* control, const std::string& place, const char* way_back = nullptr) {
    click({control});
    look_at(place);
    if (way_back != nullptr) click({way_back});
  }

  HostedServer server{"club.name = 'Thursday Gamers'"};
  Screen screen{fmt::format("text_size = 'largest'\nlanguage = '{}'\nserver = '{}'\n", GetParam(),
                            server.address())};
  std::set<std::string> faults;
};

TEST_P(CompactMenus, Pages) {
  look_at("home");
  visit("settings", "settings", "back");
  visit("rules", "rules");
  visit("library:cards", "cards");
  visit("gallery_card", "card", "close");
  visit("library:controls", "controls", "close");
  visit("learn", "learn");
  visit("mars_rules", "mars_rules", "close");
  click({"back", "decks"});
  look_at("decks");
  visit("import", "import", "close");
  visit("new:mankind", "builder");
  visit("pool_card", "builder_card", "close");
  click({"back", "close"});
  visit("join", "join");
  visit("submit", "join_error", "back");
  for (const std::string game : {"aliens", "mars", "invaders"}) {
    click({"solo", ("game:" + game).c_str()});
    look_at("solo_" + game);
    if (game != "invaders") {
      click({"back", "solo"});
      visit("scenarios", "scenarios_" + game, "close");
    }
    click({"back", "host"});
    look_at("host_" + game);
    click({"back"});
  }
  click({"solo"});
  visit("card_set", "card_set", "close");
}

TEST_P(CompactMenus, ATableFromItsWaitingRoomToItsAnalysis) {
  click({"host", "venue:server", "clock:20+5", "submit"});
  screen.text_of("terms");
  visit("change_table", "change_table", "close");
  visit("seat_bot", "seat_bot", "level:easy");
  look_at("waiting_room");
  click({"ready"});
  play_until(screen, [&] { return screen.shows("option:end_turn"); });
  look_at("table");
  visit("pile:invader", "pile", "close");
  visit("sidebar", "sidebar");
  visit("tab:chat", "chat");
  visit("menu", "menu");
  visit("concede", "concede", "accept");
  screen.text_of("replay");
  look_at("result");
  visit("replay", "replay");
  visit("sidebar", "replay_sidebar");
  click({"analyse"});
  screen.text_of("chances");
  look_at("analysis");
  click({"close", "leave", "accept"});
  visit("history", "history", "close");
  click({"learn"});
  visit("puzzles", "puzzle");
}

TEST_P(CompactMenus, TheClub) {
  const ClubMember bob("Bob", server.address());
  bob.gets("tournament create", {"Cup"});
  bob.gets("tournament join", {"1"});
  visit("find", "club");
  visit("part:new_game", "club_new_game");
  click({"sign_in"});
  screen.type("handle", "Ada");
  look_at("sign_in");
  click({"apply"});
  screen.text_of("secret");
  look_at("phrase");
  click({"close"});
  visit("part:tables", "club_tables");
  click({"part:chat"});
  screen.type("club_chat", "Hello");
  screen.press("Return");
  screen.text_of("club_line");
  look_at("club_chat");
  visit("part:people", "club_people");
  screen.type("search", "Bob");
  screen.press("Return");
  screen.text_of("profile");
  look_at("profile");
  visit("challenge", "challenge", "close");
  visit("part:record", "record", "back");
  visit("part:tournaments", "club_tournaments");
  visit("new_tournament", "new_tournament", "close");
  click({"tournament:open", "enter"});
  screen.text_of("withdraw");
  look_at("tournament");
  bob.gets("tournament start", {"1"});
  screen.text_of("tournament:play");
  look_at("tournament_begun");
  visit("part:standings", "standings");
  visit("part:rounds", "rounds", "back");
  visit("part:games", "club_games");
  visit("account", "account");
  visit("add_device", "add_device", "close");
  for (const std::string part : {"notifications", "data", "blocked", "invite"})
    visit(("part:" + part).c_str(), "account_" + part);
}

INSTANTIATE_TEST_SUITE_P(Window, CompactMenus, testing::Values("en", "de"),
                         [](const auto& each) { return std::string(each.param); });

TEST(Stage, OnAPhoneTypeIs12CssPixelsAndATarget44) {
  for (const float density : {1.0F, 2.0F, 2.625F, 3.0F}) {
    const ui::FittedStage stage = ui::fit_stage({{844 * density, 390 * density}, density}, {});
    ASSERT_TRUE(stage.is_compact);
    EXPECT_GE(ui::kTouchTarget * stage.scale / density, 44);
    for (const ui::Typeface& face : ui::kTypefaces.values)
      EXPECT_GE(ui::type_height(face, stage) * ui::kEmToHeight / density, 12) << density;
    EXPECT_NEAR(stage.rect.w * stage.scale / density, 844, 1);
    EXPECT_NEAR(stage.rect.h * stage.scale / density, 390, 1);
  }
}

TEST(Stage, IsFullOnALaptopOrATabletUnlessTextIsToBeLarger) {
  for (const ui::Point size : {ui::Point{1366, 650}, ui::Point{1024, 768}, ui::Point{2560, 1440}}) {
    const ui::FittedStage usual = ui::fit_stage({size}, {});
    const ui::FittedStage large = ui::fit_stage({size}, {.text_size = 1.3F});
    EXPECT_FALSE(usual.is_compact);
    EXPECT_TRUE(large.is_compact);
    EXPECT_NEAR(large.scale / usual.scale, 1.3, 0.03);
    EXPECT_EQ(ui::fit_stage({size}, {.has_compact_layout = false, .text_size = 1.3F}).scale,
              usual.scale);
  }
}

TEST(Stage, ControlsThatAreTooCloseForAFingerOrOutOfViewAreNoticed) {
  Studio studio(kPhoneLikeWidth, kPhoneLikeHeight, ui::kAsLargeAsFits);
  EXPECT_THAT(studio.clipped_in([](ui::Canvas& canvas) {
    canvas.clickable({50, 50, 100, 30}, "first");
    canvas.clickable({50, 90, 100, 30}, "too close");
    canvas.clickable({50, 140, 100, 30}, "far enough");
    canvas.clickable({50, 410, 100, 30}, "off the foot");
  }),
              testing::ElementsAre("cramped: too close", "cramped: off the foot"));
}

TEST(LargeText, TabReachesWhatIsOutOfViewAndAFieldCanBeScrolledAwayFrom) {
  Screen screen("text_size = 'largest'\n");
  screen.resize(kPhoneLikeWidth, kPhoneLikeHeight);
  screen.click("host");
  screen.text_of("scroll");
  ASSERT_FALSE(screen.shows("clock:20+5"));
  ASSERT_TRUE(support::eventually([&] {
    screen.press("Tab");
    return screen.shows("clock:20+5");
  }));

  for (const char* control : {"back", "host"}) screen.click(control);
  ASSERT_TRUE(support::eventually([&] {
    screen.press("Tab");
    return support::eventually(
        [&] { return screen.shows("focus") && screen.text_of("focus") == "name"; },
        std::chrono::milliseconds(400));
  }));
  screen.press("Next");
  EXPECT_TRUE(support::eventually([&] { return !screen.shows("name") && screen.shows("submit"); }));
}

TEST(LargeText, TabVisitsEachOfManyLikeControlsInTurnAsTheyScroll) {
  Screen screen("text_size = 'largest'\ngame = 'mars'\n");
  screen.resize(kPhoneLikeWidth, kPhoneLikeHeight);
  screen.click("solo");
  while (!screen.shows("scenarios")) ASSERT_TRUE(screen.scroll_down());
  screen.click("scenarios");
  screen.focus_on("scenario:1");
  for (int number = 2; number <= 10; ++number) {
    screen.press("Tab");
    ASSERT_TRUE(comes_to_say(screen, "focus", fmt::format("scenario:{}", number)));
  }
}

TEST(LargeText, ABannerCanBePutAwayToSeeThePiles) {
  std::optional<HostedServer> server(std::in_place, "");
  Screen screen(fmt::format("server = '{}'\n", server->address()));
  for (const char* control : {"host", "venue:server", "submit", "seat_bot", "level:easy", "ready",
                              "menu", "settings", "text:largest", "back"})
    screen.click(control);
  server.reset();
  screen.text_of("banner");
  EXPECT_FALSE(screen.shows("pile:invader"));
  screen.click("fold_banner");
  screen.text_of("pile:invader");
}

TEST(WindowSettings, TextSizeIsChangedAtATableAndKept) {
  Screen screen;
  for (const char* step : {"solo", "submit", "menu", "settings", "text:large", "back"})
    screen.click(step);
  screen.text_of("sidebar");
  screen.launch();
  screen.text_of("sidebar");
}

}  // namespace
}  // namespace end_to_end
