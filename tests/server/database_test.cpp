// The lobby on the real store.

#include <gmock/gmock.h>

#include "server/store/sqlite_store.hpp"
#include "tests/server/party.hpp"
#include "tests/support/files.hpp"

namespace server {
namespace {

using testing::ElementsAre;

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

}  // namespace
}  // namespace server
