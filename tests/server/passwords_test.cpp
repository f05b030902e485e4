// How a table's password is stored, and where the work of that is done.

#include <gmock/gmock.h>

#include "tests/server/party.hpp"

namespace server {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

class PasswordHashes : public testing::Test {
 protected:
  pb::SavedTable saved() const {
    pb::SavedTable table;
    table.ParseFromString(lobby.store.tables.begin()->second.state);
    return table;
  }
  Guest& guess(const std::string& password, const std::string& address = "127.0.0.1") {
    Guest& guest = lobby.greet("Bob", address);
    lobby.send(guest, with_password(watch_table(code), password));
    return guest;
  }
  static bool is_in(const Guest& guest) { return guest.joined().has_settings(); }

  TestLobby lobby{{.wrong_passwords_a_minute = 2}};
  Person host{lobby, "Ada", with_password(create_table(), "sesame")};
  std::string code = host->joined().code();
};

TEST_F(PasswordHashes, OnlyAnArgon2idHashIsStored) {
  EXPECT_THAT(saved().password_hash(), StartsWith("$argon2id$"));
  lobby.crash();
  EXPECT_EQ(guess("").refusal().code(), Code::WRONG_PASSWORD);
  EXPECT_EQ(guess("sesamy").refusal().code(), Code::WRONG_PASSWORD);
  EXPECT_TRUE(is_in(guess("sesame")));
}

TEST_F(PasswordHashes, AStoredDigestIsWrappedAndStillOpensTheTable) {
  pb::SavedTable table = saved();
  table.set_password_hash(base::string_of(crypto::digest("password", {code, "older"})));
  lobby.store.tables.begin()->second.state = table.SerializeAsString();
  lobby.crash();
  EXPECT_THAT(saved().password_hash(), StartsWith("$argon2id$"));
  lobby.crash();
  EXPECT_FALSE(is_in(guess("sesame")));
  EXPECT_TRUE(is_in(guess("older")));
}

TEST_F(PasswordHashes, OtherTablesPlayOnWhileOneIsHashedAndLaterRequestsKeepTheirOrder) {
  lobby.slow_jobs = true;
  const Person second(lobby, "Cy", with_password(create_table(), "other"));
  second.sends(say("hello"));
  Party(lobby).opens();
  EXPECT_EQ(lobby.store.tables.size(), 2);
  ASSERT_TRUE(lobby.finish_job());
  EXPECT_THAT(second.chat(), ElementsAre("Cy: hello"));
}

TEST_F(PasswordHashes, OnlySoMuchWaitsBehindOne) {
  lobby.slow_jobs = true;
  const Person second(lobby, "Cy", with_password(create_table(), "other"));
  EXPECT_EQ(second.sends(say(std::string(Dispatcher::kMaxHeldBytes, 'x'))), Code::OVERSIZED_FRAME);
  lobby.finish_job();
  EXPECT_EQ(lobby.table_count(), 1);
}

TEST_F(PasswordHashes, AddressesTakeTurnsAndGuessesSentTogetherAreStillCounted) {
  lobby.crash();
  lobby.slow_jobs = true;
  for (const char* wrong : {"a", "b", "c"}) guess(wrong, "192.0.2.1");
  const Guest& past_the_limit = guess("sesame", "192.0.2.1");
  const Guest& other = guess("sesame", "192.0.2.2");
  lobby.finish_job();
  lobby.finish_job();
  EXPECT_TRUE(is_in(other));
  while (lobby.finish_job()) {
  }
  EXPECT_EQ(past_the_limit.refusal().code(), Code::TOO_MANY_GUESSES);
}

TEST_F(PasswordHashes, APlayerWhoComesBackCostsNoHash) {
  lobby.crash();
  lobby.slow_jobs = true;
  EXPECT_TRUE(is_in(lobby.arrive(with_password(come_back(host->joined()), "sesame"))));
}

}  // namespace
}  // namespace server
