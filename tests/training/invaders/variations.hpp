#pragma once

// What self-play is varied by, so that the network learns effects and not one set's cards.

#include "common/game/random.hpp"
#include "common/games/invaders/rules/state.hpp"

namespace invaders {

// With some cards' numbers changed, and some cards' text given to others.
CardSet mutated(CardSet set, game::Random& random);

// Mostly the standard decks, and otherwise built ones or a handicap.
Setup varied_setup(const CardSet& set, std::span<const PerSide<DeckList>> plans,
                   game::Random& random);

// Pairs of the decks that bots bring, which take too long to read for each game.
std::vector<PerSide<DeckList>> deck_plans(const CardSet& set, game::Random& random);

}  // namespace invaders
