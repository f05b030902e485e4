#include "common/toml/overlay.hpp"

#include <algorithm>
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

using Parts = std::span<const std::string_view>;

std::vector<std::string> keys_of(const toml::node& item, Parts parts) {
  const toml::table* table = item.as_table();
  if (table == nullptr || table->contains("name")) return {key_of(item)};
  std::vector<std::string> keys;
  for (const std::string_view part : parts) {
    if (const toml::node* inner = table->get(part)) keys.push_back(key_of(*inner));
  }
  return keys;
}

void fill_in_item(toml::table& change, const toml::table& original, Parts parts) {
  change.erase("name");  // the original's spelling stands
  for (const std::string_view part : parts) {
    toml::table* own = change[part].as_table();
    if (own != nullptr && original[part].is_table())
      add_missing_keys(*own, *original[part].as_table());
  }
  add_missing_keys(change, original);
}

// Moving a node keeps its line, and copying one does not.
toml::array merged(toml::array& own, const toml::array& original, Parts parts) {
  toml::array all;
  std::map<std::pair<toml::node_type, std::string>, toml::node*> changes;
  for (toml::node& item : own) {
    for (const std::string& key : keys_of(item, parts))
      changes.try_emplace({item.type(), key}, &item);
  }
  std::set<const toml::node*> taken;
  for (const toml::node& item : original) {
    toml::node* change = nullptr;
    for (const std::string& key : keys_of(item, parts)) {
      const auto found = changes.find({item.type(), key});
      if (change == nullptr && found != changes.end() && taken.insert(found->second).second)
        change = found->second;
    }
    if (change == nullptr || !change->is_table()) {
      all.push_back(item);
      continue;
    }
    fill_in_item(*change->as_table(), *item.as_table(), parts);
    all.push_back(std::move(*change));
  }
  for (toml::node& item : own) {
    if (!taken.contains(&item)) all.push_back(std::move(item));
  }
  return all;
}

void remove_named(const toml::node& names, toml::array& items, Parts parts, Mistakes& mistakes) {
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
      return std::ranges::count(keys_of(item, parts), key_of(name)) > 0;
    });
    if (found != items.end()) {
      items.erase(found);
    } else {
      mistakes.emplace(name.source().begin.line,
                       fmt::format("there is no '{}' to remove", name.value_or("")));
    }
  }
}

}  // namespace

void fill_in(toml::table& file, const Original& original, Mistakes& mistakes) {
  const toml::node& extends = *file.get("extends");
  if (key_of(extends) != original.name) {
    mistakes.emplace(extends.source().begin.line,
                     fmt::format("'extends' can only be \"{}\"", original.name));
  }
  toml::table under = toml::parse(original.utf8);
  if (const toml::node* names = file.get("remove")) {
    remove_named(*names, *under[original.removable].as_array(), original.parts, mistakes);
  }
  for (const std::string_view key : {"extends", "remove"}) file.erase(key);
  for (const std::string_view key : {"format", "name"}) under.erase(key);

  for (const auto& [key, value] : under) {
    toml::node* own = file.get(key);
    if (own == nullptr || own->type() != value.type()) continue;
    if (own->is_table()) add_missing_keys(*own->as_table(), *value.as_table());
    if (own->is_array())
      *own->as_array() = merged(*own->as_array(), *value.as_array(), original.parts);
  }
  add_missing_keys(file, under);
}

}  // namespace toml_reader
