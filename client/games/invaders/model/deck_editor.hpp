#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "common/games/invaders/decks/deck_text.hpp"
#include "common/games/invaders/invaders.hpp"

namespace client {

// Which of a side's pool is on show.
struct CardFilter {
  enum class Stock : std::uint8_t { All, Reserve, InDeck, Spare };

  std::string words;
  std::optional<invaders::Tag> type;
  std::optional<int> discard;  // a step of the cost curve
  Stock stock = Stock::All;

  friend bool operator==(const CardFilter&, const CardFilter&) = default;
};

// A deck's cards by their discard cost. The last step holds all that are dearer too.
struct CostCurve {
  static constexpr int kLastStep = 4;
  struct Step {
    int staying = 0;  // in a zone
    int one_shots = 0;

    int cards() const { return staying + one_shots; }
    friend bool operator==(Step, Step) = default;
  };

  std::array<Step, kLastStep + 1> steps{};
  int drain = 0;  // what playing every card would drain from its own deck

  static int step_of(const invaders::Card& card) { return std::min(card.cost.discard, kLastStep); }
};

// A deck while it is being built, or while cards are swapped between two games.
class DeckEditor {
 public:
  // `size` is the table's, if it is for a table.
  DeckEditor(invaders::Invaders game, invaders::NamedDeck deck, std::optional<int> size = {})
      : game_(std::move(game)), deck_(std::move(deck)), size_(size) {}
  static DeckEditor for_swap(invaders::Invaders game, const invaders::NamedDeck& deck,
                             game::SwapSize cards);

  const invaders::Invaders& game() const { return game_; }
  const invaders::CardSet& set() const { return game_.cards(); }
  const invaders::NamedDeck& deck() const { return deck_; }
  void rename(std::string name) { deck_.name = std::move(name); }

  // Why another copy cannot go in, or come out. Nothing: it can.
  std::optional<std::string> obstacle_to_adding(invaders::CardId card) const;
  std::optional<std::string> obstacle_to_removing(invaders::CardId card) const;
  base::Result<void> add(invaders::CardId card);
  base::Result<void> remove(invaders::CardId card);

  // None: it may be played.
  std::vector<std::string> flaws() const;
  CostCurve curve() const;
  // Cheapest first.
  std::vector<invaders::CardId> found(const CardFilter& filter) const;

  // Of a swap, and otherwise empty.
  std::optional<int> swap_size() const { return swap_size_; }
  invaders::DeckList put_in() const {
    return swap_size_ ? deck_.cards - before_ : invaders::DeckList();
  }
  invaders::DeckList taken_out() const { return before_ - deck_.cards; }
  // Puts a whole list in place of the cards.
  void replace(const invaders::DeckList& cards) { deck_.cards = cards; }

 private:
  invaders::Invaders game_;
  invaders::NamedDeck deck_;
  std::optional<int> size_;
  std::optional<int> swap_size_;
  invaders::DeckList before_;
};

}  // namespace client
