#include "common/platform/files.hpp"

#include <gmock/gmock.h>

#include "tests/support/files.hpp"

namespace platform {
namespace {

namespace fs = std::filesystem;

class Files : public testing::Test {
 protected:
  const support::TempDir folder;
  const fs::path link = folder.path() / "link";
};

TEST_F(Files, SavingThroughALinkKeepsItAndChangesItsTarget) {
  const fs::path target = folder.write("target", "old");
  fs::create_symlink("target", link);
  ASSERT_TRUE(replace_file(link, "new"));
  EXPECT_TRUE(fs::is_symlink(link));
  EXPECT_EQ(support::contents_of(target), "new");
}

TEST_F(Files, ALinkToNothingGetsItsTarget) {
  fs::create_symlink("elsewhere/target", link);
  ASSERT_TRUE(create_secret_file(link, "first"));
  ASSERT_TRUE(create_secret_file(link, "second"));
  EXPECT_TRUE(fs::is_symlink(link));
  EXPECT_EQ(support::contents_of(folder.path() / "elsewhere/target"), "first");
}

TEST_F(Files, ALoopOfLinksOrAFolderIsNamedAndLeft) {
  fs::create_symlink("link", link);
  EXPECT_THAT(replace_file(link, "").error(), testing::HasSubstr("symbolic links"));
  EXPECT_THAT(replace_file(folder.path(), "").error(), testing::HasSubstr("not an ordinary file"));
}

TEST_F(Files, ReadingTakesNoMoreRoomThanTheFileNeeds) {
  const fs::path file = folder.write("small", "abc");
  EXPECT_LT(read_file(file, std::size_t{4} << 20U).value().capacity(), 100);
  EXPECT_EQ(read_file(file, 3), "abc");
  EXPECT_THAT(read_file(file, 2).error(), testing::HasSubstr("limit of 2 bytes"));
}

}  // namespace
}  // namespace platform
