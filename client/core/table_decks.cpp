#include "client/core/table_decks.hpp"

#include "common/invaders/decks/legality.hpp"
#include "common/invaders/text/names.hpp"
#include "common/wire/invaders_codec.hpp"

namespace client {

using namespace invaders;
using wire::InvadersCodec;

std::string encode_setup(int plot_start, std::optional<int> deck_size) {
  return InvadersCodec::encode(deck_size > kStandardDeckSize
                                   ? Setup::for_built_decks(*deck_size)
                                   : Setup{.plot_start = plot_start, .deck_size = deck_size});
}

std::optional<int> deck_size_at(const wire::TableSettings& settings) {
  return InvadersCodec::decode_setup(settings.setup).value_or(Setup{}).deck_size;
}

std::string encode_deck(const DeckList& deck) { return InvadersCodec::encode(deck); }

base::Result<std::string> deck_for(const Seating& seating, const std::optional<std::string>& list,
                                   std::string_view origin) {
  const std::optional<int> size = deck_size_at(seating.settings);
  if (!list && !size) return "";
  const base::Result<TableModel> table = open_table(seating);
  if (!table) return std::unexpected(table.error());
  const CardSet& set = table->cards();
  const Side side = side_at(seating.seat.value());
  const NamedDeck standard{.side = side, .cards = standard_deck(set, side)};
  const base::Result<NamedDeck> deck = list ? read_deck_list(set, *list).whole(origin) : standard;
  if (!deck) return std::unexpected(deck.error());
  if (deck->side != side) {
    return base::failure("{}: The deck is for the other side. Your seat: {}.", origin,
                         kSideLabels[side]);
  }
  if (!size && deck->cards == standard.cards) return "";
  if (!size) return base::failure("That table plays the standard decks.");
  const base::Result<void> legal = check_deck(set, side, deck->cards, size);
  if (!legal) return std::unexpected(fmt::format("{}: {}", origin, legal.error()));
  return encode_deck(deck->cards);
}

std::optional<NamedDeck> own_deck(const Session& session, const TableModel& table) {
  const base::Result<DeckList> cards = InvadersCodec::decode_deck(table.game, session.deck());
  if (!table.view.viewer || !cards || !check_deck(table.cards(), *table.view.viewer, *cards)) {
    return std::nullopt;
  }
  return NamedDeck{.side = *table.view.viewer, .cards = *cards};
}

// The server's word for the limit is not taken, since a swap past it might be impossible.
std::optional<DeckEditor> begin_swap(const Session& session, const TableModel& table) {
  const std::optional<Roster::Series>& series = session.roster().series;
  const std::optional<NamedDeck> deck = own_deck(session, table);
  if (!deck || !series || !series->swap ||
      std::to_underlying(*series->swap) > largest_swap(table.cards(), deck->cards.size())) {
    return std::nullopt;
  }
  return DeckEditor::for_swap(table.game, *deck, *series->swap);
}

}  // namespace client
