// How many clicks a round of Aliens takes, for a lone player who does as the hints say. Where a
// hint is to walk towards the squad's next goal, they may click that far square instead. They may
// also leave the grunts to the computer.

#include <algorithm>

#include <benchmark/benchmark.h>

#include "client/games/aliens/model/assistant.hpp"
#include "common/games/aliens/aliens.hpp"
#include "common/games/aliens/bot/orders.hpp"

namespace {

using namespace aliens;
using client::Assistant;
using client::March;
using Chore = client::Delegation::Chore;

// Each adds to those before it.
enum class Help : std::uint8_t { None, Marching, GruntsAlone };

// A card that stands for several options opens a menu, as does a move into a sentry gun's fire. A
// weapon must first be in hand.
int clicks_for(const Position& position, const Briefing& briefing, Option option,
               client::WeaponChoice& weapons) {
  const Slots usable = client::WeaponChoice::usable(briefing);
  int clicks = 1;
  if (option.kind() == Do::Attack && !usable.empty()) {
    const CharacterId character = position.flow.asking.value().task.character.value();
    for (; !weapons.is_at_hand(character, briefing, option); ++clicks)
      weapons.take_next(character, usable);
  }
  const auto alike = std::ranges::count_if(briefing.offers, [&](const Offer& offer) {
    return offer.option.kind() == option.kind() && offer.option.subject() == option.subject();
  });
  const bool may_share = option.kind() == Do::Play || option.kind() == Do::Equip;
  const bool asks_first = std::ranges::any_of(briefing.offers, [&](const Offer& offer) {
    return offer.option == option && offer.sentry_shots > 0;
  });
  return (may_share && alike > 1) || asks_first ? 2 : clicks;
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

struct Choice {
  std::optional<Option> option;  // none: an order was given, and the assistant answers
  int clicks = 1;
};

Choice choose(const Content& content, const Board& board, Option hint, Help help,
              Assistant& assistant) {
  const Position real(content, board);
  const Briefing asked = brief(content, board);
  if (help == Help::GruntsAlone && client::Delegation::chore_of(real, asked) == Chore::Grunts) {
    assistant.delegate(Chore::Grunts, board.field);
    return {};
  }
  const std::optional<client::Preselection> next = client::preselect(content, board, hint);
  const Position shown(content, next ? next->board : board);
  const Option action = next ? next->advice : hint;
  const Ask ask = shown.flow.asking.value();
  const Briefing& offered = next ? next->briefing : asked;
  const auto goal = help >= Help::Marching ? far_goal(shown, ask, action) : std::nullopt;
  if (goal && March::can_set_out(shown, offered, ask.task.character.value(), *goal)) {
    assistant.send(shown, ask.task.character.value(), *goal);
    return {next ? hint : assistant.answer(real, asked).value_or(action)};
  }
  const int clicks = clicks_for(shown, offered, action, assistant.weapons);
  return {assistant.accept(real, action, next), clicks};
}

// Says whether it was won.
bool play(const Aliens& game, const aliens::Setup& setup, Help help, game::Random& random,
          std::vector<int>& clicks_by_round) {
  State state = game.start(setup, random, {});
  const Position position(game.content(), state.board);
  const auto advice = [&] {
    return game.choose(game::Level::Hard, Aliens::view(state, Seat{}), random);
  };
  Assistant assistant;
  assistant.fires_at_will = help >= Help::Marching;
  const std::size_t before = clicks_by_round.size();
  while (state.board.flow.asking) {
    std::optional<Option> option =
        assistant.answer(position, brief(game.content(), state.board), advice);
    if (!option) {
      const Choice choice = choose(game.content(), state.board, advice(), help, assistant);
      clicks_by_round.resize(before + position.field.round);
      if (position.field.round > 0) clicks_by_round.back() += choice.clicks;
      option = choice.option;
    }
    if (option) game.apply(state, Seat{}, *option, random, {});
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
