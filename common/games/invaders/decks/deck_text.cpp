#include "common/games/invaders/decks/deck_text.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/text.hpp"

namespace invaders {

using namespace base::words;

std::string DeckReading::Remark::with_line() const {
  return line == 0 ? text : tr("Line {}: {}", line, text);
}

base::Result<NamedDeck> DeckReading::whole(std::string_view origin) const {
  if (mistakes.empty()) return deck;
  std::vector<std::string> lines;
  lines.reserve(mistakes.size());
  for (const auto& [line, text] : mistakes) {
    lines.push_back(line == 0 ? fmt::format("{}: {}", origin, text)
                              : fmt::format("{}:{}: {}", origin, line, text));
  }
  return std::unexpected(fmt::format("{}", fmt::join(lines, "\n")));
}

std::vector<CardId> in_list_order(const CardSet& set, const DeckList& list) {
  std::vector<CardId> designs;
  std::ranges::copy_if(set.ids(), std::back_inserter(designs),
                       [&](CardId id) { return list[id] > 0; });
  std::ranges::sort(designs, {}, [&](CardId id) -> const std::string& { return set[id].name; });
  return designs;
}

std::string canonical_text(const CardSet& set, const DeckList& list) {
  std::string text;
  for (const CardId id : in_list_order(set, list)) {
    text += fmt::format("{} {}\n", list[id], set[id].name);
  }
  return text;
}

std::string deck_file_text(const CardSet& set, const NamedDeck& deck) {
  return fmt::format("{} {}\n{} {}\n{}", kDeckNameMark,
                     base::excerpt(deck.name, kMaxDeckNameLength), kDeckFormatMark, kDeckFormat,
                     canonical_text(set, deck.cards));
}

}  // namespace invaders
