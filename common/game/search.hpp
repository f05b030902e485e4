#pragma once

// Information-set Monte Carlo tree search, for any Game. docs/bots.md gives the reasons.

#include <algorithm>
#include <bit>
#include <vector>

#include "common/base/sorting.hpp"
#include "common/game/game.hpp"
#include "common/game/search_tree.hpp"

namespace game {

// One seat's search for one decision. It is given that seat's view, and deals all else at random.
template <Game G>
class Search {
 public:
  using Option = G::Option;
  using State = G::State;

  Search(const G& game, const G::View& view, Seat seat, std::size_t seats, Random& random)
      : game_(game), view_(view), seat_(seat), seats_(seats), deals_(random.next()) {}

  // Sequential halving: the iterations are shared out over rounds, in which every option still
  // standing is tried equally often, and after which the worse half is dropped.
  Option best(Iterations iterations, const Interrupt& interrupt) && {
    const State guess = game_.sample(view_, deals_);
    horizon_ = TurnNumber{std::to_underlying(game_.turn(guess)) + kTurnsAhead};
    for (const Ranked<Option>& ranked : game_.shortlist(guess, seat_)) {
      contenders_.push_back({ranked, tree_.child(Tree::kRoot, ranked.option)});
    }

    std::size_t left = std::to_underlying(iterations);
    bool in_time = true;
    while (contenders_.size() > 1 && in_time) {
      const auto rounds = static_cast<std::size_t>(std::bit_width(contenders_.size() - 1));
      for (std::size_t deals = left / rounds / contenders_.size(); deals > 0 && in_time; --deals) {
        in_time = try_each(interrupt);
        left -= contenders_.size();
      }
      base::sort_best_first(contenders_, [&](const Contender& each) {
        return tree_.mean(each.node) - kTrustInShortlist * each.ranked.behind;
      });
      contenders_.resize((contenders_.size() + 1) / 2);
    }
    return contenders_.front().ranked.option;
  }

 private:
  using Tree = SearchTree<Option>;

  // The rest of this turn and the next. Beyond that, luck drowns what a line can tell.
  static constexpr std::uint32_t kTurnsAhead = 2;
  // Settles near ties, so that a won or lost game is still played with sense.
  static constexpr float kTrustInShortlist = 0.25F;

  struct Contender {
    Ranked<Option> ranked;
    Tree::NodeId node{};
    // Of the deal in hand.
    std::vector<typename Tree::NodeId> path;
    float result = 0;
  };

  // Tries every contender on one deal, and credits each with how it did beside the others, which
  // takes the luck of the deal out. False if it was interrupted.
  bool try_each(const Interrupt& interrupt) {
    FastRandom chance = deals_.fork();
    const State deal = game_.sample(view_, chance);
    float par = 0;
    for (Contender& each : contenders_) {
      if (interrupt && interrupt()) return false;
      each.result = iterate(each, deal, chance);
      par += each.result / static_cast<float>(contenders_.size());
    }
    for (const Contender& each : contenders_) tree_.credit(each.path, each.result - par);
    return true;
  }

  // Goes down the tree while it has been there before, and then by the head of each shortlist.
  // The other seats always do that: in a tree they would learn the one hand that never changes.
  float iterate(Contender& contender, State state, FastRandom chance) {
    auto& path = contender.path;
    path.assign(1, contender.node);
    game_.apply(state, seat_, contender.ranked.option, chance, {});
    for (std::size_t index = 0; index < seats_ && game_.turn(state) < horizon_;) {
      const auto seat = static_cast<Seat>(index++);
      const auto shortlist = game_.shortlist(state, seat);
      if (shortlist.empty()) continue;
      Option option = shortlist[0].option;
      if (seat == seat_ && shortlist.size() > 1 && tree_.is_visited(path.back())) {
        path.push_back(tree_.select(path.back(), shortlist));
        option = tree_.option(path.back());
      }
      game_.apply(state, seat, option, chance, {});
      index = 0;
    }
    return game_.prospects(state, seat_);
  }

  const G& game_;
  const G::View& view_;
  Seat seat_;
  std::size_t seats_;
  FastRandom deals_;
  TurnNumber horizon_{};
  Tree tree_;
  std::vector<Contender> contenders_;
};

}  // namespace game
