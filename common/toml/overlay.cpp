#include "common/toml/overlay.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "common/base/names.hpp"
#include "common/base/text.hpp"

namespace toml_reader {
namespace {

// A list's items are known by their names, or are names.
std::string key_of(const toml::node& item) {
  const toml::table* table = item.as_table();
  return base::name_key(table == nullptr ? item.value_or(std::string_view())
                                         : (*table)["name"].value_or(std::string_view()));
}

void add_missing_keys(toml::table& table, const toml::table& original) {
  for (const auto& [key, value] : original) table.insert(key.str(), value);
}

// An item with no name of its own goes by those of the tables in it, such as a card's two faces.
std::vector<std::string> keys_of(const toml::node& item) {
  const toml::table* table = item.as_table();
  if (table == nullptr || table->contains("name")) return {key_of(item)};
  std::vector<std::string> keys;
  for (const auto& [key, inner] : *table) {
    if (inner.at_path("name")) keys.push_back(key_of(inner));
  }
  return keys;
}

void fill_in_item(toml::table& change, const toml::table& item, const InnerTables& inner) {
  for (const auto& [key, value] : item) {
    toml::table* own = change[key].as_table();
    const toml::table* old = value.as_table();
    if (own == nullptr || old == nullptr || !inner.is_merged(key.str())) continue;
    const toml::node* kind = own->get(inner.kind_key);
    if (kind == nullptr || key_of(*kind) == base::name_key((*old)[inner.kind_key].value_or(""))) {
      fill_in_item(*own, *old, inner);
    } else if (const toml::node* name = old->get("name")) {
      own->insert("name", *name);
    }
  }
  add_missing_keys(change, item);
}

// Moving a node keeps its line, and copying one does not.
toml::array merged(toml::array& own, const toml::array& original, const InnerTables& inner) {
  toml::array all;
  std::map<std::pair<toml::node_type, std::string>, toml::node*> changes;
  for (toml::node& item : own) {
    for (const std::string& key : keys_of(item)) changes.try_emplace({item.type(), key}, &item);
  }
  std::set<const toml::node*> taken;
  for (const toml::node& item : original) {
    toml::node* change = nullptr;
    for (const std::string& key : keys_of(item)) {
      const auto found = changes.find({item.type(), key});
      if (change == nullptr && found != changes.end() && taken.insert(found->second).second)
        change = found->second;
    }
    if (change == nullptr || !change->is_table()) {
      all.push_back(item);
      continue;
    }
    change->as_table()->erase("name");  // the original's spelling stands
    fill_in_item(*change->as_table(), *item.as_table(), inner);
    all.push_back(std::move(*change));
  }
  for (toml::node& item : own) {
    if (!taken.contains(&item)) all.push_back(std::move(item));
  }
  return all;
}

void remove_named(const toml::node& names, toml::array& items, const Original& original,
                  Mistakes& mistakes) {
  if (!names.is_array()) {
    mistakes.emplace(names.source().begin.line, "'remove' must be a list of names in [ ]");
    return;
  }
  if (names.as_array()->size() > items.size()) {
    mistakes.emplace(names.source().begin.line,
                     fmt::format("'remove' has more names than the {} there are", items.size()));
    return;
  }
  for (const toml::node& name : *names.as_array()) {
    const auto found = std::ranges::find_if(items, [&](const toml::node& item) {
      return std::ranges::count(keys_of(item), key_of(name)) > 0;
    });
    if (found != items.end()) {
      items.erase(found);
    } else {
      mistakes.emplace(
          name.source().begin.line,
          fmt::format("there is no {} '{}' to remove", original.removable, name.value_or("")));
    }
  }
}

// The name in `items` that `item` nearly has, unless it has one of them.
std::optional<std::string> meant_by(const toml::node& item, const toml::array& items) {
  const std::string typed = key_of(item);
  std::optional<std::string> meant;
  for (const toml::node& other : items) {
    const std::string key = key_of(other);
    if (key == typed) return std::nullopt;
    if (!meant && base::is_near_miss(typed, key))
      meant = other.at_path("name").value<std::string>();
  }
  return meant;
}

std::vector<LikelyCause> likely_causes(const toml::table& file, const toml::table& under) {
  std::vector<LikelyCause> causes;
  for (const auto& [key, value] : file) {
    if (!value.is_array_of_tables()) continue;
    const toml::array* items = under[key].as_array();
    if (items == nullptr) {
      causes.push_back(
          {value.source().begin.line, fmt::format("[[{}]]", key.str()),
           fmt::format("this game has no [[{}]]; is the file for another game?", key.str())});
      continue;
    }
    for (const toml::node& item : *value.as_array() | std::views::take(kMaxMistakesShown)) {
      if (const std::optional<std::string> meant = meant_by(item, *items)) {
        causes.push_back({item.source().begin.line, *meant,
                          fmt::format("this adds a new {}; is it meant to change {}?", key.str(),
                                      toml_reader::quoted(*meant))});
      }
    }
  }
  return causes;
}

bool refers_to(const toml::node& node, const std::string& key) {
  if (const toml::array* list = node.as_array()) {
    return std::ranges::any_of(*list, [&](const toml::node& each) { return refers_to(each, key); });
  }
  if (const toml::table* table = node.as_table()) {
    for (const auto& [name, value] : *table) {
      if (name != "name" && refers_to(value, key)) return true;
    }
  }
  return node.is_string() && key_of(node) == key;
}

// An item of the original that needs a removed one has no line of its own to be blamed on.
void add_broken_references(const toml::array& removed, const toml::table& whole,
                           std::vector<LikelyCause>& causes) {
  for (const toml::node& name : removed | std::views::take(kMaxMistakesShown)) {
    for (const auto& [kind, items] : whole) {
      if (!items.is_array_of_tables()) continue;
      const auto user = std::ranges::find_if(
          *items.as_array(), [&](const toml::node& item) { return refers_to(item, key_of(name)); });
      if (user == items.as_array()->end()) continue;
      const std::string who = user->at_path("name").value_or("");
      causes.push_back({name.source().begin.line, who,
                        fmt::format("'{}' is removed, but the {} {} still needs it",
                                    name.value_or(""), kind.str(), toml_reader::quoted(who))});
    }
  }
}

}  // namespace

void explain(Mistakes& mistakes, std::span<const LikelyCause> causes) {
  if (mistakes.empty()) return;
  for (const LikelyCause& cause : causes) {
    const auto is_said = [&](Blame blame) {
      const auto [first, last] = mistakes.equal_range({blame, cause.line});
      return std::any_of(first, last,
                         [&](const auto& each) { return each.second.contains(cause.subject); });
    };
    if (!is_said(Blame::Direct) && !is_said(Blame::Indirect))
      mistakes.emplace_hint(mistakes.lower_bound(cause.line), cause.line, cause.text);
  }
}

std::vector<LikelyCause> fill_in(toml::table& file, const Original& original, Mistakes& mistakes) {
  const toml::node& extends = *file.get("extends");
  if (key_of(extends) != original.name) {
    mistakes.emplace(extends.source().begin.line,
                     fmt::format("'extends' can only be \"{}\"", original.name));
  }
  toml::table under = toml::parse(original.utf8);
  std::vector<LikelyCause> causes = likely_causes(file, under);
  toml::array removed;
  if (toml::node* names = file.get("remove")) {
    remove_named(*names, *under[original.removable].as_array(), original, mistakes);
    if (names->is_array()) removed = std::move(*names->as_array());
  }
  for (const std::string_view key : {"extends", "remove"}) file.erase(key);
  for (const std::string_view key : {"format", "name"}) under.erase(key);

  for (const auto& [key, value] : under) {
    toml::node* own = file.get(key);
    if (own == nullptr || own->type() != value.type()) continue;
    if (own->is_table()) add_missing_keys(*own->as_table(), *value.as_table());
    if (own->is_array())
      *own->as_array() = merged(*own->as_array(), *value.as_array(), original.inner_tables);
  }
  add_missing_keys(file, under);
  add_broken_references(removed, file, causes);
  return causes;
}

}  // namespace toml_reader
