// Every line of a list is counted or remarked on, no remark can upset a terminal, and what was read
// is written as a list that reads the same.

#include "common/base/text.hpp"
#include "common/games/invaders/cards/load.hpp"
#include "common/games/invaders/decks/examples.hpp"
#include "common/games/invaders/decks/legality.hpp"
#include "tests/fuzz/target.hpp"

namespace fuzz {
namespace {

using namespace invaders;

Reach run(std::string_view bytes) {
  const CardSet& set = *bundled_card_set();
  const DeckReading read = read_deck_list(set, bytes);
  require(read.mistakes.size() <= kMaxDeckMistakes + 1, "there is no end to the mistakes");
  for (const auto* remarks : {&read.mistakes, &read.skipped}) {
    for (const DeckReading::Remark& remark : *remarks) {
      require(base::plain_length(remark.with_line()).has_value(), "a remark is not plain text");
    }
  }
  require(base::plain_length(read.deck.name).value_or(SIZE_MAX) <= kMaxDeckNameLength,
          "the name is not plain and short");
  flaws_in(set, read.deck.side, read.deck.cards);
  if (read.deck.cards.size() > 0) {
    require(read_deck_list(set, deck_file_text(set, read.deck)).whole("") == read.deck,
            "the deck does not read back");
  }
  return read.mistakes.empty() ? Reach::Inside : Reach::TurnedAway;
}

std::vector<std::string> seeds() {
  using namespace std::string_literals;
  return {std::string(embedded_decks().front().bytes),
          "Mine v2\n\nTroops (5):\n3x Kraken # big\nMedusa x2\n\n- Lamprey\nAshfall (2)\nTotal 8",
          "sep=;\r\nKarte;Kosten;Anzahl\r\n\"NORAD – Cheyenne Mountain Bunker\";5;1,0\r\n;;\r\n",
          "\uFEFF3\tSaladin VTOL\tfast\r2\tShanty Town\t\r",
          "2\xD7 \x91Kraken\x92 Warmachine\n# Name: Zo\xEB\n# Deck list format: 1",
          "\xFF\xFE"
          "3\0 \0K\0r\0a\0k\0e\0n\0\n\0"s};
}

}  // namespace

Target deck_lists() { return {"deck_lists", seeds, run}; }

}  // namespace fuzz
