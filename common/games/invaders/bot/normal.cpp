#include "common/games/invaders/bot/normal.hpp"

#include <limits>
#include <ranges>

#include "common/games/invaders/bot/evaluation.hpp"
#include "common/games/invaders/bot/lookahead.hpp"
#include "common/games/invaders/rules/rules.hpp"

namespace invaders {
namespace {

using Kind = Option::Kind;

constexpr int kRivals = 3;
constexpr Points kClose = 6;
// A win in two may rest on a card that is only a guess, or on the other side not responding.
constexpr Points kMostHoped = 60;

// What the best next action gains over ending the turn, leaving out cards drawn on the way.
Points best_gain(const Appraisal& appraisal, const State& state, const Pile& held) {
  const Ranking ranking = rank_options(appraisal, state);
  const Scored* best = std::ranges::find_if(ranking, [&](const Scored& each) {
    return each.option.kind() != Kind::Play || held.contains(each.option.card());
  });
  const Scored* ending = std::ranges::find(ranking, Option(Kind::EndTurn), &Scored::option);
  return std::min(kMostHoped, best->score - ending->score);
}

Points gain_to_follow(const Appraisal& appraisal, State state, Option option) {
  const Side side = state.board.turn.side;
  const Pile held = state.hands[side];
  game::FastRandom any_shuffle(0);
  while (option != Kind::EndTurn) {
    apply(appraisal.set(), state, option, any_shuffle);
    const std::optional<Ask> ask = state.board.asking;
    if (!ask || state.board.turn.side != side) break;
    if (!state.draft && ask->prompt == Prompt::Main) return best_gain(appraisal, state, held);
    const bool responds = !state.draft && ask->side != side && is_window(ask->prompt);
    option = responds ? Kind::Pass : rank_options(appraisal, state)[0].option;
  }
  return 0;
}

}  // namespace

Option normal_choice(const Appraisal& appraisal, const State& state) {
  const Ranking ranking = rank_options(appraisal, state);
  const Scored& first = ranking[0];
  const auto is_close = [&](const Scored& each) { return first.score - each.score <= kClose; };
  if (state.board.turn.side != state.board.asking->side || first.option == Kind::EndTurn ||
      is_decisive(first.score) || ranking.size() == 1 || !is_close(ranking[1])) {
    return first.option;
  }

  Scored best{first.option, std::numeric_limits<Points>::lowest()};
  for (const Scored& each :
       ranking | std::views::take(kRivals) | std::views::take_while(is_close)) {
    const Points both = each.score + gain_to_follow(appraisal, state, each.option);
    // The same two actions in the other order differ only by rounding.
    if (both > best.score + 0.05F) best = {each.option, both};
  }
  return best.option;
}

}  // namespace invaders
