#include "tests/training/mars/luck.hpp"

#include <algorithm>

#include "common/games/mars/rules/rules.hpp"

namespace mars {
namespace {

constexpr int kOtherRolls = 12;

class WatchedRandom final : public game::Random {
 public:
  explicit WatchedRandom(Random& source) : source_(source) {}

  std::uint32_t next() override {
    was_used_ = true;
    return source_.next();
  }
  bool was_used() const { return was_used_; }

 private:
  Random& source_;
  bool was_used_ = false;
};

// Most rolls end in one of two or three ways, and each is judged once.
class Outcomes {
 public:
  Outcomes(const learning::Network& network, const Content& content)
      : network_(network), content_(content) {}

  float martians_chance(const Board& board) {
    const auto known = std::ranges::find(judged_, board.field, &Judged::field);
    if (known != judged_.end()) return known->chance;
    const float chance = prospects(network_, Position(content_, board), Side::Martians);
    judged_.push_back({board.field, chance});
    return chance;
  }

 private:
  struct Judged {
    Field field;
    float chance = 0;
  };

  const learning::Network& network_;
  const Content& content_;
  std::vector<Judged> judged_;
};

}  // namespace

float apply_and_measure_luck(const learning::Network& network, const Content& content, State& state,
                             Option option, game::Random& random) {
  const State before = state;
  WatchedRandom dice(random);
  apply(content, state, option, dice, {});
  if (!dice.was_used() || before.board.flow.phase != Phase::Turns) return 0;

  Outcomes outcomes(network, content);
  float luck = outcomes.martians_chance(state.board);
  for (int roll = 0; roll < kOtherRolls; ++roll) {
    State other = before;
    apply(content, other, option, random, {});
    luck -= outcomes.martians_chance(other.board) / kOtherRolls;
  }
  return luck;
}

}  // namespace mars
