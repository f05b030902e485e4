#include "common/games/invaders/decks/sideboard.hpp"

#include <algorithm>
#include <array>

#include "common/base/unicode.hpp"
#include "common/games/invaders/decks/tokens.hpp"

namespace invaders {

bool means_sideboard(std::string_view text) {
  constexpr std::array kAnywhere{"sideboard", "sideboarded", "sidedeck", "maybeboard", "sb"};
  constexpr std::array kAlone{"side", "maybe", "considering"};
  // As in "Main deck (no sideboard)".
  constexpr std::array kDenials{"main", "mainboard", "maindeck", "no", "none", "without"};
  const auto is_in = [](const auto& keys, const std::string& word) {
    return std::ranges::count(keys, word) > 0;
  };

  std::vector<std::string> words;
  for (const Token& each : tokens_of(base::decode(text))) {
    if (each.is_number || each.key.starts_with("card")) continue;
    if (!words.empty() && is_in(kAnywhere, words.back() + each.key)) {
      words.back() += each.key;
    } else {
      words.push_back(each.key);
    }
  }
  if (words.size() == 1 && is_in(kAlone, words.front())) return true;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (is_in(kDenials, words[at])) return false;
    if (is_in(kAnywhere, words[at]))
      return at + 2 != words.size() || !is_in(kDenials, words.back());
  }
  return false;
}

}  // namespace invaders
