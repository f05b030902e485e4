// How many clicks a round of Aliens takes, for a lone player who does as the hints say. Where a
// hint is to walk towards the squad's next goal, they may click that far square instead. They may
// also leave the grunts to the computer.

#include <algorithm>

#include <benchmark/benchmark.h>

#include "client/games/aliens/model/march.hpp"
#include "common/games/aliens/aliens.hpp"
#include "common/games/aliens/bot/orders.hpp"

namespace {

using namespace aliens;
using client::March;

// Each adds to those before it.
enum class Help : std::uint8_t { None, Marching, GruntsAlone };

// A square or a card that stands for several options opens a menu.
int clicks_for(const Briefing& briefing, Option option) {
  const bool may_share = option.kind() == Do::Play || option.kind() == Do::Equip ||
                         (option.kind() == Do::Attack && briefing.prompt != Prompt::DefensiveFire);
  const auto alike = std::ranges::count_if(briefing.offers, [&](const Offer& offer) {
    return offer.option.kind() == option.kind() && offer.option.subject() == option.subject();
  });
  return may_share && alike > 1 ? 2 : 1;
}

std::optional<Square> far_goal(const Position& position, const Ask& ask, Option hint) {
  if (ask.prompt != Prompt::Act || hint.kind() != Do::Move) return std::nullopt;
  const Stand here = position.stand_of(ask.task.character.value());
  const Orders orders(position);
  if (orders.steps_from({here.character, hint.square()}) >= orders.steps_from(here))
    return std::nullopt;
  const Square goal = std::ranges::min(position.map().floor(), {}, [&](Square square) {
    return orders.steps_from({here.character, square});
  });
  const bool is_far = March::destinations(position, here.character).contains(goal);
  return is_far ? std::optional(goal) : std::nullopt;
}

// Says whether it was won.
bool play(const Aliens& game, const aliens::Setup& setup, Help help, game::Random& random,
          std::vector<int>& clicks_by_round) {
  State state = game.start(setup, random, {});
  const Position position(game.content(), state.board);
  const bool has_orders = help >= Help::Marching;
  const auto advice = [&] {
    return game.choose(game::Level::Hard, Aliens::view(state, Seat{}), random);
  };
  March march;
  march.fires_at_will = has_orders;
  const std::size_t before = clicks_by_round.size();
  while (const std::optional<Ask> ask = state.board.flow.asking) {
    const Briefing briefing = brief(game.content(), state.board);
    std::optional<Option> option = march.answer(position, briefing, advice);
    if (!option) {
      const Option hint = advice();
      if (help == Help::GruntsAlone &&
          March::chore_of(position, briefing) == March::Chore::Grunts) {
        march.leave_to_adviser(March::Chore::Grunts, position.field);
      } else if (const auto goal = has_orders ? far_goal(position, *ask, hint) : std::nullopt) {
        march.send(position, ask->task.character.value(), *goal);
        option = march.answer(position, briefing);
      }
      clicks_by_round.resize(before + position.field.round);
      if (position.field.round > 0) clicks_by_round.back() += clicks_for(briefing, hint);
      option = option.value_or(hint);
    }
    game.apply(state, Seat{}, *option, random, {});
  }
  return state.board.flow.result == Ending::Complete;
}

void aliens_clicks(benchmark::State& bench) {
  constexpr int kGamesOfEachMission = 40;
  const Aliens game;
  const auto help = static_cast<Help>(bench.range(0));
  for ([[maybe_unused]] auto once : bench) {
    game::FastRandom random(2031);
    std::vector<int> all;
    int wins = 0;
    const auto median = [](std::vector<int> counts) {
      std::ranges::sort(counts);
      return counts.at(counts.size() / 2);
    };
    for (const MissionId mission : game.content().mission_ids()) {
      std::vector<int> clicks;
      for (int count = 0; count < kGamesOfEachMission; ++count)
        wins += play(game, {.mission = mission}, help, random, clicks) ? 1 : 0;
      bench.counters["mission " + std::to_string(std::to_underlying(mission))] = median(clicks);
      all.insert(all.end(), clicks.begin(), clicks.end());
    }
    bench.counters["median"] = median(all);
    bench.counters["won"] = wins;
  }
}
BENCHMARK(aliens_clicks)->Name("aliens/clicks")->ArgName("help")->DenseRange(0, 2)->Iterations(1);

}  // namespace
