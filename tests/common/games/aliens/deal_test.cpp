#include <gmock/gmock.h>

#include "common/games/aliens/aliens.hpp"

namespace aliens {

namespace {

TEST(AliensDeal, BeginsAsTheManualOfFairPlaySays) {
  const Aliens game;
  const Content& content = game.content();
  game::SecureRandom by_hand(game::Seed{7});
  std::vector<TrackerId> tracker;
  for (const Threat threat : {Threat::High, Threat::Medium, Threat::Low}) {
    std::vector<TrackerId> cards;
    for (const TrackerId card : content.tracker_ids()) {
      if (content[card].threat == threat)
        cards.insert(cards.end(), static_cast<std::size_t>(content[card].copies), card);
    }
    by_hand.shuffle(cards);
    std::copy_n(cards.rbegin(), content[MissionId{1}].tracker[threat], std::back_inserter(tracker));
  }
  std::vector<BlipValue> blips = content.blips;
  by_hand.shuffle(blips);
  std::vector<CardId> endurance;
  for (const CardId card : content.card_ids())
    endurance.insert(endurance.end(), static_cast<std::size_t>(content[card].copies), card);

  game::SecureRandom stream(game::Seed{7});
  const State state = game.start({}, stream, {});
  EXPECT_THAT(state.tracker, testing::ElementsAreArray(tracker));
  for (const EnemyId blip : state.board.field.present) {
    if (state.board.field[blip].breed != Breed::Blip) continue;
    EXPECT_EQ(state.values[blip], blips.back());
    blips.pop_back();
  }
  EXPECT_THAT(state.pool, testing::ElementsAreArray(blips));
  EXPECT_THAT(state.deck, testing::ElementsAreArray(endurance));
}

}  // namespace

}  // namespace aliens
