#include "client/core/settings.hpp"

#include <gmock/gmock.h>

#include "tests/support/files.hpp"

namespace client {
namespace {

using testing::HasSubstr;

Settings sample() {
  return {.name = "Zoë \"%s\" ##1",
          .side = "invader",
          .host_port = wire::Port{7900},
          .host_address = "club.example.org",
          .server = "[::1]:7845",
          .pace = std::chrono::milliseconds(400),
          .recent_servers = {"[::1]:7845", "club.example.org:7900"},
          .recent_card_sets = {"/home/zoe/My cards.toml"},
          .language = Language::Dutch,
          .volume = Percent{35},
          .scale = Percent{120},
          .full_screen = true};
}

TEST(Settings, Format1LoadsWhole) {
  EXPECT_EQ(load_settings(support::source_path("tests/fixtures/settings-format-1.toml")), sample());
}

TEST(Settings, ComeBackAsTheyWereSaved) {
  const support::TempDir folder;
  const std::filesystem::path path = folder.path() / "new" / "profile" / "settings.toml";
  for (const Settings& settings :
       {sample(), Settings{}, Settings{.name = "a\\b", .side = "random"},
        Settings{.level = game::Level::Easy}, Settings{.music = false, .reduce_motion = true},
        Settings{.text_size = TextSize::Largest}, Settings{.game = "mars"},
        Settings{.grunts_follow = false, .fire_at_will = false},
        Settings{.level = game::Level(game::Iterations{40})}}) {
    ASSERT_TRUE(save_settings(path, settings));
    EXPECT_EQ(load_settings(path), settings);
  }
}

TEST(Settings, AMissingFileGivesTheDefaults) {
  EXPECT_EQ(load_settings(support::TempDir().path() / "settings.toml"), Settings{});
}

TEST(Settings, AMistakeIsNamedWithItsLine) {
  const support::TempDir folder;
  EXPECT_THAT(load_settings(folder.write("s.toml", "format = 1\nhost_port = 70000\n")).error(),
              HasSubstr("s.toml:2: 'host_port' must be a whole number from 0 to 65535"));
  EXPECT_THAT(load_settings(folder.write("s.toml", "format = 1\nlevel = 'expert'\n")).error(),
              HasSubstr("s.toml:2: a level is random, beginner, easy"));
  EXPECT_THAT(load_settings(folder.write("s.toml", "format = 2\n")).error(),
              HasSubstr("newer version"));
}

TEST(Settings, AFailureToSaveSaysWhy) {
  const support::TempDir folder;
  EXPECT_THAT(save_settings(folder.write("file", "") / "settings.toml", {}).error(),
              HasSubstr("cannot write"));
}

}  // namespace
}  // namespace client
