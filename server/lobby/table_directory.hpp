#pragma once

#include <algorithm>
#include <concepts>
#include <map>
#include <memory>
#include <set>
#include <string>

#include "common/match/registry.hpp"
#include "server/lobby/lobby_stats.hpp"
#include "server/lobby/table_counts.hpp"
#include "server/table/table.hpp"

namespace server {

// All the tables: by id, by code, and by when each next has something to do.
class TableDirectory {
 public:
  TableDirectory(LobbyContext& context, match::Registry games)
      : context_(context), games_(std::move(games)) {}

  // One that cannot be resumed is set aside, or stays so, and the rest go on.
  void restore(const std::vector<StoredTable>& stored);
  // Otherwise new tables are numbered after all that were restored.
  void number_after(TableId id);
  void skip_numbers_through(TableId id) { newest_ = std::max(newest_, id); }

  OrRefusal<match::SharedRuleset> game_named(const std::string& name) const;
  Handled has_room(const net::Origin& origin, TableCounts::Content content) const;
  TableId open(TableTerms terms, TableAccess access);

  struct Route {
    TableId table{};
    Permission permission{};
  };
  std::optional<Route> find(const std::string& code) const;

  // The only way to a table, so that it is always flushed afterwards and its faults stay its own.
  // Does nothing if the table has gone.
  void visit(TableId id, const std::function<void(Table&)>& change);

  void visit_all(const std::function<void(Table&)>& change);
  void visit_if(const std::function<bool(const Table&)>& is_wanted,
                const std::function<void(Table&)>& change);
  void release_clocks(TableId id);

  base::Time next_due() const {
    return due_times_.empty() ? base::kNever : due_times_.begin()->first;
  }
  void tick();

  bool contains(TableId id) const { return tables_.contains(id); }
  std::size_t size() const { return tables_.size(); }
  std::vector<const Table*> worth_listing() const;  // oldest first
  void count(LobbyStats& out) const;

 private:
  struct Entry {
    std::unique_ptr<Table> table;
    std::vector<wire::TableCode> codes;  // that lead to it, the newest to play first
    base::Time due = base::kNever;
  };
  using Rulesets = std::map<std::pair<std::string, const std::string*>, match::SharedRuleset>;

  base::Result<std::unique_ptr<Table>> load(const StoredTable& stored, TableId id,
                                            Rulesets& loaded) const;
  bool resume(const StoredTable& stored, Rulesets& loaded);
  void hash_stored_password(const Table& table);
  void follow_codes(Entry& entry);
  void schedule(Entry& entry);
  void add(std::unique_ptr<Table> table);
  void erase(const Entry& entry);

  LobbyContext& context_;
  match::Registry games_;
  std::map<TableId, Entry> tables_;
  std::map<wire::TableCode, Route> routes_;
  std::set<std::pair<base::Time, TableId>> due_times_;
  TableCounts counts_{context_.limits};
  TableId newest_{};
  bool has_own_numbers_ = false;
};

}  // namespace server
