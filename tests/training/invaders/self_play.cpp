#include "tests/training/invaders/self_play.hpp"

#include "common/games/invaders/bot/normal.hpp"
#include "common/games/invaders/rules/rules.hpp"
#include "common/games/invaders/rules/view.hpp"
#include "tests/training/invaders/episode.hpp"
#include "tests/training/invaders/variations.hpp"

namespace invaders {
namespace {

constexpr std::uint64_t kGamesPerThread = 4;
constexpr std::size_t kSharesToAMutation = 4;

class InvadersSelfPlay final : public learning::SelfPlay {
 public:
  explicit InvadersSelfPlay(SharedCardSet cards) : cards_(std::move(cards)) {}

  Needs needs() const override {
    return {network_shape(), count_features(), kGamesPerThread, cards_->source};
  }

  void prepare(game::Random& random) override { deck_plans_ = deck_plans(*cards_, random); }

  void play(const learning::Optimiser& optimiser, learning::Gradient& gradient,
            game::Random& random) const override {
    std::optional<CardSet> mutant;
    if (random.below(kSharesToAMutation) == 0) mutant = mutated(*cards_, random);
    const CardSet& set = mutant ? *mutant : *cards_;
    const learning::InputTable& inputs = mutant ? input_table(set) : inputs_;
    const SetNetwork network(set, optimiser.rounded(), inputs);

    gradient.begin(inputs);
    Episode episode;
    for (std::uint64_t count = 0; count < kGamesPerThread; ++count) {
      episode.play(network, varied_setup(set, deck_plans_, random), random);
      episode.teach(network, optimiser.weights(), gradient, random);
    }
    gradient.finish(inputs);
  }

  std::array<std::string_view, 2> sides() const override { return {"the Invader", "Mankind"}; }

  double share_won(const learning::Weights& weights, std::size_t index, int deals) const override {
    const Side side = kSides.at(index);
    const SetNetwork network(*cards_, weights);
    const Appraisal normal(network.set, weights_for(enemy_of(side)));
    game::FastRandom seeds(0);
    int wins = 0;
    for (int deal = 0; deal < deals; ++deal) {
      game::FastRandom chance = seeds.fork();
      game::FastRandom guesses = seeds.fork();
      State state = start(network.set, {}, chance, {});
      while (const std::optional<Ask> ask = state.board.asking) {
        const State guess = sample(network.set, view_of(state, ask->side), guesses);
        apply(network.set, state,
              ask->side == side ? rank_by_network(network, guess)[0].option
                                : normal_choice(normal, guess),
              chance);
      }
      if (winner_by(*state.board.ending) == side) ++wins;
    }
    return static_cast<double>(wins) / deals;
  }

 private:
  SharedCardSet cards_;
  learning::InputTable inputs_ = input_table(*cards_);
  std::vector<PerSide<DeckList>> deck_plans_;
};

}  // namespace

std::unique_ptr<learning::SelfPlay> self_play(SharedCardSet cards) {
  return std::make_unique<InvadersSelfPlay>(std::move(cards));
}

}  // namespace invaders
