#include "tests/common/games/invaders/rules/layout.hpp"

#include <set>
#include <sstream>
#include <stdexcept>

#include <fmt/core.h>

#include "common/games/invaders/rules/census.hpp"

namespace invaders::test {
namespace {

constexpr int kPlentyToPayWith = 15;

SharedCardSet load_variant(std::string_view toml) {
  const base::Result<SharedCardSet> set = load_card_set(toml, "the variant");
  if (!set) throw std::invalid_argument(set.error());
  return *set;
}

bool is_quiet(const Card& card) { return card.lasting.empty() && !card.every_turn; }

// Hands out the set's cards: first those that the layout names, then all the others.
class Dealer {
 public:
  explicit Dealer(const Layout& layout) : layout_(layout), set_(*layout.cards) {}

  State deal() && {
    for (const Placed& placed : layout_.invader) place(placed);
    for (const Placed& placed : layout_.mankind) place(placed);
    const auto is_hero = [&](const Piece& piece) { return set_[piece.card].is_hero(); };
    if (std::ranges::none_of(state_.board.pieces, is_hero)) {
      place({"Hacker", layout_.zone == Africa ? PacificRim : Africa});
    }
    state_.hands = take_all(layout_.hands);
    const PerSide<Pile> deck_tops = take_all(layout_.decks);
    const PerSide<Pile> discard_tops = take_all(layout_.discards);

    stack_heroes();
    for (const Column column : layout_.full) fill(column);
    for (const Side side : kSides) stack_piles(side, deck_tops[side], discard_tops[side]);
    return state_;
  }

 private:
  CardId take(Name card) {
    const CardId id = id_of(card, set_);
    if (set_[id].copies == 0) {
      state_.board.built_size = kStandardDeckSize;
      ++from_reserve_[set_[id].side()];
    } else if (left_[id]-- == 0) {
      throw std::invalid_argument(fmt::format("too few copies of {}", card));
    }
    named_.insert(id);
    return id;
  }

  PerSide<Pile> take_all(const Names& cards) {
    PerSide<Pile> piles;
    for (const Name card : cards) {
      const CardId id = take(card);
      piles[set_[id].side()].push_back(id);
    }
    return piles;
  }

  // All that is left of a deck, with the cards that a test would not notice on top.
  Pile take_the_rest(Deck deck, const auto& belongs_on_top) {
    Pile rest;
    for (const bool on_top : {false, true}) {
      for (const CardId id : set_.ids()) {
        if (set_[id].deck != deck || belongs_on_top(id) != on_top) continue;
        for (; left_[id] > 0; --left_[id]) rest.push_back(id);
      }
    }
    return rest;
  }

  bool is_filler(CardId id) const { return !named_.contains(id) && !set_[id].is_response(); }

  Piece& enter(CardId card, Zone zone) {
    Board& board = state_.board;
    board.newest_piece = base::successor(board.newest_piece);
    board.pieces.push_back(
        {.id = board.newest_piece, .card = card, .side = set_[card].side(), .zone = zone});
    return board.pieces.back();
  }

  void place(const Placed& placed) {
    Piece& piece = enter(take(placed.card), placed.zone.value_or(layout_.zone));
    piece.turned = placed.is_turned;
    piece.power_tokens = static_cast<std::int16_t>(placed.power_tokens);
    piece.tokens = static_cast<std::int16_t>(placed.tokens.value_or(set_[piece.card].tokens));
  }

  void fill(Column column) {
    for (const CardId id : set_.ids()) {
      const Card& card = set_[id];
      if (card.side() != column.side || !card.power || !is_quiet(card) || !is_filler(id)) continue;
      for (; left_[id] > 0 && state_.board.has_room(column.side, column.zone); --left_[id]) {
        enter(id, column.zone);
      }
    }
  }

