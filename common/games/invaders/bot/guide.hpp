#pragma once

// What `hard`'s search asks of the game: `normal`'s opinions, in chances of winning.

#include "common/games/invaders/rules/rules.hpp"

namespace invaders {

class Appraisal;

using Shortlist = base::Bounded<game::Ranked<Option>, 8>;

// The options of the side being asked that are not plainly bad.
Shortlist shortlist(const Appraisal& appraisal, const State& state);

// A side's chance of winning, with both hands taken into account.
float prospects(const PerSide<Appraisal>& appraisals, State state, Side side);

}  // namespace invaders
