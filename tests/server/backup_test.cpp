// From each store to each.

#include <gmock/gmock.h>

#include "server/postgres/schema.hpp"
#include "tests/server/backend.hpp"
#include "tests/server/party.hpp"

namespace server {
namespace {

namespace fs = std::filesystem;
using WriteKind = Write::Kind;
using testing::HasSubstr;

auto either() { return testing::ValuesIn(dialects()); }

class Backup : public testing::TestWithParam<std::tuple<Dialect, Dialect>> {
 protected:
  base::Result<Holdings> restore_from(const fs::path& backup) {
    to.stop();
    return restore(backup, *to.connect(), std::get<1>(GetParam()), to.folder());
  }

  Backend from{std::get<0>(GetParam())};
  Backend to{std::get<1>(GetParam())};
  fs::path file = from.folder() / "backup";
};

INSTANTIATE_TEST_SUITE_P(, Backup, testing::Combine(either(), either()), [](const auto& test) {
  return name_of(std::get<0>(test.param)) + "To" + name_of(std::get<1>(test.param));
});

TEST_P(Backup, RestoresMatchesRecordsBansAndTheKey) {
  TestLobby lobby({.records_kept = std::chrono::days(1)});
  lobby.move_to(from);
  const Party over(lobby, {}, wire::Stage::Over);
  Party party(lobby);
  party.plays(20);
  const std::vector<std::string> log = party.mankind.log();
  AdminStore(from.connect()).ban({{key_of("Eve").public_key(), "rude"}, std::nullopt}, date_now());
  ASSERT_TRUE(back_up(*from.connect(), Identity{"print", "pem"}, file));
  EXPECT_TRUE(support::is_private(file));
  const std::string bytes = support::contents_of(file);

  const Holdings restored = restore_from(file).value();
  EXPECT_THAT(restored, testing::FieldsAre(
                            2, 1, 1, testing::Optional(testing::FieldsAre("print", "pem")), 0));
  EXPECT_TRUE(support::contents_of(file) == bytes);
  lobby.move_to(to);
  party.comes_back();
  EXPECT_EQ(party.mankind.log(), log);
  party.plays(5);
  lobby.crash();
  party.comes_back();
  party.plays_to_the_end();
  EXPECT_EQ(party.mankind.verdict(), match::Verdict::Kind::Verified);
  EXPECT_EQ(AdminStore(to.connect()).newest_records(10).size(), 2);
}

TEST_P(Backup, KeepsTheNumbersOfClosedTablesOutOfUse) {
  constexpr std::int64_t kOfTheFifthServer = 5 * postgres::kTablesPerServer + 7;
  for (int server = 1; server <= 5; ++server) ASSERT_TRUE(from.load());
  ASSERT_TRUE(from.commit(
      std::vector{open(kOfTheFifthServer, "closed"), write(WriteKind::Drop, kOfTheFifthServer)}));
  ASSERT_TRUE(back_up(*from.connect(), std::nullopt, file));
  ASSERT_EQ(restore_from(file).value().tables, 0);
  EXPECT_GE(to.connect()->integer("SELECT id FROM newest_table"), kOfTheFifthServer);
}

TEST_P(Backup, NeverWritesOverAnything) {
  ASSERT_TRUE(from.commit(std::vector{open(1, "theirs"), write(WriteKind::Append, 1, "a")}));
  ASSERT_TRUE(to.commit(std::vector{open(2, "ours")}));
  ASSERT_TRUE(back_up(*from.connect(), std::nullopt, file));
  EXPECT_THAT(back_up(*to.connect(), std::nullopt, file).error(), HasSubstr("is there already"));
  EXPECT_THAT(restore_from(file).error(), HasSubstr("has tables, records or members of its own"));

  const std::string bytes = support::contents_of(file);
  const support::TempDir folder;
  EXPECT_THAT(restore_from(folder.write("cut", bytes.substr(0, bytes.size() / 2))).error(),
              HasSubstr("cut is no backup"));
  EXPECT_THAT(restore_from(folder.write("empty", "")).error(), HasSubstr("missing or empty"));
  EXPECT_THAT(described(to.load().value()), testing::ElementsAre("2 cards ours "));
}

}  // namespace
}  // namespace server
