#include "client/games/invaders/model/deck_trial.hpp"

#include "common/game/self_play.hpp"
#include "common/games/invaders/decks/random_decks.hpp"

namespace client {
namespace {

using namespace invaders;

constexpr int kGamesBetweenWakes = 20;

// A game that the cards break is not won.
bool wins(const Invaders& game, const NamedDeck& deck, game::FastRandom seed) try {
  const int size = deck.cards.size();
  Setup setup = Setup::for_built_decks(size);
  setup.decks[deck.side] = deck.cards;
  setup.decks[enemy_of(deck.side)] = house_deck(game.cards(), enemy_of(deck.side), size, seed);
  const std::array<game::Level, 2> bots{game::Level::Normal, game::Level::Normal};
  return game::self_play(game, setup, bots, seed, [](const State&) {}).outcome.winner ==
         kSideCodes[deck.side];
} catch (const std::logic_error&) {
  return false;
}

}  // namespace

DeckTrial::DeckTrial(Invaders game, const NamedDeck& deck, std::function<void()> wake, int games) {
  worker_.post_steps([this, game = std::move(game), deck, wake = std::move(wake), games,
                      seeds = game::FastRandom(1), played = 0]() mutable {
    const bool won = wins(game, deck, seeds.fork());
    const bool is_done = ++played == games;
    {
      const std::scoped_lock lock(mutex_);
      tally_ = {{tally_.wins.count + (won ? 1 : 0), played}, is_done};
    }
    if (played % kGamesBetweenWakes == 0 || is_done) wake();
    return !is_done;
  });
}

DeckTrial::Tally DeckTrial::tally() const {
  const std::scoped_lock lock(mutex_);
  return tally_;
}

}  // namespace client
