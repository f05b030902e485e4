#include "client/ui/sound/speaker.hpp"

#include <cstdio>
#include <cstdlib>

#include <gtest/gtest.h>

#include "tests/support/process.hpp"

namespace ui {
namespace {

// OpenAL's `wave` device writes to a file, and cannot be opened while that file's folder is
// missing.
TEST(Speaker, ADeviceThatWasMissingIsLookedForAgain) {
  const support::TempDir folder;
  const std::filesystem::path sound = folder.path() / "device/sound.wav";
  const std::filesystem::path log = folder.write("log", "");
  const std::string config = folder.write("alsoft.conf", "[wave]\nfile = " + sound.string() + "\n");
  // NOLINTBEGIN(concurrency-mt-unsafe): no other thread has begun.
  setenv("ALSOFT_DRIVERS", "wave", 1);
  setenv("ALSOFT_CONF", config.c_str(), 1);
  setenv("ALSOFT_LOGLEVEL", "2", 1);
  // NOLINTEND(concurrency-mt-unsafe)
  ASSERT_NE(std::freopen(log.c_str(), "w", stderr), nullptr);  // where OpenAL says what it tried
  ASSERT_EQ(std::setvbuf(stderr, nullptr, _IONBF, 0), 0);

  Speaker speaker;
  const base::Time start = base::Clock::now();
  speaker.play(Sound::Draw, client::Percent{50}, start);
  ASSERT_TRUE(support::eventually([&] { return support::contents_of(log).contains("sound.wav"); }));

  std::filesystem::create_directory(sound.parent_path());
  speaker.play(Sound::Draw, client::Percent{50}, start + Speaker::kBetweenLooks);
  EXPECT_TRUE(support::eventually([&] { return std::filesystem::exists(sound); }));
}

}  // namespace
}  // namespace ui
