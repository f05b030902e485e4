#include "server/lobby/table_directory.hpp"

#include <ranges>

#include <spdlog/spdlog.h>

namespace server {

OrRefusal<match::SharedRuleset> TableDirectory::game_named(const std::string& name) const {
  if (match::SharedRuleset game = match::find_game(games_, name)) return game;
  return refuse(Code::UNKNOWN_GAME,
                comma_list(games_ | std::views::transform(&match::Ruleset::name)));
}

Handled TableDirectory::has_room(const net::Origin& origin, TableCounts::Content content) const {
  const Handled counted = counts_.has_room(origin, content);
  return counted ? context_.shares.may_hold_another(origin) : counted;
}

TableId TableDirectory::open(TableTerms terms, TableAccess access) {
  newest_ = base::successor(newest_);
  spdlog::info("table {}: opened for {}", std::to_underlying(newest_), terms.ruleset->name());
  add(std::make_unique<Table>(context_, newest_, std::move(terms), std::move(access)));
  return newest_;
}

void TableDirectory::add(std::unique_ptr<Table> table) {
  const TableId id = table->state.id;
  base::invariant(!tables_.contains(id));
  counts_.add(table->state.terms);
  follow_codes(tables_.emplace(id, Entry{.table = std::move(table)}).first->second);
}

void TableDirectory::follow_codes(Entry& entry) {
  const TableAccess& access = entry.table->state.access;
  if (!entry.codes.empty() && entry.codes.front() == access.code()) return;
  for (const wire::TableCode& code : std::exchange(entry.codes, {})) routes_.erase(code);
  const auto add_route = [&](const wire::TableCode& code, Permission permission) {
    routes_.emplace(code, Route{entry.table->state.id, permission});
    entry.codes.push_back(code);
  };
  add_route(access.code(), Permission::Play);
  add_route(access.watch_code(), Permission::Watch);
  for (const wire::TableCode& code : access.former_codes()) add_route(code, Permission::ComeBack);
}

void TableDirectory::erase(const Entry& entry) {
  const Table& table = *entry.table;
  for (const wire::TableCode& code : entry.codes) routes_.erase(code);
  counts_.remove(table.state.terms);
  tables_.erase(table.state.id);
}

std::optional<TableDirectory::Route> TableDirectory::find(const std::string& code) const {
  const std::optional<wire::TableCode> parsed = wire::TableCode::parse(code);
  const auto found = parsed ? routes_.find(*parsed) : routes_.end();
  return found == routes_.end() ? std::nullopt : std::optional(found->second);
}

void TableDirectory::visit(TableId id, const std::function<void(Table&)>& change) {
  const auto found = tables_.find(id);
  if (found == tables_.end()) return;
  Entry& entry = found->second;
  Table& table = *entry.table;
  try {
    change(table);
    table.flush();
  } catch (const std::exception& fault) {
    table.contain_fault(fault.what());
  }
  follow_codes(entry);
  schedule(entry);
  if (table.state.is_closed) erase(entry);
}

void TableDirectory::visit_all(const std::function<void(Table&)>& change) {
  visit_if([](const Table& /*table*/) { return true; }, change);
}

void TableDirectory::visit_if(const std::function<bool(const Table&)>& is_wanted,
                              const std::function<void(Table&)>& change) {
  // A visit may close its table.
  for (auto next = tables_.begin(); next != tables_.end();) {
    const auto& [id, entry] = *next++;
    if (is_wanted(*entry.table)) visit(id, change);
  }
}

void TableDirectory::release_clocks(TableId id) {
  const auto found = tables_.find(id);
  if (found == tables_.end()) return;
  found->second.table->updates.release_clocks();
  schedule(found->second);
}

void TableDirectory::schedule(Entry& entry) {
  const Table& table = *entry.table;
  const base::Time due = table.state.is_closed ? base::kNever : table.next_due();
  if (due == entry.due) return;
  due_times_.erase({std::exchange(entry.due, due), table.state.id});
  if (due != base::kNever) due_times_.emplace(due, table.state.id);
}

void TableDirectory::tick() {
  while (next_due() <= context_.now) visit(due_times_.begin()->second, &Table::tick);
}

std::vector<const Table*> TableDirectory::worth_listing() const {
  std::vector<const Table*> found;
  for (const Entry& entry : tables_ | std::views::values) {
    if (entry.table->roster.is_worth_listing()) found.push_back(entry.table.get());
  }
  return found;
}

void TableDirectory::count(LobbyStats& out) const {
  out.tables = tables_.size();
  for (const Entry& entry : tables_ | std::views::values) {
    if (is_under_way(entry.table->state.stage())) ++out.matches;
    out.spectators += entry.table->spectators.all().size();
  }
}

void TableDirectory::number_after(TableId id) {
  newest_ = id;
  has_own_numbers_ = true;
}

// A table keeps the content that it began with, even if the bundled one has changed since.
base::Result<std::unique_ptr<Table>> TableDirectory::load(const StoredTable& stored, TableId id,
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
  if (!with_content && *stored.content == game->content()) with_content = game;
  if (!with_content) {
    const base::Result<match::SharedRuleset> read = game->with_content(*stored.content);
    if (!read) return std::unexpected(read.error());
    with_content = *read;
  }
  const base::Result<match::SharedRuleset> ruleset = with_content->with_setup(settings->setup);
  if (!ruleset) return std::unexpected(ruleset.error());
  std::optional<TableAccess> access = TableAccess::restore(saved);
  if (!access) return base::failure("its codes could not be read");
  TableTerms terms{.ruleset = *ruleset,
                   .settings = *settings,
                   .custom_content = saved.custom_content(),
                   .origin = {saved.address()},
                   .is_quick_match = saved.quick_match()};
  if (saved.has_reservation()) terms.reservation = saved.reservation();
  if (saved.challenger() != 0) terms.challenger = MemberId{saved.challenger()};
  auto table = std::make_unique<Table>(context_, id, std::move(terms), std::move(*access));
  const base::Result<void> restored = table->saver.restore(saved, stored.journal);
  if (!restored) return std::unexpected(restored.error());
  return table;
} catch (const std::exception& fault) {
  return std::unexpected(fault.what());
}

void TableDirectory::restore(const std::vector<StoredTable>& stored) {
  for (const StoredTable& each : stored) {
    if (!has_own_numbers_) skip_numbers_through(each.id);
  }
  Rulesets loaded;
  std::size_t resumed = 0;
  for (const StoredTable& each : stored) resumed += resume(each, loaded) ? 1U : 0U;
  if (!stored.empty()) spdlog::info("resumed {} of {} tables", resumed, stored.size());
}

bool TableDirectory::resume(const StoredTable& stored, Rulesets& loaded) {
  // While it was set aside, its number may have gone to another.
  const TableId id = stored.set_aside ? base::successor(newest_) : stored.id;
  base::Result<std::unique_ptr<Table>> table = load(stored, id, loaded);
  if (!table) {
    spdlog::error("table {}: {} aside, since {}", std::to_underlying(stored.id),
                  stored.set_aside ? "still set" : "set", table.error());
    if (stored.set_aside) return false;
    context_.writes.push_back({.kind = Write::Kind::SetAside, .table = id, .bytes = table.error()});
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
    if (stored.set_aside) {
      resumed.saver.reinstate(*stored.set_aside);
      resumed.reporter.note_former_number(stored.id);
    }
    resumed.reporter.repeat();
    resumed.member_seats.catch_up();
  });
  return true;
}

void TableDirectory::hash_stored_password(const Table& table) {
  const std::optional<PasswordJob> job = table.state.access.job_to_hash_password();
  if (!job) return;
  const auto hash = std::make_shared<PasswordJob::Result>();
  const auto keep = [job, hash](Table& hashed) {
    if (!*hash) return;
    hashed.state.access.accept(*job, **hash);
    hashed.saver.save();
  };
  context_.jobs.add(
      {}, std::nullopt,
      [job, hash, cost = context_.limits.password_cost] { *hash = job->run(cost); },
      [this, keep, id = table.state.id] { visit(id, keep); });
}

}  // namespace server
