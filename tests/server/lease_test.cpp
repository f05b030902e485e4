// Servers that share a PostgreSQL database: who owns a table, and who may write to it.

#include <future>

#include <gmock/gmock.h>

#include "server/postgres/schema.hpp"
#include "server/postgres/store.hpp"
#include "tests/server/backend.hpp"

namespace server::postgres {
namespace {

using WriteKind = Write::Kind;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::chrono::hours kLong{1};

class Leases : public testing::Test {
 protected:
  Leases() {
    Write table = open(1, "state");
    table.name = "play";
    table.second_name = "watch";
    first_store->commit(std::vector{table, write(WriteKind::Append, 1, "a")}).value();
  }

  void let_the_first_run_out() {
    database->run("UPDATE servers SET lease_until = now() - interval '1 s' WHERE id = $1",
                  {std::to_underlying(first.id())});
  }
  std::optional<ServerId> owner() {
    return second.owners_of(std::vector<std::string>{"watch"}).at("watch");
  }

  support::Postgres postgres;
  Url url = Url::parse(postgres.url()).value();
  std::unique_ptr<Connection> database = open_database(url).value();
  Lease first{url, kLong};
  Lease second{url, kLong};
  std::unique_ptr<Store> first_store = open_store(url, first.id());
  std::unique_ptr<Store> second_store = open_store(url, second.id());
};

TEST_F(Leases, ATableStaysWithItsOwnerForAsLongAsTheLease) {
  EXPECT_EQ(second.peers().size(), 2);
  EXPECT_THAT(second.claim(), IsEmpty());
  EXPECT_EQ(owner(), first.id());
  EXPECT_THAT(second.owners_of(std::vector<std::string>{"other"}), IsEmpty());

  let_the_first_run_out();
  EXPECT_EQ(second.peers().size(), 1);
  EXPECT_EQ(owner(), std::nullopt);
  EXPECT_THAT(described(second.claim()), ElementsAre("1 cards state a"));
  EXPECT_THAT(second.claim(), IsEmpty());
  EXPECT_EQ(owner(), second.id());
}

TEST_F(Leases, AFormerOwnerCanNeverWrite) {
  let_the_first_run_out();
  second.peers();
  for (const WriteKind kind : {WriteKind::Open, WriteKind::Save, WriteKind::Append, WriteKind::Drop,
                               WriteKind::SetAside}) {
    EXPECT_THAT(first_store->commit(std::vector{write(kind, 1, "stale")}).error(),
                HasSubstr("lease"));
  }
  EXPECT_FALSE(first.renew());
  EXPECT_THAT(first.claim(), IsEmpty());
  EXPECT_THAT(described(second.claim()), ElementsAre("1 cards state a"));
}

TEST_F(Leases, NorCanAServerWriteToAnothersTable) {
  ASSERT_TRUE(second_store->commit(std::vector{open(1, "mine"), write(WriteKind::Append, 1, "b")}));
  first.end(first.id());
  EXPECT_THAT(described(second.claim()), ElementsAre("1 cards state a"));
}

// A new store numbers its first batch as the old one did, like a second try whose first was
// unheard.
TEST_F(Leases, ABatchTakesEffectOnce) {
  ASSERT_TRUE(open_store(url, first.id())->commit(std::vector{write(WriteKind::Append, 1, "a")}));
  EXPECT_EQ(database->integer("SELECT count(*) FROM journal"), 1);
}

TEST_F(Leases, TheLastSaveDoesNotPassForACommitThatWentThroughUnheard) {
  const std::vector unheard{write(WriteKind::Append, 1, "b")};
  postgres.crash();
  ASSERT_FALSE(first_store->commit(unheard));
  postgres.start();
  open_database(url).value()->execute("UPDATE servers SET batches = 2");
  ASSERT_TRUE(first_store->commit(std::vector{unheard[0], write(WriteKind::Save, 1, "last")}));
  EXPECT_EQ(open_database(url).value()->text("SELECT state FROM tables"), "last");
}

TEST_F(Leases, ACommitWaitsForARenewalWhateverTheDefaultIsolation) {
  database->execute(
      "ALTER DATABASE postgres SET default_transaction_isolation = 'repeatable read'");
  database->execute("BEGIN; UPDATE servers SET lease_until = lease_until + interval '1 s'");
  auto commit = std::async(std::launch::async,
                           [&] { return second_store->commit(std::vector{open(2, "two")}); });
  ASSERT_TRUE(support::eventually(
      [&] { return database->integer("SELECT count(*) FROM pg_locks WHERE NOT granted") > 0; }));
  database->execute("COMMIT");
  EXPECT_EQ(commit.get(), base::Result<void>());
}

TEST_F(Leases, ATableIsFoundByItsNewCodesAndItsFormerOnes) {
  first_store
      ->commit(
          std::vector{Write{WriteKind::Recode, TableId{1}, "play older", "", "new", "new watch"}})
      .value();
  for (const std::string code : {"new", "new watch", "play", "older"}) {
    EXPECT_EQ(second.owners_of(std::vector{code}).at(code), first.id());
  }
  EXPECT_THAT(second.owners_of(std::vector<std::string>{"watch"}), IsEmpty());
}

TEST_F(Leases, AWriteOfAnUnknownKindIsAnErrorAndDropsNothing) {
  EXPECT_THROW(
      database->run(
          "SELECT commit_batch($1, 9, '{}', '{}', '{later}', '{1}', '{x}', '{x}', '{x}', '{x}')",
          {std::to_underlying(first.id())}),
      sql::Error);
  EXPECT_EQ(owner(), first.id());
}

TEST_F(Leases, AClaimThatFailedHalfwayIsFinishedByTheNext) {
  first.end(first.id());
  database->execute("ALTER TABLE journal RENAME TO out_of_the_way");
  EXPECT_THROW(second.claim(), sql::Error);
  EXPECT_EQ(owner(), second.id());
  database->execute("ALTER TABLE out_of_the_way RENAME TO journal");
  EXPECT_THAT(described(second.claim()), ElementsAre("1 cards state a"));
}

TEST_F(Leases, OutlastACrashOfTheDatabase) {
  const std::vector more{write(WriteKind::Append, 1, "b")};
  postgres.crash();
  EXPECT_FALSE(first_store->commit(more));
  EXPECT_THROW(first.renew(), sql::Error);
  postgres.start();
  EXPECT_TRUE(first.renew());
  EXPECT_TRUE(first_store->commit(more));
  first.end(first.id());
  EXPECT_THAT(described(Lease(url).claim()), ElementsAre("1 cards state ab"));
}

TEST_F(Leases, ALaterFormatIsRefused) {
  database->execute("UPDATE format SET version = version + 1");
  EXPECT_THAT(open_database(url).error(), HasSubstr("this version reads up to"));
}

TEST_F(Leases, NothingIsRestoredUnderARunningServer) {
  const support::TempDir folder;
  ASSERT_TRUE(back_up(*database, std::nullopt, folder.path() / "backup"));
  EXPECT_THAT(
      restore(folder.path() / "backup", *database, Dialect::Postgres, folder.path()).error(),
      HasSubstr("Stop them all"));
}

}  // namespace
}  // namespace server::postgres
