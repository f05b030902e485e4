#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/learning/network.hpp"

namespace learning {

using RealWeights = WeightsOf<float>;

// A position, and the chance that the network should give it.
struct Example {
  Head head{};
  Row sums{};  // the first layer
  std::span<const Input> inputs;
  std::span<const std::span<const Input>> means;  // groups of inputs, each of which counts as one
  float target = 0;
  std::optional<float> slope;  // of some other loss by the output, in place of a target
};

// The slope of the cross-entropy over some examples, by each weight.
class Gradient {
 public:
  explicit Gradient(Shape shape);

  // The examples up to finish() must be of this table's inputs.
  void begin(const InputTable& inputs);
  void add(const RealWeights& weights, const Example& example);
  void finish(const InputTable& inputs);

  RealWeights& sums() { return sums_; }
  std::size_t examples() const { return examples_; }
  double squared_error() const { return squared_error_; }

 private:
  RealWeights sums_;
  std::vector<RowOf<float>> by_input_;
  std::size_t examples_ = 0;
  double squared_error_ = 0;
};

}  // namespace learning
