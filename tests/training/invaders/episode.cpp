#include "tests/training/invaders/episode.hpp"

#include <cmath>
#include <ranges>

#include "common/games/invaders/rules/rules.hpp"

namespace invaders {
namespace {

// How much of a step's target comes from the steps after the next.
constexpr float kLambda = 0.9F;
// One choice in so many is drawn by its odds, so that the network learns of moves that it dislikes.
constexpr std::size_t kChoicesToAnExploration = 20;
constexpr LogOdds kTemperature = 0.3F;

Option explore(const Ranking& ranking, game::Random& random) {
  const auto weight = [&](const Scored& each) {
    return learning::chance_of((each.score - ranking[0].score) / kTemperature);
  };
  float total = 0;
  for (const Scored& each : ranking) total += weight(each);
  float left = total * static_cast<float>(random.below(10'000)) / 10'000;
  for (const Scored& each : ranking) {
    left -= weight(each);
    if (left < 0) return each.option;
  }
  return ranking[0].option;
}

void add_example(const SetNetwork& network, const State& state, Moment moment, Sight sight,
                 float target, const learning::RealWeights& weights, learning::Gradient& gradient) {
  const Inputs inputs = network.encoder.encode(state, moment, seen_hands(state, sight));
  const PerSide<Inputs> hidden = network.encoder.hidden_cards(state, sight);
  const std::array<std::span<const learning::Input>, 2> means{hidden[Side::Invader],
                                                              hidden[Side::Mankind]};
  gradient.add(weights, {.head = head_for(state.board.turn.side, moment),
                         .sums = Evaluator(network, state, sight).sums(inputs),
                         .inputs = inputs,
                         .means = means,
                         .target = target});
}

}  // namespace

void Episode::play(const SetNetwork& network, const Setup& setup, game::Random& random) {
  steps_.clear();
  State state = start(network.set, setup, random, {});
  while (state.board.asking) {
    if (state.board.asking->prompt == Prompt::Main && !state.draft) {
      steps_.push_back({state, Moment::BetweenActions});
    }
    const Ranking ranking = rank_by_network(network, state);
    const Option option =
        random.below(kChoicesToAnExploration) == 0 ? explore(ranking, random) : ranking[0].option;
    if (option != ranking[0].option && !steps_.empty()) steps_.back().was_explored = true;
    if (option == Option::Kind::EndTurn) steps_.push_back({state, Moment::TurnEnded});
    apply(network.set, state, option, random);
  }
  invader_won_ = winner_by(*state.board.ending) == Side::Invader;
}

// Every viewer's target is what the network says later with both hands seen. That is right on
// average for each of them, and has less luck in it than their own later opinions.
void Episode::teach(const SetNetwork& network, const learning::RealWeights& weights,
                    learning::Gradient& gradient, game::Random& random) const {
  float target = invader_won_ ? 1 : 0;
  for (const Step& step : steps_ | std::views::reverse) {
    const float chance =
        learning::chance_of(Evaluator(network, step.state, kBothHands).at_root(step.moment));
    if (step.was_explored) target = chance;
    const auto add = [&](Sight sight, std::size_t one_time_in) {
      if (random.below(one_time_in) != 0) return;
      add_example(network, step.state, step.moment, sight, target, weights, gradient);
    };
    const Side turn = step.state.board.turn.side;
    add(sight_of(turn), 1);
    add(sight_of(enemy_of(turn)), 3);
    add(sight_of(std::nullopt), 6);
    if (!step.was_explored) add(kBothHands, 1);
    target = chance + kLambda * (target - chance);
  }
}

}  // namespace invaders
