#pragma once

// A position, written out in a test. The board is bare but for what the test puts on it.

#include <functional>
#include <string>
#include <vector>

#include "common/games/mars/content/load.hpp"
#include "common/games/mars/rules/state.hpp"

namespace mars::test {

using enum Side;
using Name = const std::string&;
using Names = std::vector<std::string>;

constexpr Square at(int column, int row) { return square_at(column, row); }
constexpr Spot right_of(Square square) { return {square, Spot::Part::Right}; }
constexpr Spot above(Square square) { return {square, Spot::Part::Above}; }

enum class Condition : std::uint8_t { Marked, Rattled, Mortal, Dead };
using Conditions = base::IdSet<Condition>;
inline constexpr Conditions kReady;
inline constexpr Conditions kMarked{Condition::Marked};
inline constexpr Conditions kRattled{Condition::Rattled};
inline constexpr Conditions kMortal{Condition::Mortal};  // with no heroic points left
inline constexpr Conditions kDead{Condition::Dead};

// Figures of one profile are called "Grunt", "Grunt 2" and so on, in the order of the layout.
struct Placed {
  std::string profile;
  Square square{};
  Conditions conditions;
  int figures = 1;
};

struct LaidRow {
  std::string card;
  int cards = 1;
};

using Amendment = std::function<void(Content&)>;

// A card is named by one of its faces, which also says whose it is.
struct Layout {
  int scenario = 0;             // nought: one with no special rules, and nothing that scores
  std::vector<Placed> figures;  // it is the turn of the first one's side
  std::vector<Spot> solid;
  std::vector<Spot> low;
  Squares scenery;
  Squares critters;
  Squares artefacts;
  Names hands;
  std::vector<LaidRow> rows;
  Names deck;  // its top cards, the first first. Boosts and events are at the bottom.
  bool rest_are_discarded = false;
  int martian_points = 0;
  int human_points = 0;
  int round = 1;
  PerSide<bool> teams;
  // Otherwise each side has one more figure, which waits off the board, so that neither the round
  // nor the game ends under a test that is about something else.
  bool alone = false;
  Amendment amend;
};

Content content_for(const Layout& layout);
State lay_out(const Content& content, const Layout& layout);

// In the bundled content. Each throws if there is no such thing.
ProfileId profile_named(Name name);
CardId card_named(Name face);
Side side_of_card(Name face);
const Scenario& scenario(int number);

template <class Kind>
const Kind& effect_of(Name face) {
  return std::get<Kind>((*bundled_content())[card_named(face)].faces[side_of_card(face)].effect);
}

// For a rule's test, which should not depend on numbers that may be tuned.
Amendment with_effect(Name face, const Effect& effect);
Amendment with_profile(Name profile, const std::function<void(Profile&)>& change);

}  // namespace mars::test
