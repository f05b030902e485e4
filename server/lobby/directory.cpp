#include "server/lobby/directory.hpp"

#include <ranges>

#include <spdlog/spdlog.h>

#include "common/match/cooperative.hpp"

namespace server {

using Code = pb::Refusal;

OrRefusal<match::SharedRuleset> Directory::game_named(const std::string& name) const {
  if (match::SharedRuleset game = match::find_game(games_, name)) return game;
  return refuse(Code::UNKNOWN_GAME,
                comma_list(games_ | std::views::transform(&match::Ruleset::name)));
}

OrRefusal<Table::Terms> Directory::terms_for(const pb::CreateTable& request,
                                             const std::string& address) const try {
  const bool custom = !request.content().empty();
  const auto made = tables_by_address_.find(address);
  if (tables_.size() >= house_.limits.tables ||
      (made != tables_by_address_.end() && made->second >= house_.limits.tables_per_address) ||
      (custom && custom_tables_ >= house_.limits.custom_tables)) {
    return refuse(Code::TOO_MANY_TABLES);
  }
  const OrRefusal<match::SharedRuleset> game = game_named(request.game());
  if (!game) return std::unexpected(game.error());
  const base::Result<wire::TableSettings> settings = wire::read(request.settings());
  if (!settings) return refuse(Code::BAD_SETTINGS, settings.error());

  base::Result<match::SharedRuleset> ruleset = *game;
  if (custom) ruleset = (*game)->with_content(request.content());
  if (!ruleset) return refuse(Code::BAD_CONTENT, ruleset.error());
  ruleset = (*ruleset)->with_setup(settings->setup);
  if (!ruleset) return refuse(Code::BAD_SETTINGS, ruleset.error());
  // One player's flag would lose for all, and a series needs two sides to count for.
  if (match::is_cooperative(**ruleset) &&
      (settings->clock != wire::ClockRule{} || settings->best_of != wire::BestOf::One)) {
    return refuse(Code::BAD_SETTINGS, "a cooperative game has no clock, and no best of three");
  }
  return Table::Terms{
      .ruleset = *ruleset, .settings = *settings, .custom_content = custom, .address = address};
} catch (const std::logic_error& fault) {
  return refuse(Code::BAD_CONTENT, fault.what());
}

TableId Directory::open(Table::Terms terms, Door door) {
  newest_ = base::successor(newest_);
  spdlog::info("table {}: opened for {}", std::to_underlying(newest_), terms.ruleset->name());
  add(std::make_unique<Table>(house_, newest_, std::move(terms), std::move(door)));
  return newest_;
}

void Directory::add(std::unique_ptr<Table> table) {
  const TableId id = table->id();
  ++tables_by_address_[table->terms().address];
  if (table->terms().custom_content) ++custom_tables_;
  follow_codes(tables_.emplace(id, Place{.table = std::move(table)}).first->second);
}

void Directory::follow_codes(Place& place) {
  const Door& door = place.table->door();
  if (!place.codes.empty() && place.codes.front() == door.code()) return;
  for (const wire::TableCode& code : std::exchange(place.codes, {})) ways_.erase(code);
  const auto add_way = [&](const wire::TableCode& code, Table::Access access) {
    ways_.emplace(code, Way{place.table->id(), access});
    place.codes.push_back(code);
  };
  add_way(door.code(), Table::Access::Play);
  add_way(door.watch_code(), Table::Access::Watch);
  for (const wire::TableCode& code : door.former_codes()) add_way(code, Table::Access::ComeBack);
}

void Directory::erase(const Place& place) {
  const Table& table = *place.table;
  for (const wire::TableCode& code : place.codes) ways_.erase(code);
  const std::string& address = table.terms().address;
  if (--tables_by_address_[address] == 0) tables_by_address_.erase(address);
  if (table.terms().custom_content) --custom_tables_;
  tables_.erase(table.id());
}

std::optional<Directory::Way> Directory::find(const std::string& code) const {
  const std::optional<wire::TableCode> parsed = wire::TableCode::parse(code);
  const auto found = parsed ? ways_.find(*parsed) : ways_.end();
  return found == ways_.end() ? std::nullopt : std::optional(found->second);
}

void Directory::visit(TableId id, const std::function<void(Table&)>& change) {
  const auto found = tables_.find(id);
  if (found == tables_.end()) return;
  Place& place = found->second;
  Table& table = *place.table;
  try {
    change(table);
    table.settle();
  } catch (const std::exception& fault) {
    table.break_down(fault.what());
  }
  follow_codes(place);
  schedule(place);
  if (table.is_closed()) erase(place);
}

void Directory::visit_all(const std::function<void(Table&)>& change) {
  // A visit may close its table.
  for (auto next = tables_.begin(); next != tables_.end();) visit((next++)->first, change);
}

void Directory::release_clocks(TableId id) {
  const auto found = tables_.find(id);
  if (found == tables_.end()) return;
  found->second.table->release_clocks();
  schedule(found->second);
}

void Directory::schedule(Place& place) {
  const Table& table = *place.table;
  const base::Time due = table.is_closed() ? base::kNever : table.next_due();
  if (due == place.due) return;
  agenda_.erase({std::exchange(place.due, due), table.id()});
  if (due != base::kNever) agenda_.emplace(due, table.id());
}

void Directory::tick() {
  while (next_due() <= house_.now) visit(agenda_.begin()->second, &Table::tick);
}

void Directory::list(pb::Listing& out) const {
  for (const bool free_seat : {true, false}) {
    for (const Place& place : tables_ | std::views::values) {
      const Table& table = *place.table;
      if (!table.is_worth_listing() || table.has_free_seat() != free_seat) continue;
      if (std::cmp_less(out.tables_size(), house_.limits.tables_listed)) {
        table.describe(*out.add_tables());
      } else {
        out.set_left_out(out.left_out() + 1);
      }
    }
  }
}

void Directory::count(Census& out) const {
  out.tables = tables_.size();
  for (const Place& place : tables_ | std::views::values) {
    if (is_under_way(place.table->stage())) ++out.matches;
    out.spectators += place.table->spectator_count();
  }
}

void Directory::number_after(TableId id) {
  newest_ = id;
  has_own_numbers_ = true;
}

// A table keeps the content that it began with, even if the bundled one has changed since.
base::Result<std::unique_ptr<Table>> Directory::load(const StoredTable& stored, TableId id,
                                                     Rulesets& loaded) const try {
  pb::SavedTable saved;
  if (!saved.ParseFromString(stored.state) || !stored.content) {
    return base::failure("it could not be read");
  }
  if (find(saved.code())) return base::failure("a table with its code is open");
  const match::SharedRuleset game = match::find_game(games_, saved.game());
  if (!game) return base::failure("this version does not know its game");
  const base::Result<wire::TableSettings> settings = wire::read(saved.settings());
  if (!settings) return std::unexpected(settings.error());

  match::SharedRuleset& with_content = loaded[{saved.game(), stored.content.get()}];
  if (!with_content) {
    const base::Result<match::SharedRuleset> read = game->with_content(*stored.content);
    if (!read) return std::unexpected(read.error());
    with_content = *read;
  }
  const base::Result<match::SharedRuleset> ruleset = with_content->with_setup(settings->setup);
  if (!ruleset) return std::unexpected(ruleset.error());
  return Table::restore(house_, id,
                        {.ruleset = *ruleset,
                         .settings = *settings,
                         .custom_content = saved.custom_content(),
                         .address = saved.address()},
                        saved, stored.journal);
} catch (const std::exception& fault) {
  return std::unexpected(fault.what());
}

void Directory::restore(const std::vector<StoredTable>& stored) {
  for (const StoredTable& each : stored) {
    if (!has_own_numbers_) newest_ = std::max(newest_, each.id);
  }
  Rulesets loaded;
  std::size_t resumed = 0;
  for (const StoredTable& each : stored) resumed += resume(each, loaded) ? 1U : 0U;
  if (!stored.empty()) spdlog::info("resumed {} of {} tables", resumed, stored.size());
}

bool Directory::resume(const StoredTable& stored, Rulesets& loaded) {
  // While it was set aside, its number may have gone to another.
  const TableId id = stored.set_aside ? base::successor(newest_) : stored.id;
  base::Result<std::unique_ptr<Table>> table = load(stored, id, loaded);
  if (!table) {
    spdlog::error("table {}: {} aside, since {}", std::to_underlying(stored.id),
                  stored.set_aside ? "still set" : "set", table.error());
    if (stored.set_aside) return false;
    house_.writes.push_back({.kind = Write::Kind::SetAside, .table = id, .bytes = table.error()});
    return false;
  }
  hash_stored_password(**table);
  add(std::move(*table));
  if (stored.set_aside) {
    newest_ = id;
    spdlog::info("table {}: was set aside, and goes on as table {}", std::to_underlying(stored.id),
                 std::to_underlying(id));
  }
  visit(id, [&](Table& resumed) {
    if (stored.set_aside) resumed.reinstate(*stored.set_aside);
  });
  return true;
}

void Directory::hash_stored_password(const Table& table) {
  const std::optional<PasswordJob> job = table.door().job_to_hash_password();
  if (!job) return;
  house_.passwords.add("", std::nullopt, *job, [this, job, id = table.id()](const auto& hash) {
    if (!hash) return;
    visit(id, [&](Table& hashed) {
      hashed.accept_password(*job, *hash);
      hashed.save();
    });
  });
}

}  // namespace server
