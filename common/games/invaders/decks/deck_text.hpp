#pragma once

// Deck lists as people type them, and as we write them.

#include <string>
#include <string_view>
#include <vector>

#include "common/base/result.hpp"
#include "common/game/deck_building.hpp"
#include "common/games/invaders/cards/deck_list.hpp"

namespace invaders {

inline constexpr int kDeckFormat = 1;
inline constexpr std::string_view kDeckNameMark = "# Name:";
inline constexpr std::string_view kDeckFormatMark = "# Deck list format:";
using game::kMaxDeckListBytes;
inline constexpr std::size_t kMaxDeckListLines = 1000;  // that are not blank
inline constexpr std::size_t kMaxDeckLineBytes = 1000;
inline constexpr std::size_t kMaxDeckMistakes = 20;  // then reading stops
inline constexpr std::size_t kMaxDeckNameLength = 40;

struct NamedDeck {
  std::string name;  // may be empty
  Side side{};
  DeckList cards;

  friend bool operator==(const NamedDeck&, const NamedDeck&) = default;
};

// Every line that is not blank or a comment is in the deck, or has a remark.
struct DeckReading {
  struct Remark {
    int line = 0;  // 0: the whole list
    std::string text;

    std::string with_line() const;
  };

  NamedDeck deck;  // for the side that most of its cards are; it may still be no legal deck
  std::vector<Remark> mistakes;
  std::vector<Remark> skipped;  // what was not read as a card or its count

  // One line for each mistake, as "ORIGIN:LINE: cause".
  base::Result<NamedDeck> whole(std::string_view origin) const;
};

// deck_reader.cpp. In any common encoding.
DeckReading read_deck_list(const CardSet& set, std::string_view bytes);

// The designs that a list holds, by name.
std::vector<CardId> in_list_order(const CardSet& set, const DeckList& list);
// "COUNT Name" lines.
std::string canonical_text(const CardSet& set, const DeckList& list);
// The same under two comments, which give its name and the format's version.
std::string deck_file_text(const CardSet& set, const NamedDeck& deck);

}  // namespace invaders
