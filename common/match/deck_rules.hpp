#pragma once

#include <memory>
#include <span>
#include <string>

#include "common/base/result.hpp"
#include "common/game/random.hpp"
#include "common/game/seat.hpp"
#include "common/game/swap_size.hpp"

namespace match {

class Ruleset;

// What a table that takes built decks needs of its game. A deck is in the game's own encoding.
class DeckRules {
 public:
  virtual ~DeckRules() = default;

  // Gives a legal deck back in the one encoding that it has. Empty: the standard deck.
  virtual base::Result<std::string> accept(game::Seat seat, const std::string& deck) const = 0;
  // The rules to start a game by, with a deck for each seat.
  virtual base::Result<std::shared_ptr<const Ruleset>> with_decks(
      std::span<const std::string> decks) const = 0;

  // Every deck that is given to these has been accepted.
  virtual game::SwapSize largest_swap() const = 0;
  virtual base::Result<void> check_swap(const std::string& before, const std::string& after,
                                        game::SwapSize cards) const = 0;

  virtual std::string bots_deck(game::Seat seat, game::Random& random) const = 0;
  virtual std::string bots_swap(game::Seat seat, const std::string& deck, game::SwapSize cards,
                                game::Random& random) const = 0;
};

}  // namespace match
