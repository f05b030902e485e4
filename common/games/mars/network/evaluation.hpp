#pragma once

// `hard`: the judge's ratings, with what the network has learned added. docs/bots.md describes it.

#include <vector>

#include "common/games/mars/network/facts.hpp"
#include "common/games/mars/network/shortlist.hpp"
#include "common/games/mars/rules/state.hpp"

namespace mars {

const learning::Network& shipped_network();

// One run of the network, with all that training needs in order to correct it.
struct Evaluation {
  Facts facts;
  learning::Head head{};
  learning::Row sums{};
  learning::LogOdds odds = 0;
};

struct Candidate {
  Option option;
  Evaluation evaluation;  // of being the best of them
};

// The likelier options of the player who is being asked. If there is only one, it is not evaluated.
std::vector<Candidate> candidates(const learning::Network& network, const Position& position,
                                  const Hand& hand, const Draft& draft);
Shortlist shortlist(const learning::Network& network, const Position& position, const Hand& hand,
                    const Draft& draft);

// Of the Martians' winning. It is learned for moments when a figure is to be picked.
Evaluation evaluate(const learning::Network& network, const Position& position);
float prospects(const learning::Network& network, const Position& position, Side side);

}  // namespace mars
