// One suite for both stores, with the operator's side of each.

#include <gmock/gmock.h>

#include "tests/server/backend.hpp"
#include "tests/server/party.hpp"

namespace server {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using WriteKind = Write::Kind;
using testing::ElementsAre;
using testing::IsEmpty;

class EachStore : public testing::TestWithParam<Dialect> {
 protected:
  void commit(const std::vector<Write>& writes) {
    ASSERT_EQ(store.commit(writes), base::Result<void>());
  }
  std::vector<std::string> loaded() {
    std::vector<StoredTable> tables = store.load().value();
    std::erase_if(tables, [](const StoredTable& each) { return each.set_aside.has_value(); });
    return described(tables);
  }
  std::int64_t rows_in(const std::string& table) {
    return database->integer("SELECT count(*) FROM " + table);
  }

  Backend store{GetParam()};
  std::unique_ptr<sql::Connection> database = store.connect();
  AdminStore admin{store.connect()};
};

INSTANTIATE_TEST_SUITE_P(, EachStore, testing::ValuesIn(dialects()),
                         [](const auto& test) { return name_of(test.param); });

TEST_P(EachStore, GivesBackEachStateWithTheJournalSince) {
  commit({});
  commit({open(1, "one"), open(2, "t\0o"s, "other"), write(WriteKind::Append, 1, "a"),
          write(WriteKind::Append, 2, "\0x"s), write(WriteKind::Append, 1, "b")});
  EXPECT_THAT(loaded(), ElementsAre("1 cards one ab", "2 other t\0o \0x"s));
  commit({write(WriteKind::Append, 1, "c"), write(WriteKind::Save, 1, "new"),
          write(WriteKind::Append, 1, "d"), write(WriteKind::Drop, 2)});
  EXPECT_THAT(loaded(), ElementsAre("1 cards new d"));
}

TEST_P(EachStore, ATableDoesNotInheritTheJournalOfAnEarlierOneWithItsId) {
  commit({open(1, "old"), write(WriteKind::Append, 1, "a"), write(WriteKind::Drop, 1)});
  EXPECT_THAT(loaded(), IsEmpty());
  commit({open(1, "new")});
  EXPECT_THAT(loaded(), ElementsAre("1 cards new "));
}

// As a server does when it stops, not knowing whether its last commit went through.
TEST_P(EachStore, WritesMayBeRepeatedBeforeASave) {
  std::vector writes{open(1, "one"), write(WriteKind::Append, 1, "a"),
                     write(WriteKind::Archive, 1, "r", "n")};
  commit(writes);
  writes.push_back(write(WriteKind::Save, 1, "last"));
  commit(writes);
  EXPECT_THAT(loaded(), ElementsAre("1 cards last "));
  EXPECT_EQ(rows_in("records"), 1);
}

TEST_P(EachStore, AFailedCommitLeavesNothingAndCanBeTriedAgain) {
  commit({open(1, "one"), open(3, "three")});
  database->execute("ALTER TABLE set_aside RENAME TO out_of_the_way");
  const std::vector writes{write(WriteKind::Append, 1, "a"), open(2, "two"),
                           write(WriteKind::SetAside, 3)};
  EXPECT_FALSE(store.commit(writes));
  EXPECT_EQ(rows_in("tables") + rows_in("journal"), 2);
  database->execute("ALTER TABLE out_of_the_way RENAME TO set_aside");
  commit(writes);
  EXPECT_THAT(loaded(), ElementsAre("1 cards one a", "2 cards two "));
}

TEST_P(EachStore, WhatIsSetAsideIsKeptByteForByte) {
  commit({open(1, "first", "c\0\xFF"s), write(WriteKind::Append, 1, "folded"),
          write(WriteKind::Save, 1, "\0state\xFF"s), write(WriteKind::Append, 1, "\0a\0"s),
          open(2, "two"), write(WriteKind::Append, 2, "other"),
          write(WriteKind::Append, 1, "\xFF\0b"s), write(WriteKind::SetAside, 1, "it's broken")});
  EXPECT_THAT(loaded(), ElementsAre("2 cards two other"));
  EXPECT_EQ(database->text("SELECT reason FROM set_aside"), "it's broken");
  EXPECT_EQ(database->text("SELECT content FROM set_aside"), "c\0\xFF"s);
  EXPECT_EQ(database->text("SELECT state FROM set_aside"), "\0state\xFF"s);
  EXPECT_EQ(database->text("SELECT journal FROM set_aside"), "\0a\0\xFF\0b"s);
}

TEST_P(EachStore, AMatchOutlivesACrashAndItsRecordOutlivesItsTable) {
  TestLobby lobby({.records_kept = std::chrono::days(1)});
  lobby.move_to(store);
  Party party(lobby);
  party.plays(20);
  const std::vector<std::string> log = party.invader.log();
  lobby.crash();
  party.comes_back();
  EXPECT_EQ(party.invader.log(), log);
  party.plays_to_the_end();
  party.invader.sends(leave());
  party.mankind.sends(leave());
  ASSERT_EQ(rows_in("tables"), 0);

  const std::vector<AdminStore::Filed> filed = admin.newest_records(10);
  ASSERT_EQ(filed.size(), 1);
  EXPECT_EQ(filed.front().record.players(0).name(), "Ada");
  EXPECT_EQ(match::to_file(admin.record(filed.front().name).value()),
            match::to_file(party.invader.record()));
  EXPECT_EQ(party.invader.verdict(), match::Verdict::Kind::Verified);
  EXPECT_FALSE(admin.record("'; --"));
}

TEST_P(EachStore, ABanLastsUntilItsDateOrUntilItIsLifted) {
  const Date now = date_now();
  const Ban subnet{parse_banned(" 192.0.2.9/24 ").value(), "it's %s"};
  const Ban key{key_of("Eve").public_key(), ""};
  admin.ban({{subnet.who, "at first"}, std::nullopt}, now);
  admin.ban({subnet, now + 1h}, now);
  admin.ban({key, std::nullopt}, now);
  EXPECT_THAT(admin.bans(now),
              testing::UnorderedElementsAre(testing::FieldsAre(subnet, now + 1h),
                                            testing::FieldsAre(key, std::nullopt)));
  EXPECT_THAT(admin.bans(now + 1h), ElementsAre(testing::FieldsAre(key, std::nullopt)));
  EXPECT_TRUE(admin.unban(key.who));
  EXPECT_FALSE(admin.unban(key.who));
}

TEST_P(EachStore, AWrongDateDeletesNoBan) {
  admin.ban({{key_of("Eve").public_key(), ""}, date_now() + 1h}, date_now());
  admin.ban({{key_of("Mal").public_key(), ""}, std::nullopt}, date_now() + 1000h);
  EXPECT_EQ(admin.bans(date_now()).size(), 2);
}

TEST_P(EachStore, ABanThatWasStoredAsOneIpv6AddressCanBeLifted) {
  database->execute("INSERT INTO bans VALUES ('2001:db8::7', '', 9000000000)");
  EXPECT_TRUE(admin.unban(admin.bans(date_now()).at(0).ban.who));
  EXPECT_EQ(rows_in("bans"), 0);
}

TEST_P(EachStore, BansAreLimited) {
  database->run(
      "WITH RECURSIVE n (i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < $1) "
      "INSERT INTO bans SELECT '2001:db8::' || i, '', $2 FROM n",
      {AdminStore::kMaxBans, date_now().time_since_epoch().count() + 1000});
  const AdminStore::Sentence another{{key_of("Eve").public_key(), ""}, std::nullopt};
  EXPECT_THROW(admin.ban(another, date_now()), sql::Error);
  admin.ban(another, date_now() + 1h);
  EXPECT_EQ(rows_in("bans"), 1);
}

TEST_P(EachStore, AnOrderToCloseLastsAsLongAsItsTable) {
  commit({open(1, "one")});
  EXPECT_FALSE(admin.order_closing(TableId{2}));
  for (int times = 0; times < 2; ++times) EXPECT_TRUE(admin.order_closing(TableId{1}));
  EXPECT_THAT(admin.closings(), ElementsAre(TableId{1}));
  commit({write(WriteKind::Drop, 1)});
  EXPECT_FALSE(admin.order_closing(TableId{1}));
  EXPECT_THAT(admin.closings(), IsEmpty());
  commit({open(1, "another")});
  EXPECT_THAT(admin.closings(), IsEmpty());
}

TEST_P(EachStore, RecordsAreMeasuredWithTheirCardSets) {
  EXPECT_EQ(admin.record_bytes(), 0);
  commit({open(1, "one"), write(WriteKind::Archive, 1, "record", "n")});
  EXPECT_EQ(admin.record_bytes(), std::string("cardsrecord").size());
}

TEST_P(EachStore, AnnouncementsComeInOrderAndOnlyTheNewestAreKept) {
  for (int count = 0; count <= AdminStore::kAnnouncementsKept; ++count)
    admin.announce("¡Olé! $1 '");
  const std::vector<AdminStore::Announcement> all = admin.announcements_after({});
  ASSERT_EQ(all.size(), AdminStore::kAnnouncementsKept);
  EXPECT_EQ(all.front().text, "¡Olé! $1 '");
  admin.announce("next");
  EXPECT_THAT(admin.announcements_after(all.back().id),
              ElementsAre(testing::Field(&AdminStore::Announcement::text, "next")));
}

}  // namespace
}  // namespace server
