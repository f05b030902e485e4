#pragma once

#include "common/game/random.hpp"
#include "common/games/mars/bot/card_sense.hpp"
#include "common/games/mars/rules/state.hpp"

namespace mars {

struct Rated {
  Option option;
  float gain = 0;  // in plain soldiers
  Draft plan;      // the whole answer that it would be part of
};
using Ratings = base::Bounded<Rated, Options::capacity()>;

// Rates each option of the player who is being asked, by the best that it can lead to within its
// draft.
class Judge {
 public:
  explicit Judge(const Position& position);

  Ratings rate(const Options& options, const Draft& draft);
  Tactics& tactics() { return tactics_; }

 private:
  Rated rate(Draft draft, Option option);
  float rate_whole(const Draft& draft);
  float rate_in_duel(Option option) const;
  float shelter_after(int quarters) const;

  const Position& position_;
  Ask ask_;
  Tactics tactics_;
  CardSense cards_;
};

// Those that a bot thinks about. It never goes back, and leaves the town and its team's
// figures as they are.
Options sensible_options(const Position& position, const Hand& hand, const Draft& draft);

Option normal_choice(const Position& position, const Hand& hand, const Draft& draft);
// `easy`: it means well, but misjudges.
Option careless_choice(const Position& position, const Hand& hand, const Draft& draft,
                       game::Random& random);

}  // namespace mars
