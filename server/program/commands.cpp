#include "server/program/commands.hpp"

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "common/games/all_games.hpp"
#include "common/match/record.hpp"
#include "server/admin/admin_store.hpp"
#include "server/admin/backup.hpp"
#include "server/admin/set_aside.hpp"
#include "server/lobby/lobby.hpp"
#include "server/program/databases.hpp"
#include "server/program/printing.hpp"
#include "server/store/sqlite_store.hpp"

namespace server::commands {
namespace {

namespace fs = std::filesystem;
Done with_admin_store(const Config& config, const std::function<Done(AdminStore&)>& work) {
  base::Result<std::unique_ptr<sql::Connection>> database = existing_database(config);
  if (!database) return std::unexpected(database.error());
  AdminStore store(std::move(*database));
  return work(store);
}

base::Result<Banned> whom(const std::string& text) {
  if (const std::optional<Banned> who = parse_banned(text)) return *who;
  return base::failure("'{}' is no IP address, subnet or player's key; `tables` prints those",
                       base::printable(text));
}

base::Result<std::string> line_for_players(const std::string& text) {
  const std::string_view line = base::trimmed(text);
  if (wire::is_plain_line(line, wire::kMaxChatLength)) return std::string(line);
  return base::failure("that must be one line of 1 to {} characters", wire::kMaxChatLength);
}

std::string_view stage_of(const pb::SavedTable& table) {
  if (!table.has_match()) return "gathering";
  if (!table.match().record().has_outcome()) return "playing";
  return table.has_series() && !table.series().has_outcome() ? "interval" : "over";
}

void print_table(TableId id, const pb::SavedTable& table, Format format) {
  const bool listed = table.settings().listed();
  std::string text = fmt::format("table {}: {}, {}, {}", std::to_underlying(id), table.game(),
                                 listed ? "public" : "private", stage_of(table));
  Json players = Json::array();
  for (const pb::SavedTable::Chair& chair : table.chairs()) {
    const std::string name = base::printable(chair.name());
    if (chair.holder() == pb::Roster::Seat::BOT) {
      players.push_back({{"bot", name}});
      text += fmt::format("\n  the bot {}", name);
    } else if (chair.holder() == pb::Roster::Seat::PERSON) {
      const std::string key = crypto::to_hex(chair.key());
      players.push_back({{"name", name}, {"address", chair.address()}, {"key", key}});
      text += fmt::format("\n  {}  {:<15}  {}", key, chair.address(), name);
    }
  }
  say(format,
      {{"table", id},
       {"game", table.game()},
       {"public", listed},
       {"stage", stage_of(table)},
       {"players", players}},
      text);
}

void print_record(const AdminStore::Filed& filed, Format format) {
  const pb::Outcome& outcome = filed.record.outcome();
  Json players = Json::array();
  std::vector<std::string> names;
  for (const pb::Record::Player& each : filed.record.players()) {
    players.push_back(
        {{"side", each.side()}, {"name", each.name()}, {"key", crypto::to_hex(each.key())}});
    names.push_back(fmt::format("{} ({})", base::printable(each.name()), each.side()));
  }
  say(format,
      {{"record", filed.name},
       {"ended", date_text(filed.ended)},
       {"game", filed.record.game()},
       {"players", players},
       {"winner", outcome.has_winner() ? Json(outcome.winner()) : Json()},
       {"reason", outcome.reason()}},
      fmt::format("{}  {}  {}: won by {} ({})", filed.name, date_text(filed.ended),
                  fmt::join(names, ", "), outcome.has_winner() ? outcome.winner() : "nobody",
                  outcome.reason()));
}

void print_set_aside(const set_aside::Entry& entry, Format format) {
  pb::SavedTable saved;
  if (!saved.ParseFromString(entry.table.state)) saved.Clear();
  std::vector<std::string> names;
  for (const pb::SavedTable::Chair& chair : saved.chairs()) {
    if (!chair.name().empty()) names.push_back(base::printable(chair.name()));
  }
  const std::string game = base::printable(saved.game());
  const std::string reason = base::printable(entry.reason);
  say(format,
      {{"table", entry.table.id},
       {"time", date_text(entry.time)},
       {"game", game},
       {"players", names},
       {"reason", reason},
       {"awaits_retry", entry.awaits_retry}},
      fmt::format("table {}  {}  {}  {}: {}", std::to_underlying(entry.table.id),
                  date_text(entry.time), game, fmt::join(names, ", "),
                  entry.awaits_retry ? "waits for a server to resume it" : reason));
}

// Tried in a lobby of its own, whose writes go nowhere.
Done can_be_resumed(StoredTable table) {
  game::SecureRandom secrets;
  Lobby lobby(match::all_games(), {}, crypto::ServerKey::generate(), secrets);
  table.set_aside.reset();
  const Output output = lobby.resume({table}, base::Clock::now());
  if (lobby.table_count() > 0 || output.commit->front().kind != Write::Kind::SetAside) return {};
  return std::unexpected(output.commit->front().bytes);
}

std::string summary_of(const Holdings& holdings) {
  const bool has_key = holdings.identity && !holdings.identity->pem.empty();
  return fmt::format("{}, {}, {}, {} and {}",
                     base::counted(static_cast<int>(holdings.tables), "table"),
                     base::counted(static_cast<int>(holdings.members), "member"),
                     base::counted(static_cast<int>(holdings.records), "record"),
                     base::counted(static_cast<int>(holdings.bans), "ban"),
                     has_key ? "the server's key" : "no key");
}

// Whatever it holds, since a damaged key is one reason to restore. Empty if there is none.
std::string key_in_use(const Config& config, sql::Connection& database) {
  if (config.postgres) return stored_identity(database).value_or(Identity{}).pem;
  return platform::read_file(config.data / kKeyFileName, net::kMaxPemBytes).value_or("");
}

// A new installation has made a key of its own already, which is kept under another name.
Done change_key(const Config& config, const std::string& before, const std::string& after) {
  constexpr std::size_t kNameLength = 8;
  if (!before.empty() && before != after) {
    const std::string mark = crypto::to_hex(base::string_of(crypto::digest("file", {before})));
    const std::string name = fmt::format("replaced-{}.pem", mark.substr(0, kNameLength));
    if (Done kept = platform::create_secret_file(config.data / name, before); !kept) return kept;
  }
  if (config.postgres || after.empty()) return {};
  return platform::replace_file(config.data / kKeyFileName, after);
}

}  // namespace

Done list_tables(const Config& config, Format format) {
  return with_admin_store(config, [&](AdminStore& store) {
    int count = 0;
    store.each_table([&](TableId id, const pb::SavedTable& table) {
      print_table(id, table, format);
      ++count;
    });
    say(format, {{"tables", count}}, base::counted(count, "table"));
    return Done();
  });
}

Done close_table(const Config& config, TableId id) {
  return with_admin_store(config, [&](AdminStore& store) -> Done {
    const auto number = std::to_underlying(id);
    if (!store.order_closing(id))
      return base::failure("there is no table {}; see `tables`", number);
    say(fmt::format("Table {} will close within a second, or when the server starts.", number));
    return {};
  });
}

Done announce(const Config& config, const std::string& text) {
  const base::Result<std::string> line = line_for_players(text);
  if (!line) return std::unexpected(line.error());
  return with_admin_store(config, [&](AdminStore& store) {
    store.announce(*line);
    say("Everyone who is at a table or in the club now will see it.");
    return Done();
  });
}

Done ban(const Config& config, const std::string& who, const std::string& reason,
         std::optional<std::chrono::days> length) {
  const base::Result<Banned> banned = whom(who);
  if (!banned) return std::unexpected(banned.error());
  const base::Result<std::string> line = reason.empty() ? reason : line_for_players(reason);
  if (!line) return std::unexpected(line.error());
  AdminStore::Sentence sentence{.ban = {*banned, *line}};
  if (length) sentence.until = date_now() + *length;
  return with_admin_store(config, [&](AdminStore& store) {
    store.ban(sentence, date_now());
    say(fmt::format("Banned {}.", text_of(*banned)));
    return Done();
  });
}

Done unban(const Config& config, const std::string& who) {
  const base::Result<Banned> banned = whom(who);
  if (!banned) return std::unexpected(banned.error());
  const std::string text = text_of(*banned);
  return with_admin_store(config, [&](AdminStore& store) -> Done {
    if (!store.unban(*banned)) return base::failure("there is no ban on just {}; see `bans`", text);
    say(fmt::format("Lifted the ban on {}.", text));
    return {};
  });
}

Done list_bans(const Config& config, Format format) {
  return with_admin_store(config, [&](AdminStore& store) {
    const std::vector<AdminStore::Sentence> all = store.bans(date_now());
    for (const auto& [ban, until] : all) {
      const std::string who = text_of(ban.who);
      say(format,
          {{"who", who},
           {"until", until ? Json(date_text(*until)) : Json()},
           {"reason", ban.reason}},
          fmt::format("{}  {}  {}", who, until ? "until " + date_text(*until) : "for good",
                      ban.reason));
    }
    say(format, {{"bans", all.size()}}, base::counted(static_cast<int>(all.size()), "ban"));
    return Done();
  });
}

Done list_records(const Config& config, int most, Format format) {
  return with_admin_store(config, [&](AdminStore& store) {
    const std::vector<AdminStore::Filed> all = store.newest_records(most);
    for (const AdminStore::Filed& each : all) print_record(each, format);
    say(format, {{"records", all.size()}}, base::counted(static_cast<int>(all.size()), "record"));
    return Done();
  });
}

Done save_record(const Config& config, const std::string& name, const fs::path& file) {
  return with_admin_store(config, [&](AdminStore& store) -> Done {
    const std::string bare = base::lower_case(base::printable(base::trimmed(name)));
    const std::optional<pb::SignedRecord> record = store.record(bare);
    if (!record) return base::failure("there is no record '{}'; see `records`", bare);
    if (fs::exists(file))
      return base::failure("{} is there already. Give a new name", file.string());
    return platform::replace_file(file, match::to_file(*record));
  });
}

Done list_set_aside(const Config& config, Format format) {
  return with_admin_store(config, [&](AdminStore& store) {
    const std::vector<set_aside::Entry> all = set_aside::list(store.database());
    for (const set_aside::Entry& each : all) print_set_aside(each, format);
    say(format, {{"set_aside", all.size()}},
        base::counted(static_cast<int>(all.size()), "table") + " set aside");
    return Done();
  });
}

Done retry_set_aside(const Config& config, Format format) {
  spdlog::set_level(spdlog::level::off);
  return with_admin_store(config, [&](AdminStore& store) -> Done {
    int retried = 0;
    int failed = 0;
    for (set_aside::Entry& each : set_aside::list(store.database())) {
      const Done resumable = can_be_resumed(each.table);
      each.awaits_retry = resumable.has_value();
      if (resumable) {
        set_aside::ask_for_retry(store.database(), *each.table.set_aside);
      } else {
        each.reason = resumable.error();
      }
      ++(resumable ? retried : failed);
      print_set_aside(each, format);
    }
    say(format, {{"retried", retried}, {"set_aside", failed}},
        fmt::format("{} will go on within a second, or when the server starts. {} still cannot.",
                    base::counted(retried, "table"), failed));
    return {};
  });
}

Done back_up(const Config& config, const fs::path& file) {
  const base::Result<std::unique_ptr<sql::Connection>> database = existing_database(config);
  if (!database) return std::unexpected(database.error());
  const base::Result<std::optional<Identity>> own = own_identity(config);
  if (!own) return std::unexpected(own.error());
  const base::Result<Holdings> holdings =
      server::back_up(**database, config.certificate.empty() ? *own : std::nullopt, file);
  if (!holdings) return std::unexpected(holdings.error());
  say(fmt::format("{} holds {}. Keep it secret. It is a copy of the database in {}.", file.string(),
                  summary_of(*holdings), config.postgres ? "PostgreSQL" : config.data.string()));
  return {};
}

Done restore(const Config& config, const fs::path& file) {
  const base::Result<platform::FileLock> lock = lock_data_folder(config.data);
  if (!lock) return base::failure("{}. Stop it first", lock.error());
  const base::Result<std::unique_ptr<sql::Connection>> database = open_database(config);
  if (!database) return std::unexpected(database.error());
  const std::string old_key = key_in_use(config, **database);
  const base::Result<Holdings> holdings = server::restore(
      file, **database, config.postgres ? Dialect::Postgres : Dialect::Sqlite, config.data);
  if (!holdings) return std::unexpected(holdings.error());
  if (holdings->identity) {
    if (Done changed = change_key(config, old_key, holdings->identity->pem); !changed)
      return changed;
  }
  say(fmt::format("Restored {}.", summary_of(*holdings)));
  return {};
}

}  // namespace server::commands
