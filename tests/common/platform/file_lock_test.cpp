#include "common/platform/file_lock.hpp"

#include <gmock/gmock.h>

#include "tests/support/files.hpp"

namespace platform {
namespace {

TEST(FileLock, HasOneHolderAtATime) {
  const support::TempDir folder;
  const std::filesystem::path path = folder.path() / "new" / "lock";
  std::optional<FileLock> held = FileLock::take(path, "busy").value();
  EXPECT_EQ(FileLock::take(path, "busy").error(), "busy");
  EXPECT_FALSE(FileLock::take(path, "busy"));  // a failed try does not loosen it
  held.reset();
  EXPECT_TRUE(FileLock::take(path, "busy"));
}

TEST(FileLock, APlaceThatCannotBeWrittenIsNotCalledBusy) {
  const support::TempDir folder;
  for (const std::filesystem::path& path : {folder.write("file", "") / "lock", folder.path()}) {
    EXPECT_THAT(FileLock::take(path, "busy").error(),
                testing::StartsWith("cannot write " + path.string()));
  }
}

}  // namespace
}  // namespace platform
