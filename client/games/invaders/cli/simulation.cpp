#include "client/games/invaders/cli/simulation.hpp"

#include "client/cli/deals.hpp"
#include "common/game/self_play.hpp"
#include "common/games/invaders/decks/legality.hpp"
#include "common/games/invaders/decks/random_decks.hpp"
#include "common/games/invaders/rules/census.hpp"

namespace cli {
namespace {

using namespace invaders;

// One thread's games.
class InvadersSimulator {
 public:
  InvadersSimulator(const Invaders& game, const Simulation& simulation)
      : game_(game), simulation_(simulation) {}

  void play(const Deal& deal) {
    PerSide<game::Level> bots = simulation_.bots;
    if (deal.swapped) std::swap(bots[Side::Invader], bots[Side::Mankind]);
    game::FastRandom seed = deal.seed;
    const Setup setup = simulation_.set_up ? simulation_.set_up(seed) : Setup{};
    events_.clear();
    const auto observe = [&](const State& state) {
      if (simulation_.dealing.check) check(state, setup);
      if (state.board.ending) finish(state.board, deal.swapped ? Side::Mankind : Side::Invader);
    };
    totals_.decisions +=
        game::self_play(game_, setup, bots.values, seed, observe, game::EventSink(events_))
            .decisions;
  }

  const Totals& totals() const { return totals_; }

 private:
  void check(const State& state, const Setup& setup) const {
    check_invariants(simulation_.dealing, game_, state);
    for (const Side side : kSides) {
      if (setup.deck_size && cards_owned(game_.cards(), state, side) != setup.decks[side]) {
        throw std::logic_error("a side no longer has the cards that it brought");
      }
    }
  }

  void finish(const Board& last, Side first_bot) {
    totals_.add(game_.cards(), last, events_);
    if (winner_by(*last.ending) == first_bot) ++totals_.wins_of_first_bot;
    if (simulation_.on_game) simulation_.on_game(events_);
  }

  const Invaders& game_;
  const Simulation& simulation_;
  std::vector<Event> events_;
  Totals totals_;
};

}  // namespace

Setup random_set_up(const CardSet& set, game::Random& random) {
  const auto sizes = static_cast<std::size_t>(largest_deck(set) - kStandardDeckSize) + 1;
  Setup setup = Setup::for_built_decks(kStandardDeckSize + static_cast<int>(random.below(sizes)));
  for (const Side side : kSides)
    setup.decks[side] = random_deck(set, side, *setup.deck_size, random);
  return setup;
}

base::Result<Totals> simulate(const Invaders& game, const Simulation& simulation) {
  return play_deals(simulation.dealing, [&] { return InvadersSimulator(game, simulation); });
}

}  // namespace cli
