#include "common/invaders/bot/normal.hpp"

#include <cmath>
#include <limits>

#include "common/invaders/bot/appraisal.hpp"
#include "common/invaders/bot/evaluation.hpp"
#include "common/invaders/rules/rules.hpp"

namespace invaders {
namespace {

using Kind = Option::Kind;

constexpr double kWorst = std::numeric_limits<double>::lowest();
// An action must gain this much over doing nothing, or the bot would fidget.
constexpr double kLeastGain = 0.15;
// A custom card can offer thousands of ways to aim it. Past this many, only first options are
// tried.
constexpr int kMaxLines = 2000;

class Lookahead {
 public:
  Lookahead(const CardSet& set, Side side, std::uint32_t seed)
      : set_(set), side_(side), seed_(seed) {}

  Option best(const State& state) {
    const Options options = worth_trying(state);
    Option best = options[0];
    if (options.size() == 1) return best;

    double best_score = kWorst;
    for (const Option option : options) {
      const double score = score_of(state, option);
      if (score > best_score) {
        best_score = score;
        best = option;
      }
    }
    return best;
  }

 private:
  // Every option but going back, and of the discards only the card that it would miss least.
  Options worth_trying(const State& state) const {
    Options options;
    std::optional<CardId> spare;
    for (const Option option : decision(set_, state, state.board.asking->side).options) {
      if (option.kind() != Kind::Discard) {
        if (option != Kind::Back) options.push_back(option);
      } else if (!spare || worth_in_hand(set_, option.card()) < worth_in_hand(set_, *spare)) {
        spare = option.card();
      }
    }
    if (spare) options.push_back(Option::discard(*spare));
    return options;
  }

  void play(State& state, Option option) const {
    game::FastRandom same_luck_for_every_line(seed_);
    apply(set_, state, option, same_luck_for_every_line);
  }

  // Most actions lead back to the main phase, and are weighed against the state as it stands.
  // Two end the turn, so they are put on the same footing.
  double score_of(const State& state, Option option) {
    if (option == Kind::EndTurn) {
      const double after = score_after(state, option);
      return kLeastGain + (std::abs(after) == kWin ? after : evaluate(set_, state, side_));
    }
    if (option == Option::activate(Strategy::Pods)) {
      // Worth what it adds to a plain attack, and kept for last, since nothing can follow it.
      const double after = score_after(state, option);
      const double gain = after - score_after(state, Kind::EndTurn);
      if (after == kWin) return after;
      return evaluate(set_, state, side_) + std::min(gain, 1.5 * kLeastGain);
    }
    return score_after(state, option) + (option == Kind::Pass ? kLeastGain : 0.0);
  }

  void pass_windows(State& state) const {
    while (state.board.asking && !state.draft) {
      const Prompt prompt = state.board.asking->prompt;
      if (prompt != Prompt::Cancel && prompt != Prompt::Prevent && prompt != Prompt::Chainmail) {
        break;
      }
      play(state, Kind::Pass);
    }
  }

  // Follows an option to the next main-phase decision, with each side making the choices on the
  // way as best suits it, and nobody responding.
  double score_after(State state, Option option) {
    const double regret = option.kind() == Kind::Discard && state.board.asking->side == side_
                              ? 0.25 * worth_in_hand(set_, option.card())
                              : 0.0;
    play(state, option);
    pass_windows(state);

    const std::optional<Ask> ask = state.board.asking;
    if (!ask || (ask->prompt == Prompt::Main && !state.draft)) {
      ++lines_;
      return evaluate(set_, state, side_) - regret;
    }
    const double mine = ask->side == side_ ? 1.0 : -1.0;
    double best = kWorst;
    for (const Option next : worth_trying(state)) {
      best = std::max(best, mine * score_after(state, next));
      if (lines_ >= kMaxLines) break;
    }
    return mine * best - regret;
  }

  const CardSet& set_;
  Side side_;
  std::uint32_t seed_;
  int lines_ = 0;
};

}  // namespace

Option normal_choice(const CardSet& set, const State& guess, game::Random& random) {
  return Lookahead(set, guess.board.asking->side, random.next()).best(guess);
}

}  // namespace invaders
