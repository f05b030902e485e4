#include "common/invaders/invaders.hpp"

#include "common/game/self_play.hpp"
#include "common/invaders/bot/normal.hpp"

namespace invaders {

Option Invaders::choose(game::Level level, const View& view, game::Random& random,
                        const game::Interrupt& /*interrupt*/) const {
  const State guess = sample(view, random);
  switch (level.skill()) {
    case game::Level::Random:
      return game::random_option<Invaders>(decision(guess, seat_of(*view.viewer)).options, random);
    case game::Level::Easy:
    case game::Level::Hard:
    case game::Level::Normal: return normal_choice(cards(), guess, random);
  }
  std::unreachable();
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
