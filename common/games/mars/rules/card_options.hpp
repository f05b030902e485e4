#pragma once

// What may be done with cards (section 8).

#include "common/games/mars/rules/position.hpp"
#include "common/games/mars/rules/state.hpp"

namespace mars {

bool has_a_play_left(const Position& position);  // the side whose turn it is (M3.2)

// The cards that it could play on its turn, and the rows that it could trigger.
void offer_cards(const Position& position, Side side, const Hand& hand, Decision& out);
base::IdSet<RowId> triggerable(const Position& position, Side owner, Side by);

// The next step of a draft that began with one of those. None: it is complete.
std::optional<Decision> next_card_step(const Position& position, Side side, const Draft& draft);
// The strike that such a draft is for, if it is for one and has got that far.
const Strike* strike_in(const Position& position, Side side, const Draft& draft);
Squares area_of(const Strike& strike, Square target, Direction direction);

// In the duel that is under way.
FigureId duellist(const Position& position, Side side);
const Boost* boost_for(const Position& position, Side side, CardId card);
// It goes by public facts alone, so that a window says nothing of a hand.
bool might_boost(const Position& position, Side side);

Figures reinforcements(const Position& position, Side side, const Reinforce& effect);

}  // namespace mars
