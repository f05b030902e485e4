#include "server/admin/admin_store.hpp"

#include "common/match/record.hpp"

namespace server {
namespace {

constexpr Date kForGood = Date::max();

using base::date_of;
using base::number_of;

template <class Message>
Message parsed(std::string_view bytes) {
  Message message;
  if (!message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) message.Clear();
  return message;
}

}  // namespace

void AdminStore::each_table(const std::function<void(TableId, const pb::SavedTable&)>& visit) {
  // The caller may be printing to a pager, which must not hold a transaction open.
  std::vector<std::pair<TableId, std::string>> tables;
  database_->query("SELECT id, state FROM tables ORDER BY id", {}, [&](const sql::Row& row) {
    tables.emplace_back(static_cast<TableId>(row.integer(0)), row.bytes(1));
  });
  for (const auto& [id, state] : tables) visit(id, parsed<pb::SavedTable>(state));
}

bool AdminStore::order_closing(TableId id) {
  const sql::Values table{static_cast<std::int64_t>(id)};
  if (database_->integer("SELECT count(*) FROM tables WHERE id = $1", table) == 0) return false;
  database_->run("INSERT INTO closings SELECT id FROM tables WHERE id = $1 ON CONFLICT DO NOTHING",
                 table);
  return true;
}

// An order is deleted once it has been carried out.
std::vector<TableId> AdminStore::closings() {
  std::vector<TableId> open;
  bool some_are_done = false;
  database_->query(
      "SELECT table_id, (SELECT count(*) FROM tables WHERE id = table_id) FROM closings", {},
      [&](const sql::Row& row) {
        if (row.integer(1) > 0) open.push_back(static_cast<TableId>(row.integer(0)));
        some_are_done = some_are_done || row.integer(1) == 0;
      });
  if (some_are_done)
    database_->execute("DELETE FROM closings WHERE table_id NOT IN (SELECT id FROM tables)");
  return open;
}

void AdminStore::announce(const std::string& text) {
  database_->run(
      "INSERT INTO announcements SELECT coalesce(max(id), 0) + 1, CAST($1 AS TEXT) "
      "FROM announcements",
      {text});
  database_->run("DELETE FROM announcements WHERE id <= (SELECT max(id) FROM announcements) - $1",
                 {kAnnouncementsKept});
}

std::vector<AdminStore::Announcement> AdminStore::announcements_after(AnnouncementId id) {
  std::vector<Announcement> all;
  database_->query("SELECT id, text FROM announcements WHERE id > $1 ORDER BY id",
                   {std::to_underlying(id)}, [&](const sql::Row& row) {
                     all.push_back({AnnouncementId{row.integer(0)}, std::string(row.bytes(1))});
                   });
  return all;
}

void AdminStore::ban(const Sentence& sentence, Date now) {
  const std::string who = text_of(sentence.ban.who);
  const auto is_full = [&] {
    return database_->integer("SELECT count(*) FROM bans WHERE who <> CAST($1 AS TEXT)", {who}) >=
           kMaxBans;
  };
  // Only when the room is needed, since the date may be wrong.
  if (is_full()) database_->run("DELETE FROM bans WHERE until <= $1", {number_of(now)});
  if (is_full()) {
    throw sql::Error(fmt::format("there are {} bans already, which is the limit", kMaxBans));
  }
  database_->run(
      "INSERT INTO bans VALUES (CAST($1 AS TEXT), CAST($2 AS TEXT), $3) "
      "ON CONFLICT (who) DO UPDATE SET reason = excluded.reason, until = excluded.until",
      {who, sentence.ban.reason, number_of(sentence.until.value_or(kForGood))});
}

// A row may spell it otherwise: as one IPv6 address, where this has its /64.
bool AdminStore::unban(const Banned& who) {
  std::vector<std::string> rows;
  database_->query("SELECT who FROM bans", {}, [&](const sql::Row& row) {
    if (parse_banned(row.bytes(0)) == who) rows.emplace_back(row.bytes(0));
  });
  for (const std::string& each : rows) {
    database_->run("DELETE FROM bans WHERE who = CAST($1 AS TEXT)", {each});
  }
  return !rows.empty();
}

std::vector<AdminStore::Sentence> AdminStore::bans(Date now) {
  std::vector<Sentence> all;
  database_->query("SELECT who, reason, until FROM bans WHERE until > $1 ORDER BY who",
                   {number_of(now)}, [&](const sql::Row& row) {
                     const std::optional<Banned> who = parse_banned(row.bytes(0));
                     if (!who) return;
                     all.push_back({.ban = {*who, std::string(row.bytes(1))}});
                     const Date until = date_of(row.integer(2));
                     if (until != kForGood) all.back().until = until;
                   });
  return all;
}

std::size_t AdminStore::record_bytes() {
  return static_cast<std::size_t>(database_->integer("SELECT sum(length(record)) FROM records") +
                                  database_->integer("SELECT sum(length(content)) FROM contents"));
}

std::vector<AdminStore::Filed> AdminStore::newest_records(std::int64_t most) {
  std::vector<Filed> all;
  database_->query(
      "SELECT name, ended, record FROM records ORDER BY ended DESC LIMIT $1", {most},
      [&](const sql::Row& row) {
        all.push_back({std::string(row.bytes(0)), date_of(row.integer(1)),
                       parsed<pb::Record>(parsed<pb::SignedRecord>(row.bytes(2)).record())});
        all.back().record.clear_log();
      });
  return all;
}

std::optional<pb::SignedRecord> AdminStore::record(const std::string& name) {
  std::optional<pb::SignedRecord> found;
  database_->query(
      "SELECT record, contents.content FROM records JOIN contents ON digest = records.content "
      "WHERE name = CAST($1 AS TEXT)",
      {name}, [&](const sql::Row& row) {
        match::put_back(row.bytes(1), found.emplace(parsed<pb::SignedRecord>(row.bytes(0))));
      });
  return found;
}

}  // namespace server
