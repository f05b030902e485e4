#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <stdexcept>

#include "common/game/game.hpp"

namespace game {

// The lowest seat that may choose now.
template <Game G>
std::optional<Seat> seat_to_choose(const G& game, const typename G::State& state,
                                   std::size_t seats) {
  for (std::size_t index = 0; index < seats; ++index) {
    const auto seat = static_cast<Seat>(index);
    if (!game.decision(state, seat).options.empty()) return seat;
  }
  return std::nullopt;
}

// Any option but going back, each as likely as the next.
template <class G, class Options>
G::Option random_option(const Options& options, Random& random) {
  for (;;) {
    const typename G::Option option = options[random.below(options.size())];
    if (!G::is_back(option)) return option;
  }
}

struct Playout {
  Outcome outcome;
  std::int64_t decisions = 0;  // those with two or more options besides going back
};

// Plays one game between bots, one for each seat. `observe` sees every state, the last included.
template <Game G>
Playout self_play(const G& game, const typename G::Setup& setup, std::span<const Level> bots,
                  FastRandom seed, std::invocable<const typename G::State&> auto&& observe,
                  EventSink<typename G::Event> events = {}) {
  FastRandom chance = seed.fork();
  FastRandom whim = seed.fork();
  typename G::State state = game.start(setup, chance, events);
  observe(state);

  std::int64_t decisions = 0;
  while (const std::optional<Seat> seat = seat_to_choose(game, state, bots.size())) {
    const auto options = game.decision(state, *seat).options;
    if (std::ranges::count(options, false, G::is_back) >= 2) ++decisions;
    const Level level = bots[std::to_underlying(*seat)];
    const typename G::Option option = level == Level::Skill::Random
                                          ? random_option<G>(options, whim)
                                          : game.choose(level, game.view(state, seat), whim, {});
    game.apply(state, *seat, option, chance, events);
    observe(state);
  }

  const std::optional<Outcome> outcome = game.outcome(state);
  if (!outcome) throw std::logic_error("nobody may choose, yet the game has no outcome");
  return {.outcome = *outcome, .decisions = decisions};
}

}  // namespace game
