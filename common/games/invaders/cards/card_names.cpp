#include "common/games/invaders/cards/card_names.hpp"

#include <algorithm>
#include <array>

#include "common/base/names.hpp"

namespace invaders {
namespace {

constexpr std::size_t kShortestPart = 3;
constexpr std::size_t kMaxKeyBytes = 80;  // bounds the work of comparing

std::string short_key(std::string_view typed) {
  return base::name_key(typed).substr(0, kMaxKeyBytes);
}

}  // namespace

CardNames::CardNames(const CardSet& set) {
  for (const CardId id : set.ids()) {
    keys_.push_back({id, base::name_key(set[id].name), base::name_key(set[id].label)});
    by_key_[keys_.back().name].push_back(id);
  }
  std::map<std::string, std::vector<CardId>> by_label;
  for (const Keys& each : keys_) by_label[each.label].push_back(each.card);
  by_key_.merge(by_label);
}

std::size_t CardNames::Keys::distance_to(std::string_view key) const {
  return std::min(base::edit_distance(key, name), base::edit_distance(key, label));
}

std::vector<CardId> CardNames::named(std::string_view typed) const {
  return match(std::array{base::name_key(typed)}).cards;
}

CardNames::Match CardNames::match(std::span<const std::string> words) const {
  Match longest;
  std::string key;
  for (std::size_t used = 1; used <= words.size(); ++used) {
    key += words[used - 1];
    const auto next = by_key_.lower_bound(key);
    if (next == by_key_.end() || !next->first.starts_with(key)) break;
    if (next->first == key && !key.empty()) longest = {used, next->second};
  }
  return longest;
}

std::vector<CardId> CardNames::holding(std::string_view typed) const {
  const std::string key = base::name_key(typed);
  if (key.size() < kShortestPart) return {};
  std::vector<CardId> found;
  for (const Keys& each : keys_) {
    if (each.name.contains(key)) found.push_back(each.card);
  }
  return found;
}

std::vector<CardId> CardNames::nearest(std::string_view typed) const {
  const std::string key = short_key(typed);
  std::vector<std::pair<std::size_t, CardId>> ranked;
  ranked.reserve(keys_.size());
  for (const Keys& each : keys_) {
    const bool overlaps = (key.size() >= kShortestPart && each.name.contains(key)) ||
                          (each.label.size() >= kShortestPart && key.contains(each.label));
    ranked.emplace_back(each.distance_to(key) + (overlaps ? 0 : kMaxKeyBytes), each.card);
  }
  std::ranges::sort(ranked);
  const auto best = ranked | std::views::take(kMaxSuggestions) | std::views::values;
  return {best.begin(), best.end()};
}

bool CardNames::is_near_miss(std::string_view typed) const {
  const std::string key = short_key(typed);
  return std::ranges::any_of(keys_, [&](const Keys& each) {
    return base::is_near_miss(key, each.name) || base::is_near_miss(key, each.label);
  });
}

}  // namespace invaders
