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

// Another verb takes other keys, so a part that changes its `does` keeps only its name.
void fill_in_parts(toml::table& change, const toml::table& original, Parts parts) {
  for (const std::string_view part : parts) {
    toml::table* own = change[part].as_table();
    const toml::table* old = original[part].as_table();
    if (own == nullptr || old == nullptr) continue;
    const toml::node* verb = own->get("does");
    if (verb == nullptr || key_of(*verb) == base::name_key((*old)["does"].value_or(""))) {
      fill_in_parts(*own, *old, parts);
    } else if (const toml::node* name = old->get("name")) {
      own->insert("name", *name);
    }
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
    change->as_table()->erase("name");  // the original's spelling stands
    fill_in_parts(*change->as_table(), *item.as_table(), parts);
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
      return std::ranges::count(keys_of(item, original.parts), key_of(name)) > 0;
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

// The name in `items` that is a slip or two away from that of `item`, unless one is the same.
std::optional<std::string_view> near_miss(const toml::node& item, const toml::array& items) {
  constexpr std::size_t kMaxSlips = 2;
  const std::string typed = key_of(item);
  std::optional<std::string_view> meant;
  for (const toml::node& other : items) {
    const std::string key = key_of(other);
    if (key == typed) return std::nullopt;
    const bool is_near =
        typed.size() <= key.size() + kMaxSlips && base::edit_distance(typed, key) <= kMaxSlips;
    if (is_near && !meant) meant = other.at_path("name").value<std::string_view>();
  }
  return meant;
}

bool mentions(const Mistakes& mistakes, std::size_t line, std::string_view name) {
  const auto [first, last] = mistakes.equal_range(line);
  return std::any_of(first, last, [&](const auto& each) { return each.second.contains(name); });
}

}  // namespace

void add_likely_causes(const toml::table& file, const Original& original, Mistakes& mistakes) {
  const auto put_first = [&](std::size_t line, const std::string& cause) {
    mistakes.emplace_hint(mistakes.lower_bound(line), line, cause);
  };
  const toml::table under = toml::parse(original.utf8);
  for (const auto& [key, value] : file) {
    if (!value.is_array_of_tables()) continue;
    const toml::array* items = under[key].as_array();
    if (items == nullptr) {
      put_first(value.source().begin.line,
                fmt::format("this game has no [[{}]]; if the file is for another, pick that game",
                            key.str()));
      continue;
    }
    for (const toml::node& item : *value.as_array() | std::views::take(kMaxMistakesShown)) {
      const std::size_t line = item.source().begin.line;
      const std::optional<std::string_view> meant = near_miss(item, *items);
      if (meant && !mentions(mistakes, line, *meant)) {
        put_first(line, fmt::format("this adds a new {}; is it meant to change {}?", key.str(),
                                    toml_reader::quoted(*meant)));
      }
    }
  }
}

void fill_in(toml::table& file, const Original& original, Mistakes& mistakes) {
  const toml::node& extends = *file.get("extends");
  if (key_of(extends) != original.name) {
    mistakes.emplace(extends.source().begin.line,
                     fmt::format("'extends' can only be \"{}\"", original.name));
  }
  toml::table under = toml::parse(original.utf8);
  if (const toml::node* names = file.get("remove")) {
    remove_named(*names, *under[original.removable].as_array(), original, mistakes);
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
