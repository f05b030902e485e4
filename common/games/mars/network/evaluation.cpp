#include "common/games/mars/network/evaluation.hpp"

#include <algorithm>

#include "common/base/embedded_file.hpp"
#include "common/base/sorting.hpp"
#include "common/games/mars/network/describe.hpp"

namespace mars {

std::span<const base::EmbeddedFile> embedded_weights();

namespace {

constexpr std::size_t kMostCandidates = 16;
// What the network starts from, before it has learned anything.
constexpr learning::LogOdds kPreferencePerSoldier = 7;
constexpr learning::LogOdds kWinningPerSoldier = 0.23F;
// How much of a chance to win the search takes one step of preference for.
constexpr float kWinsPerPreference = 0.04F;

void run(const learning::Network& network, Evaluation& evaluation) {
  network.add(evaluation.facts.inputs(), evaluation.sums);
  evaluation.odds += network.output(evaluation.head, evaluation.sums);
}

}  // namespace

const learning::Network& shipped_network() {
  static const learning::Network network(
      learning::from_file(embedded_weights().front().bytes, network_shape()).value(),
      input_table());
  return network;
}

std::vector<Candidate> candidates(const learning::Network& network, const Position& position,
                                  const Hand& hand, const Draft& draft) {
  const Options options = sensible_options(position, hand, draft);
  if (options.size() == 1) return {{.option = options[0]}};
  Judge judge(position);
  Ratings ratings = judge.rate(options, draft);
  base::sort_best_first(ratings, &Rated::gain);

  OptionDescriber describer(position, judge.tactics());
  const learning::Head head = policy_head(theme_of(position), position.flow.asking->player.side);
  Facts shared;
  describer.describe_decision(shared);
  std::vector<Candidate> found(std::min(ratings.size(), kMostCandidates));
  for (std::size_t place = 0; place < found.size(); ++place) {
    auto& [option, evaluation] = found[place];
    option = ratings[place].option;
    evaluation.head = head;
    evaluation.facts.add(shared);
    evaluation.odds = kPreferencePerSoldier * (ratings[place].gain - ratings[0].gain);
    describer.describe_option(ratings, place, evaluation.facts);
    run(network, evaluation);
  }
  return found;
}

Shortlist shortlist(const learning::Network& network, const Position& position, const Hand& hand,
                    const Draft& draft) {
  base::Bounded<game::Ranked<Option>, kMostCandidates> all;
  for (const Candidate& each : candidates(network, position, hand, draft)) {
    all.push_back({each.option, -kWinsPerPreference * each.evaluation.odds});
  }
  base::sort_best_first(all, [](const game::Ranked<Option>& each) { return -each.behind; });
  Shortlist best;
  for (const game::Ranked<Option>& each : all) {
    if (!best.full()) best.push_back({each.option, each.behind - all[0].behind});
  }
  return best;
}

Evaluation evaluate(const learning::Network& network, const Position& position) {
  Evaluation evaluation{.head = value_head(theme_of(position))};
  evaluation.odds = kWinningPerSoldier * describe_position(position, evaluation.facts);
  run(network, evaluation);
  return evaluation;
}

float prospects(const learning::Network& network, const Position& position, Side side) {
  if (const std::optional<Result>& result = position.flow.result) {
    if (!result->winner) return 0.5F;
    return result->winner == side ? 1 : 0;
  }
  const float martians = learning::chance_of(evaluate(network, position).odds);
  return std::clamp(side == Side::Martians ? martians : 1 - martians, 0.01F, 0.99F);
}

}  // namespace mars
