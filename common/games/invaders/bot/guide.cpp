#include "common/games/invaders/bot/guide.hpp"

#include <cmath>

#include "common/games/invaders/bot/evaluation.hpp"
#include "common/games/invaders/bot/lookahead.hpp"

namespace invaders {
namespace {

using Kind = Option::Kind;

// A side's evaluation in an even game, and the lead with which it wins 85%, as invaders-tune reads
// them off the results of `normal` games.
constexpr PerSide<Points> kEven{{-43, 54}};
constexpr PerSide<Points> kClearLead{{55, 66}};

// Options further behind the best are not searched.
constexpr Points kPlainlyBad = 16;
constexpr int kDiscardsSearched = 2;

// By its own reckoning, with 1 for a clear lead. The average with the enemy's halves what is said
// of a hand, so that counts double.
float lead_of(const Appraisal& appraisal, const State& state, Side side) {
  const Position position{.set = appraisal.set(), .board = state.board};
  Points lead = evaluate(appraisal, state, side) - kEven[side];
  for (const CardId card : state.hands[side]) {
    lead += 2 * appraisal.worth_keeping(position, state, card);
  }
  return lead / kClearLead[side];
}

}  // namespace

Shortlist shortlist(const Appraisal& appraisal, const State& state) {
  const Ranking ranking = rank_options(appraisal, state);
  Shortlist list;
  int discards = 0;
  for (const auto& [option, score] : ranking) {
    const Points behind = ranking[0].score - score;
    if (list.full() || is_decisive(behind)) break;
    // Holding back is what a look at one action is least able to judge.
    const bool holds_back = option == Kind::EndTurn || option == Kind::Pass;
    if (behind > kPlainlyBad && !holds_back) continue;
    if (option.kind() == Kind::Discard && ++discards > kDiscardsSearched) continue;
    list.push_back(
        {option, std::min(behind, kPlainlyBad) / kClearLead[state.board.asking->side] / 2});
  }
  return list;
}

float prospects(const PerSide<Appraisal>& appraisals, State state, Side side) {
  // Only a main phase with no action under way can be evaluated.
  const CardSet& set = appraisals[side].set();
  game::FastRandom any_shuffle(0);
  while (state.board.asking && (state.draft || state.board.asking->prompt != Prompt::Main)) {
    const Option option = rank_options(appraisals[state.board.asking->side], state)[0].option;
    apply(set, state, option, any_shuffle);
  }
  if (state.board.ending) return winner_by(*state.board.ending) == side ? 1 : 0;

  // Each side makes less of its own threats than of the other's, and the truth lies between.
  const Side enemy = enemy_of(side);
  const float lead =
      (lead_of(appraisals[side], state, side) - lead_of(appraisals[enemy], state, enemy)) / 2;
  return (1 + lead / std::sqrt(1 + lead * lead)) / 2;
}

}  // namespace invaders
