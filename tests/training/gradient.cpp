#include "tests/training/gradient.hpp"

#include <algorithm>

#include "common/platform/vectorised.hpp"

namespace learning {
namespace {

using RealRow = RowOf<float>;

constexpr float kLargestActivation = static_cast<float>(kMaxActivation) / kOne;

[[gnu::always_inline]] inline void add_scaled(const RealRow& row, float scale, RealRow& sums) {
  for (std::size_t unit = 0; unit < kFirstUnits; ++unit) sums[unit] += scale * row[unit];
}

// In lanes, since the compiler may not reorder a sum of floats to vectorise it.
[[gnu::always_inline]] inline float dot(const RealRow& one, const RealRow& other) {
  RealRow lanes{};
  for (std::size_t unit = 0; unit < kFirstUnits; ++unit) lanes[unit] = one[unit] * other[unit];
#pragma GCC unroll 8
  for (std::size_t half = kFirstUnits / 2; half > 0; half /= 2) {
    for (std::size_t unit = 0; unit < half; ++unit) lanes[unit] += lanes[unit + half];
  }
  return lanes[0];
}

constexpr bool is_sloped(float activation) {
  return activation > 0 && activation < kLargestActivation;
}

// Adds to the head's slopes, sets those of the first layer, and gives the error.
PLATFORM_VECTORISED float propagate(const HeadOf<float>& head, const Example& example,
                                    HeadOf<float>& slopes, RealRow& first_slopes) {
  RealRow first{};
  for (std::size_t unit = 0; unit < kFirstUnits; ++unit) {
    first[unit] =
        static_cast<float>(std::clamp<std::int16_t>(example.sums[unit], 0, kMaxActivation)) / kOne;
  }
  std::array<float, kSecondUnits> second{};
  float output = dot(head.direct, first);
  for (std::size_t unit = 0; unit < kSecondUnits; ++unit) {
    second[unit] =
        std::clamp(dot(head.second[unit], first) + head.bias[unit], 0.0F, kLargestActivation);
    output += head.output[unit] * second[unit];
  }

  const float error = example.slope.value_or(chance_of(output) - example.target);
  RealRow back{};
  add_scaled(first, error, slopes.direct);
  add_scaled(head.direct, error, back);
  for (std::size_t unit = 0; unit < kSecondUnits; ++unit) {
    slopes.output[unit] += error * second[unit];
    if (!is_sloped(second[unit])) continue;
    const float slope = error * head.output[unit];
    slopes.bias[unit] += slope;
    add_scaled(first, slope, slopes.second[unit]);
    add_scaled(head.second[unit], slope, back);
  }
  for (std::size_t unit = 0; unit < kFirstUnits; ++unit) {
    first_slopes[unit] = is_sloped(first[unit]) ? back[unit] : 0;
  }
  return error;
}

PLATFORM_VECTORISED void share_out(const RealRow& slopes, float share,
                                   std::span<const Input> inputs, std::span<RealRow> by_input) {
  RealRow scaled{};
  add_scaled(slopes, share, scaled);
  for (const Input input : inputs) add_scaled(scaled, 1, by_input[std::to_underlying(input)]);
}

PLATFORM_VECTORISED void pass_to_features(const RealRow& slopes, std::span<const Term> terms,
                                          std::span<RealRow> features) {
  const RealRow copy = slopes;
  for (const Term term : terms) {
    add_scaled(copy, static_cast<float>(term.share) / Term::kWhole,
               features[std::to_underlying(term.feature)]);
  }
}

}  // namespace

Gradient::Gradient(Shape shape) {
  sums_.features.resize(shape.features);
  sums_.heads.resize(shape.heads);
}

void Gradient::begin(const InputTable& inputs) {
  std::ranges::fill(sums_.features, RealRow{});
  std::ranges::fill(sums_.heads, HeadOf<float>{});
  by_input_.assign(inputs.size(), RealRow{});
  examples_ = 0;
  squared_error_ = 0;
}

void Gradient::add(const RealWeights& weights, const Example& example) {
  const std::size_t head = std::to_underlying(example.head);
  RealRow slopes{};
  const float error = propagate(weights.heads[head], example, sums_.heads[head], slopes);
  share_out(slopes, 1, example.inputs, by_input_);
  for (const std::span<const Input> group : example.means) {
    if (!group.empty()) share_out(slopes, 1 / static_cast<float>(group.size()), group, by_input_);
  }
  ++examples_;
  squared_error_ += error * error;
}

void Gradient::finish(const InputTable& inputs) {
  for (std::size_t input = 0; input < by_input_.size(); ++input) {
    if (by_input_[input] == RealRow{}) continue;
    pass_to_features(by_input_[input], inputs[static_cast<Input>(input)], sums_.features);
  }
}

}  // namespace learning
