// invaders-tune: improves one side's weights by self-play, and prints them in their order in
// weights.hpp. docs/bots.md describes the method.

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <iostream>
#include <map>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "common/games/invaders/bot/easy.hpp"
#include "common/games/invaders/bot/evaluation.hpp"
#include "common/games/invaders/bot/normal.hpp"
#include "common/games/invaders/cards/load.hpp"
#include "common/games/invaders/rules/rules.hpp"

namespace {

using namespace invaders;

// Weights are tuned by ratio, so that none changes its sign.
using Values = std::array<float, sizeof(Weights) / sizeof(float)>;

constexpr float kNudge = 0.2F;
constexpr float kFirstRate = 0.004F;
constexpr float kLastRate = 0.0008F;
// Towards where it began, which keeps a weight that few games turn on from drifting.
constexpr float kPull = 0.012F;
constexpr int kTrialGames = 5000;
constexpr Points kBand = 8;

class Tuner {
 public:
  Tuner(Side side, std::uint64_t seed) : side_(side), seeds_(seed) {}

  // Simultaneous perturbation: nudge every weight at once, play a deal with the nudges and again
  // with their opposites, and step towards whichever did better.
  Values tune(int deals) {
    Values ratios{};  // as logarithms
    for (int deal = 0; deal < deals; ++deal) {
      Values nudges{};
      for (float& nudge : nudges) nudge = seeds_.below(2) == 0 ? -1 : 1;
      const game::FastRandom seed = seeds_.fork();
      const auto result = [&](float by) {
        return wins(scaled(ratios, nudges, by), seed) ? 1.0F : 0.0F;
      };
      const float gain = result(kNudge) - result(-kNudge);
      const float rate =
          std::lerp(kFirstRate, kLastRate, static_cast<float>(deal) / static_cast<float>(deals));
      for (std::size_t index = 0; index < ratios.size(); ++index) {
        ratios[index] += rate * (gain * nudges[index] - kPull * ratios[index]);
      }
    }
    return scaled(ratios, {}, 0);
  }

  // On fresh deals against `normal`: the win rate, and how it goes with the evaluation at the
  // side's turns.
  void report(std::string_view title, const Values& values) const {
    std::map<int, std::pair<int, int>> bands;  // wins and turns
    game::FastRandom seeds = seeds_;
    int won = 0;
    for (int count = 0; count < kTrialGames; ++count) {
      std::vector<Points> scores;
      const int win = wins(values, seeds.fork(), &scores) ? 1 : 0;
      won += win;
      for (const Points score : scores) {
        auto& [band_wins, turns] = bands[static_cast<int>(std::lround(score / kBand))];
        band_wins += win;
        ++turns;
      }
    }
    fmt::print("{}: wins {:.1f}%. By evaluation:", title, 100.0 * won / kTrialGames);
    for (const auto& [band, counts] : bands) {
      if (counts.second < kTrialGames / 10) continue;
      fmt::print(" {}: {}%", static_cast<Points>(band) * kBand, 100 * counts.first / counts.second);
    }
    fmt::print("\n");
  }

  Values shipped() const { return std::bit_cast<Values>(weights_for(side_)); }

 private:
  Values scaled(const Values& ratios, const Values& nudges, float by) const {
    Values values = shipped();
    for (std::size_t index = 0; index < values.size(); ++index) {
      values[index] *= std::exp(ratios[index] + by * nudges[index]);
    }
    return values;
  }

  bool wins(const Values& values, game::FastRandom chance,
            std::vector<Points>* scores = nullptr) const {
    const Appraisal own(*set_, std::bit_cast<Weights>(values));
    // Weights that have met one opponent only learn its habits.
    game::FastRandom bot_random = chance.fork();
    const bool meets_a_beginner = scores == nullptr && bot_random.below(2) == 0;
    State state = start(*set_, {}, chance, {});
    while (state.board.asking) {
      const bool asked = state.board.asking->side == side_;
      const Option option = meets_a_beginner && !asked
                                ? easy_choice(beginner_, opponent_, state, bot_random)
                                : normal_choice(asked ? own : opponent_, state);
      const Side turn = state.board.turn.side;
      apply(*set_, state, option, chance);
      if (scores != nullptr && state.board.turn.side != turn && !state.board.ending) {
        scores->push_back(evaluate(own, state, side_));
      }
    }
    return winner_by(*state.board.ending) == side_;
  }

  SharedCardSet set_ = bundled_card_set();
  Side side_;
  Appraisal opponent_{*set_, weights_for(enemy_of(side_))};
  Appraisal beginner_{*set_, beginners_weights(enemy_of(side_))};
  game::FastRandom seeds_;
};

}  // namespace

int main(int argc, char** argv) try {
  CLI::App app("Improves the weights of one side's bots by self-play.", "invaders-tune");
  std::string side;
  int deals = 50'000;
  std::uint64_t seed = 1;
  app.add_option("side", side)->required()->check(CLI::IsMember({"invader", "mankind"}));
  app.add_option("--deals", deals, "Each is played twice")->check(CLI::NonNegativeNumber);
  app.add_option("--seed", seed);
  CLI11_PARSE(app, argc, argv);

  Tuner tuner(*kSideCodes.find(side), seed);
  const Values tuned = tuner.tune(deals);
  tuner.report("Shipped", tuner.shipped());
  if (deals == 0) return 0;
  tuner.report("Tuned", tuned);
  for (std::size_t index = 0; index < tuned.size(); ++index) {
    fmt::print("{:>8.2g} becomes {:.3g}\n", tuner.shipped()[index], tuned[index]);
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << "invaders-tune: " << error.what() << '\n';
  return 1;
}
