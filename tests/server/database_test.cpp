// The lobby on the real store, and on a database from the first version.

#include <gmock/gmock.h>

#include "server/store/sqlite_store.hpp"
#include "tests/server/party.hpp"
#include "tests/support/files.hpp"

namespace server {
namespace {

using testing::ElementsAre;
using Verdict = match::Verdict::Kind;

TEST(Database, KeepsNamesAndChatAsTheyWereTyped) {
  const std::string text = "%s ## '; DROP TABLE";
  const support::TempDir folder;
  std::unique_ptr<Store> store = open_sqlite_store(folder.path()).value();
  TestLobby lobby;
  lobby.move_to(*store);
  Person host(lobby, text, create_table("invader"));
  host.sends(say(text + " tables; --"));
  lobby.restart();
  store.reset();
  store = open_sqlite_store(folder.path()).value();
  lobby.move_to(*store);

  host.comes_back();
  EXPECT_EQ(host->roster().seats().at(0).name(), text);
  EXPECT_THAT(host.chat(), ElementsAre(text + ": " + text + " tables; --"));
}

// The lobby wrote this file, and was stopped as if by a crash. It must never be made again: every
// later version has to resume what this one left.
class FormatOne : public testing::Test {
 protected:
  static constexpr std::string_view kFixture = "tests/fixtures/tables-format-1.sqlite";

  void SetUp() override {
    folder.write(kDatabaseName, support::contents_of(support::source_path(kFixture)));
    store = open_sqlite_store(folder.path()).value();
    ASSERT_NE(store->load().value().at(2).journal, "");
    lobby.move_to(*store);
    ASSERT_EQ(lobby.table_count(), 3);
  }

  support::TempDir folder;
  std::unique_ptr<Store> store;
  TestLobby lobby;
};

TEST_F(FormatOne, ItsGatheringTableCanBegin) {
  const pb::ClientMessage join = join_table("ce8ghqtnvp7mvta5");
  const Person host(lobby, "Ada", join);
  const Person guest(lobby, "Bob", join);
  EXPECT_EQ(guest->refusal().code(), Code::WRONG_PASSWORD);
  guest.sends(with_password(join, "open sesame"));
  EXPECT_THAT(guest.chat(), ElementsAre("Ada: anyone?"));
  guest.gets_ready();
  EXPECT_TRUE(guest.is_asked());
}

TEST_F(FormatOne, ItsFinishedMatchStillGivesItsRecord) {
  const Person ada(lobby, "Ada", join_table("7a7gj2e1n12cmqjh"));
  EXPECT_EQ(ada.result(), "mankind: plot_track");
  EXPECT_EQ(ada.log().size(), 166);
  EXPECT_NE(ada.verdict(), Verdict::Failed);
}

TEST_F(FormatOne, ItsLiveMatchIsWholeAndCanBePlayedToTheEnd) {
  const Person ada(lobby, "Ada", join_table("qf3bd2vyjh0523t7"));
  const Person bob(lobby, "Bob", join_table("qf3bd2vyjh0523t7"));
  EXPECT_EQ(ada.log().size(), 65);
  EXPECT_EQ(ada.view().hand.size(), 2);
  EXPECT_EQ(ada->update().answers(), 16);
  EXPECT_EQ(ada->update().clocks().at(1).left_ms(), 1'184'844);
  EXPECT_EQ(bob->update().order(), pb::ALWAYS_ASK);

  ada.sends(set_order(pb::ALWAYS_ASK));
  for (game::FastRandom whim(1); ada.result().empty();) {
    play_a_step(ada.is_asked() ? ada : bob, whim);
  }
  EXPECT_NE(ada.result(), "nobody: server_fault");
  EXPECT_NE(ada.verdict(), Verdict::Failed);
}

}  // namespace
}  // namespace server
