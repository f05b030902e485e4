#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/games/invaders/cards/card_set.hpp"

namespace invaders {

// Finds a set's cards by their names or labels, as people type them.
class CardNames {
 public:
  static constexpr std::size_t kMaxSuggestions = 3;

  explicit CardNames(const CardSet& set);

  // The card of that name; or else all that have it as their label.
  std::vector<CardId> named(std::string_view typed) const;
  struct Match {
    std::size_t words = 0;
    std::vector<CardId> cards;
  };
  // The longest name that these words begin with. Each is given as its key.
  Match match(std::span<const std::string> words) const;
  // Those whose names hold it.
  std::vector<CardId> holding(std::string_view typed) const;
  // The likeliest to have been meant come first.
  std::vector<CardId> nearest(std::string_view typed) const;
  // Whether a slip or two of the fingers would make it of some card's name.
  bool is_near_miss(std::string_view typed) const;

 private:
  struct Keys {
    CardId card{};
    std::string name;
    std::string label;

    std::size_t distance_to(std::string_view key) const;
  };

  std::vector<Keys> keys_;
  std::map<std::string, std::vector<CardId>> by_key_;
};

}  // namespace invaders
