// deck show and deck check.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/cli/printing.hpp"
#include "client/games/invaders/cli/commands.hpp"
#include "client/games/invaders/model/deck_shelf.hpp"
#include "common/base/names.hpp"
#include "common/games/invaders/decks/examples.hpp"
#include "common/games/invaders/decks/legality.hpp"
#include "common/games/invaders/text/names.hpp"

namespace cli {
namespace {

using namespace invaders;

void print_deck(const CardSet& set, const NamedDeck& deck, Format format) {
  if (format != Format::Json) {
    std::cout << canonical_text(set, deck.cards) << std::flush;
    return;
  }
  Json cards = Json::array();
  for (const CardId id : in_list_order(set, deck.cards)) {
    cards.push_back({{"count", deck.cards[id]}, {"name", set[id].name}});
  }
  say_json({{"side", kSideCodes[deck.side]},
            {"size", deck.cards.size()},
            {"plot", plot_start_for(deck.cards.size())},
            {"cards", cards}});
}

}  // namespace

void note_skipped(const DeckReading& read, const std::filesystem::path& file) {
  for (const auto& [line, text] : read.skipped) {
    note_skipped_line(file, line, text);
  }
}

base::Result<NamedDeck> legal_deck_in(const CardSet& set, const std::filesystem::path& file,
                                      Skipped skipped) {
  const base::Result<DeckReading> read = client::read_deck_file(set, file);
  if (!read) return std::unexpected(read.error());
  if (skipped == Skipped::Note) note_skipped(*read, file);
  base::Result<NamedDeck> deck = read->whole(file.string());
  if (!deck) return deck;
  const base::Result<void> legal = check_deck(set, deck->side, deck->cards);
  return legal ? deck : std::unexpected(fmt::format("{}: {}", file.string(), legal.error()));
}

base::Result<void> show_deck(const Invaders& game, const DeckFlags& flags) {
  const CardSet& set = game.cards();
  std::vector<NamedDeck> decks = example_decks(set);
  for (const Side side : kSides | std::views::reverse) {
    decks.insert(decks.begin(), {std::string(kSideCodes[side]), side, standard_deck(set, side)});
  }
  const auto key_of = [](const NamedDeck& each) { return base::name_key(each.name); };
  const auto deck = std::ranges::find(decks, base::name_key(flags.subject), key_of);
  if (deck == decks.end()) {
    return base::failure("there is no deck '{}'; there are: {}", base::printable(flags.subject),
                         fmt::join(decks | std::views::transform(key_of), ", "));
  }
  if (flags.pool) deck->cards = pool_of(set, deck->side);
  print_deck(set, *deck, flags.format);
  return {};
}

base::Result<void> check_deck_file(const Invaders& game, const DeckFlags& flags) {
  const base::Result<NamedDeck> deck = legal_deck_in(game.cards(), flags.subject);
  if (!deck) return std::unexpected(deck.error());
  print_deck(game.cards(), *deck, flags.format);
  return {};
}

}  // namespace cli
