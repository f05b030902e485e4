#include "common/games/mars/rules/odds.hpp"

#include <algorithm>
#include <array>
#include <atomic>

namespace mars {
namespace {

constexpr std::size_t kMostSuccesses = 31;
using Spread = std::array<double, kMostSuccesses + 1>;  // the chance of each number of successes

// A clumsy 1 only has the die rolled again, so it might as well not be on the die.
Spread one_die(int needs, bool is_clumsy) {
  const double faces = is_clumsy ? kDieFaces - 1 : kDieFaces;
  const double eight = 1 / faces;
  const double plain_success = (kDieFaces - needs) / faces;
  Spread spread{1 - eight - plain_success};
  spread[1] = plain_success + eight * spread[0];
  for (std::size_t count = 2; count < spread.size(); ++count) {
    spread[count] = eight * spread[count - 1];
  }
  return spread;
}

Spread together(const Spread& one, const Spread& other) {
  Spread sum{};
  for (std::size_t first = 0; first < sum.size(); ++first) {
    for (std::size_t second = 0; first + second < sum.size(); ++second) {
      sum[first + second] += one[first] * other[second];
    }
  }
  return sum;
}

const Spread& spread_of(Pool pool) {
  using ByDice = std::array<Spread, kMaxPool + 1>;
  static const auto known = [] {
    std::array<std::array<ByDice, kDieFaces + 1>, 2> all{};
    for (const bool is_clumsy : {false, true}) {
      for (std::size_t needs = 2; needs <= kDieFaces; ++needs) {
        ByDice& spreads = all[is_clumsy ? 1 : 0][needs];
        spreads[0] = {1};
        for (std::size_t dice = 1; dice <= kMaxPool; ++dice) {
          spreads[dice] = together(spreads[dice - 1], one_die(static_cast<int>(needs), is_clumsy));
        }
      }
    }
    return all;
  }();
  return known[pool.is_clumsy ? 1 : 0][std::to_underlying(pool.needs)]
              [static_cast<std::size_t>(std::clamp(pool.dice, 0, kMaxPool))];
}

float work_out_chance(Pool first, Pool second, int margin) {
  const Spread& ours = spread_of(first);
  const Spread& theirs = spread_of(second);
  const auto lead = static_cast<std::size_t>(margin) + 1;
  double chance = 0;
  double at_most = 0;
  for (std::size_t count = 0; count + lead < ours.size(); ++count) {
    at_most += theirs[count];
    chance += at_most * ours[count + lead];
  }
  return static_cast<float>(chance);
}

// The bots ask for the same few many thousands of times. Any thread may fill one in, with the same
// value, and nought is one that is not yet known.
std::atomic<float>* cached_chance(Pool first, Pool second, int margin) {
  constexpr int kDice = 7;
  constexpr int kMargins = 3;
  constexpr std::size_t kPools = std::size_t{kDice} * (kDieFaces + 1);
  static std::array<std::atomic<float>, kPools * kPools * kMargins> known;
  const auto is_usual = [](Pool pool) {
    return !pool.is_clumsy && pool.dice >= 0 && pool.dice < kDice;
  };
  const auto index_of = [](Pool pool) {
    return std::size_t{std::to_underlying(pool.needs)} * kDice +
           static_cast<std::size_t>(pool.dice);
  };
  if (!is_usual(first) || !is_usual(second) || margin >= kMargins) return nullptr;
  return &known[(index_of(first) * kPools + index_of(second)) * kMargins +
                static_cast<std::size_t>(margin)];
}

}  // namespace

float chance_to_beat(Pool first, Pool second, int margin) {
  std::atomic<float>* const cached = cached_chance(first, second, margin);
  float chance = cached == nullptr ? 0 : cached->load(std::memory_order_relaxed);
  if (chance > 0) return chance;
  chance = work_out_chance(first, second, margin);
  if (cached != nullptr) cached->store(chance, std::memory_order_relaxed);
  return chance;
}

}  // namespace mars
