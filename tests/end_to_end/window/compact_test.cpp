// The compact stage, as a phone has it and as large text does.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/end_to_end/hosted_server.hpp"
#include "tests/end_to_end/window/studio.hpp"
#include "tests/end_to_end/window/window_support.hpp"

namespace end_to_end {
namespace {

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
