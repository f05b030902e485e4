#include <gmock/gmock.h>

#include "common/games/mars/mars.hpp"

namespace mars {

namespace {

TEST(MarsDeal, IsAsTheManualOfFairPlayGivesIt) {
  const Mars game;
  std::vector<CardId> deck;
  for (const CardId card : game.content().card_ids())
    deck.insert(deck.end(), static_cast<std::size_t>(game.content()[card].copies), card);
  game::SecureRandom(game::Seed{7}).shuffle(deck);

  game::SecureRandom stream(game::Seed{7});
  const State state = game.start({}, stream, {});
  ASSERT_GT(state.deck.size(), deck.size() / 2);
  deck.resize(state.deck.size());
  EXPECT_THAT(state.deck, testing::ElementsAreArray(deck));
}

}  // namespace

}  // namespace mars
