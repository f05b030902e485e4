#include "common/invaders/invaders.hpp"

#include "common/game/search.hpp"
#include "common/game/self_play.hpp"
#include "common/invaders/bot/easy.hpp"
#include "common/invaders/bot/normal.hpp"
#include "common/invaders/bot/swapping.hpp"

namespace invaders {

struct Invaders::Tastes {
  explicit Tastes(const CardSet& set)
      : sound(appraise(set, weights_for)), beginner(appraise(set, beginners_weights)) {}

  static PerSide<Appraisal> appraise(const CardSet& set, const auto& weights) {
    return {{Appraisal(set, weights(Side::Invader)), Appraisal(set, weights(Side::Mankind))}};
  }

  PerSide<Appraisal> sound;
  PerSide<Appraisal> beginner;
};

Invaders::Invaders(SharedCardSet cards)
    : cards_(std::move(cards)), tastes_(std::make_shared<const Tastes>(*cards_)) {}

Option Invaders::choose(game::Level level, const View& view, game::Random& random,
                        const game::Interrupt& interrupt) const {
  using enum game::Level::Skill;
  const Side side = *view.viewer;
  const game::Seat seat = seat_of(side);
  switch (level.skill()) {
    case Random:
      return game::random_option<Invaders>(decision(sample(view, random), seat).options, random);
    case Easy:
      return easy_choice(tastes_->beginner[side], tastes_->sound[side], sample(view, random),
                         random);
    case Normal: return normal_choice(tastes_->sound[side], sample(view, random));
    case Hard:
      return game::Search(*this, view, seat, kSides.size(), random)
          .best(level.iterations().value_or(kHardIterations), interrupt);
  }
  std::unreachable();
}

DeckList Invaders::bots_swap(game::Seat seat, const DeckList& deck, game::SwapSize cards,
                             game::Random& random) const {
  const Side side = side_at(seat);
  return swapped(tastes_->sound[side], side, deck, std::to_underlying(cards), random);
}

Shortlist Invaders::shortlist(const State& state, game::Seat seat) const {
  if (!state.board.asking || state.board.asking->side != side_at(seat)) return {};
  return invaders::shortlist(tastes_->sound[side_at(seat)], state);
}

float Invaders::prospects(const State& state, game::Seat seat) const {
  return invaders::prospects(tastes_->sound, state, side_at(seat));
}

std::optional<game::Outcome> Invaders::outcome(const State& state) {
  const std::optional<Ending> ending = state.board.ending;
  if (!ending) return std::nullopt;
  game::Outcome outcome{.reason = std::string(kEndingCodes[*ending]),
                        .rounds = state.board.turn.round};
  if (const std::optional<Side> winner = winner_by(*ending)) outcome.winner = kSideCodes[*winner];
  return outcome;
}

}  // namespace invaders
