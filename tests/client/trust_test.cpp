#include "client/core/trust.hpp"

#include <gmock/gmock.h>

#include "tests/support/files.hpp"

namespace client {
namespace {

using testing::AllOf;
using testing::HasSubstr;

wire::Fingerprint key(char digit) {
  return wire::Fingerprint::parse(std::string(wire::Fingerprint::kLength, digit)).value();
}

class Trusting : public testing::Test {
 protected:
  const support::TempDir folder;
  const KnownServers known{folder.path() / "known.toml"};
  const wire::Address club{"club.example.org", wire::Port{7900}};
};

TEST_F(Trusting, AnInviteNamesTheOneServerThatWillDo) {
  EXPECT_TRUE(check_trust(key('a'), club, key('a')));
  EXPECT_THAT(check_trust(key('a'), club, key('b')).error(),
              HasSubstr("not the one that made this invite"));
}

TEST_F(Trusting, AServerIsTrustedOnFirstUseAndThenHeldToIt) {
  EXPECT_TRUE(check_trust(known, club, key('a')));
  EXPECT_TRUE(check_trust(known, {"other.example.org"}, key('b')));
  EXPECT_THAT(check_trust(known, club, key('b')).error(),
              AllOf(HasSubstr("changed its identity"), HasSubstr(key('b').text()),
                    HasSubstr("known.toml")));
  EXPECT_TRUE(check_trust(known, club, key('a')));
}

TEST_F(Trusting, Format1LoadsWhole) {
  folder.write(
      "known.toml",
      support::contents_of(support::source_path("tests/fixtures/known-servers-format-1.toml")));
  EXPECT_FALSE(check_trust(known, {"::1"}, key('c')));
  EXPECT_FALSE(check_trust(known, club, key('c')));
  EXPECT_TRUE(check_trust(known, {"::1"}, key('a')));
  EXPECT_TRUE(check_trust(known, club, key('b')));
}

TEST_F(Trusting, ADamagedFileTrustsNobodyAndIsLeftAlone) {
  const std::string damaged = "format = 1\n[[server]]\naddress = \"x\"\nfingerprint = \"abc\"\n";
  folder.write("known.toml", damaged);
  EXPECT_THAT(check_trust(known, club, key('a')).error(),
              HasSubstr("known.toml:4: a fingerprint is 32"));
  EXPECT_EQ(support::contents_of(known.file), damaged);
}

}  // namespace
}  // namespace client
