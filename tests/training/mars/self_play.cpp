#include "tests/training/mars/self_play.hpp"

#include "common/games/mars/bot/judge.hpp"
#include "common/games/mars/rules/rules.hpp"
#include "tests/training/mars/episode.hpp"

namespace mars {
namespace {

Setup nth_setup(int count) { return {static_cast<ScenarioId>(1 + count % kScenarioCount)}; }

class MarsSelfPlay final : public learning::SelfPlay {
 public:
  explicit MarsSelfPlay(SharedContent content) : content_(std::move(content)) {}

  Needs needs() const override {
    return {network_shape(), named_features(), kScenarioCount, content_->source};
  }

  void play(const learning::Optimiser& optimiser, learning::Gradient& gradient,
            game::Random& random) const override {
    const learning::Network network(optimiser.rounded(), input_table());
    gradient.begin(input_table());
    Episode episode;
    for (int count = 0; count < kScenarioCount; ++count) {
      Setup setup = nth_setup(count);
      // A conquest takes as long as all the others together, so it is played less often.
      if ((*content_)[setup.scenario].conquest && random.below(3) != 0)
        setup = nth_setup(static_cast<int>(random.below(kScenarioCount)));
      episode.play(network, *content_, setup, random);
      episode.teach(optimiser.weights(), gradient);
    }
    gradient.finish(input_table());
  }

  std::array<std::string_view, 2> sides() const override { return {"the Martians", "the Humans"}; }

  double share_won(const learning::Weights& weights, std::size_t index, int deals) const override {
    const Side side = kSides.at(index);
    const learning::Network network(weights, input_table());
    game::FastRandom seeds(0);
    int wins = 0;
    for (int deal = 0; deal < deals; ++deal) {
      game::FastRandom chance = seeds.fork();
      State state = start(*content_, nth_setup(deal), chance, {});
      const Position position(*content_, state.board);
      while (const std::optional<Ask> ask = state.board.flow.asking) {
        const Hand& hand = state.hands[ask->player.side];
        apply(*content_, state,
              ask->player.side == side ? shortlist(network, position, hand, state.draft)[0].option
                                       : normal_choice(position, hand, state.draft),
              chance, {});
      }
      if (state.board.flow.result->winner == side) ++wins;
    }
    return static_cast<double>(wins) / deals;
  }

 private:
  SharedContent content_;
};

}  // namespace

std::unique_ptr<learning::SelfPlay> self_play(SharedContent content) {
  return std::make_unique<MarsSelfPlay>(std::move(content));
}

}  // namespace mars
