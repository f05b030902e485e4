#pragma once

#include <cstdint>
#include <optional>

#include "common/games/invaders/cards/deck_list.hpp"
#include "common/games/invaders/rules/board.hpp"

namespace invaders {

struct Setup {
  int plot_start = kPlotStart;   // I14.2, I14.4
  std::optional<int> deck_size;  // I14.1; none: the standard decks
  PerSide<DeckList> decks;       // the built ones, which no encoding of a set-up holds (I2.3)

  static Setup for_built_decks(int size, const PerSide<DeckList>& decks = {}) {
    return {.plot_start = plot_start_for(size), .deck_size = size, .decks = decks};
  }

  Board opening_board() const {
    return {.plot = static_cast<std::int16_t>(plot_start),
            .built_size = static_cast<std::uint8_t>(deck_size.value_or(0))};
  }
};

// I10.2
enum class Discount : std::uint8_t { None, Discard, Drain };

// An action that the side being asked is putting together. Nothing else changes until its last
// step, so going back is dropping the draft, and nobody else can tell that there was one.
struct Draft {
  Option action;
  std::optional<AbilityIndex> ability;
  Aim aim;
  Discount discount = Discount::None;
  base::Bounded<CardId, kMaxDiscardCost> discards;
  bool begun = false;  // a step has been taken since the action was picked
  bool confirmed = false;

  friend bool operator==(const Draft&, const Draft&) = default;
};

// A game in full. It has no wire type and never leaves the server.
struct State {
  Board board;
  PerSide<Pile> decks;
  PerSide<Pile> hands;
  Heroes heroes;
  std::optional<Draft> draft;

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace invaders
