#include <gmock/gmock.h>

#include "common/games/mars/mars.hpp"
#include "common/games/mars/rules/view.hpp"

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

TEST(MarsDeal, HidesTheCrittersAsTheManualGivesIt) {
  const Mars game;
  Counters counters;
  for (int place = 1; place <= kCountersUsed; ++place)
    counters.face_down.add(square_at(place, place));
  game::SecureRandom by_hand(game::Seed{7});
  auto critters = static_cast<std::size_t>(game.content().counters[Side::Martians]);
  std::size_t all = critters + static_cast<std::size_t>(game.content().counters[Side::Humans]);

  game::SecureRandom stream(game::Seed{7});
  const Squares dealt = deal_critters(game.content(), counters, stream);
  for (const Square square : counters.face_down) {
    const bool is_critter = by_hand.below(all--) < critters;
    if (is_critter) --critters;
    EXPECT_EQ(dealt.contains(square), is_critter);
  }
  EXPECT_EQ(stream.next(), by_hand.next());
}

}  // namespace

}  // namespace mars