  void stack_heroes() {
    const auto next = layout_.next_hero ? std::optional(take(*layout_.next_hero)) : std::nullopt;
    Pile heroes = take_the_rest(
        Deck::Heroes, [&](CardId id) { return is_quiet(set_[id]) && !set_[id].on_entry; });
    if (next) heroes.push_back(*next);
    for (const CardId hero : heroes) {
      const bool lost = state_.board.lost_heroes.count() < kHeroCount - layout_.heroes_left;
      (lost ? state_.board.lost_heroes : state_.heroes).push_back(hero);
    }
  }

  void stack_piles(Side side, const Pile& deck_top, const Pile& discard_top) {
    Pile& deck = state_.decks[side];
    Pile& discards = state_.board.discards[side];
    deck = take_the_rest(deck_of(side), [&](CardId id) { return is_filler(id); });
    for (int count = from_reserve_[side]; count > 0; --count) deck.pop_back();
    for (int count = layout_.spare[side].value_or(kPlentyToPayWith); count > 0; --count) {
      state_.hands[side].push_back(deck.pop_back());
    }
    const int deck_size = layout_.deck_size[side].value_or(kStandardDeckSize);
    while (deck.count() + deck_top.count() > deck_size) discards.push_back(deck.pop_back());
    for (Pile top = deck_top; !top.empty();) deck.push_back(top.pop_back());
    for (const CardId card : discard_top) discards.push_back(card);
  }

  const Layout& layout_;
  const CardSet& set_;
  State state_;
  Census left_ = hidden_cards(set_, state_.board);
  std::set<CardId> named_;
  PerSide<int> from_reserve_;
};

}  // namespace

const SharedCardSet& bundled() {
  static const SharedCardSet set = bundled_card_set();
  return set;
}

CardId id_of(Name card, const CardSet& set) {
  for (const CardId id : set.ids()) {
    if (set[id].name == card || set[id].label == card) return id;
  }
  throw std::invalid_argument(fmt::format("no card is called {}", card));
}

const Card& design(Name card) { return (*bundled())[id_of(card)]; }

SharedCardSet with_card(Name card, std::string_view toml, const SharedCardSet& base) {
  static const std::set<std::string> kept_keys{"name", "label", "deck", "copies", "tags"};
  std::string source = base->source;
  const std::size_t begin = source.find(fmt::format("name = \"{}\"", design(card).name));
  const std::size_t length = source.find("[[card]]", begin) - begin;

  std::string kept;
  std::istringstream lines(source.substr(begin, length));
  for (std::string line; std::getline(lines, line);) {
    if (kept_keys.contains(line.substr(0, line.find(' ')))) kept += line + '\n';
  }
  return load_variant(source.replace(begin, length, fmt::format("{}{}\n", kept, toml)));
}

SharedCardSet with_value(std::string_view key, std::string_view toml) {
  std::string source = bundled()->source;
  const std::size_t begin = source.find(fmt::format("\n{} = ", key)) + 1;
  const std::size_t length = source.find('\n', begin) - begin;
  return load_variant(source.replace(begin, length, fmt::format("{} = {}", key, toml)));
}

Placed Placed::with_tokens(int count) const {
  Placed placed = *this;
  placed.tokens = count;
  return placed;
}

Placed Placed::with_power_tokens(int net) const {
  Placed placed = *this;
  placed.power_tokens = net;
  return placed;
}

Placed Placed::turned() const {
  Placed placed = *this;
  placed.is_turned = true;
  return placed;
}

State state_of(const Layout& layout) {
  State state = Dealer(layout).deal();
  Board& board = state.board;
  board.turn = {.side = layout.turn, .phase = Phase::Main, .round = 1};
  board.asking = Ask{.side = layout.turn, .prompt = Prompt::Main};
  board.plot = static_cast<std::int16_t>(layout.plot);
  for (const auto& [zone, tokens] : layout.damage) {
    board.damage[zone] = static_cast<std::int16_t>(tokens);
  }
  return state;
}

}  // namespace invaders::test
