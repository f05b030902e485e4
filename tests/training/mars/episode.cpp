#include "tests/training/mars/episode.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "common/games/mars/rules/rules.hpp"
#include "tests/training/mars/luck.hpp"

namespace mars {
namespace {

// How much of a step's target comes from the steps after the next.
constexpr float kLambda = 0.8F;
// An option that wins this much less often stays e times less likely, so that it is still tried.
constexpr float kTemperature = 0.003F;
// Advantages are small beside the errors of a forecast, and would be lost in Adam's epsilon.
constexpr float kWeightOfAChoice = 60;
// An option that is less likely than this, and was not taken, has too little to teach.
constexpr float kNegligible = 0.003F;

std::vector<float> chances_of(const std::vector<Candidate>& candidates) {
  std::vector<float> chances;
  chances.reserve(candidates.size());
  for (const Candidate& each : candidates) chances.push_back(each.evaluation.odds);
  const float best = std::ranges::max(chances);
  float total = 0;
  for (float& chance : chances) total += chance = std::exp(chance - best);
  for (float& chance : chances) chance /= total;
  return chances;
}

float entropy_of(const std::vector<float>& chances) {
  float entropy = 0;
  for (const float chance : chances) entropy -= chance > 0 ? chance * std::log(chance) : 0;
  return entropy;
}

std::size_t draw(const std::vector<float>& chances, game::Random& random) {
  constexpr std::size_t kGrain = 1'000'000;
  float left = static_cast<float>(random.below(kGrain)) / kGrain;
  std::size_t index = 0;
  while (index + 1 < chances.size() && left >= chances[index]) left -= chances[index++];
  return index;
}

void correct(const Evaluation& evaluation, float slope, const learning::RealWeights& weights,
             learning::Gradient& gradient) {
  gradient.add(weights, {.head = evaluation.head,
                         .sums = evaluation.sums,
                         .inputs = evaluation.facts.inputs(),
                         .slope = slope});
}

}  // namespace

void Episode::play(const learning::Network& network, const Content& content, const Setup& setup,
                   game::Random& random) {
  steps_.clear();
  State state = start(content, setup, random, {});
  const Position position(content, state.board);
  while (const std::optional<Ask> ask = state.board.flow.asking) {
    if (steps_.empty() || (ask->prompt == Prompt::Turn && state.draft.empty())) {
      steps_.push_back({.expected = evaluate(network, position)});
    }
    const Side side = ask->player.side;
    Choice choice{side, candidates(network, position, state.hands[side], state.draft)};
    choice.chances = chances_of(choice.candidates);
    choice.taken = draw(choice.chances, random);
    const Option taken = choice.candidates[choice.taken].option;
    steps_.back().luck += apply_and_measure_luck(network, content, state, taken, random);
    if (choice.candidates.size() > 1) steps_.back().choices.push_back(std::move(choice));
  }
  martians_result_ = prospects(network, position, Side::Martians);
}

void Episode::teach(const learning::RealWeights& weights, learning::Gradient& gradient) const {
  float target = martians_result_;
  for (const Step& step : steps_ | std::views::reverse) {
    const float expected = learning::chance_of(step.expected.odds);
    target -= step.luck;
    correct(step.expected, expected - target, weights, gradient);
    for (const Choice& choice : step.choices) {
      const float advantage = choice.side == Side::Martians ? target - expected : expected - target;
      const float entropy = entropy_of(choice.chances);
      for (std::size_t index = 0; index < choice.candidates.size(); ++index) {
        const float chance = choice.chances[index];
        if (index != choice.taken && chance < kNegligible) continue;
        const float surplus = chance - (index == choice.taken ? 1.0F : 0.0F);
        const float overconfidence = chance > 0 ? chance * (std::log(chance) + entropy) : 0;
        correct(choice.candidates[index].evaluation,
                kWeightOfAChoice * (advantage * surplus + kTemperature * overconfidence), weights,
                gradient);
      }
    }
    target = expected + kLambda * (target - expected);
  }
}

}  // namespace mars
