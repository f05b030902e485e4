// The parts of the Aliens window that need no screen: the camera, the clips and the art.

#include <gmock/gmock.h>

#include "client/assets/assets.hpp"
#include "client/games/aliens/model/animation.hpp"
#include "client/games/aliens/ui/camera.hpp"
#include "client/games/aliens/ui/look.hpp"
#include "common/base/text.hpp"
#include "common/games/aliens/rules/following.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;
using namespace std::chrono_literals;
using testing::ElementsAre;

constexpr Rect kWindow{100, 50, 960, 640};

Camera camera_on(int width, int height) {
  Camera camera;
  camera.frame({.width = width, .height = height}, kWindow, Square{});
  camera.show_all();
  return camera;
}

TEST(AliensCamera, OpensCloseOnTheSquad) {
  Camera camera;
  camera.frame({.width = 24, .height = 16}, kWindow, square_at(20, 14));
  EXPECT_TRUE(camera.shows(square_at(20, 14)));
  EXPECT_FALSE(camera.shows(square_at(0, 0)));
}

TEST(AliensCamera, ShowsAWholeMapCentred) {
  const Camera camera = camera_on(24, 8);
  EXPECT_EQ(camera.rect_of(square_at(0, 0)), (Rect{100, 210, 40, 40}));
  EXPECT_EQ(camera.square_at({1059, 529}), square_at(23, 7));
  EXPECT_EQ(camera.square_at({500, 100}), std::nullopt);
}

TEST(AliensCamera, ZoomsAboutThePointerAndWithinLimits) {
  Camera camera = camera_on(24, 16);
  const Point pointer = camera.rect_of(square_at(15, 9)).centre();
  camera.zoom(3, pointer);
  EXPECT_GT(camera.square_size(), 60);
  EXPECT_EQ(camera.square_at(pointer), square_at(15, 9));
  camera.zoom(100, pointer);
  EXPECT_EQ(camera.square_size(), Camera::kLargestSquare);
  camera.zoom(-100, pointer);
  EXPECT_EQ(camera.rect_of(square_at(0, 0)), (Rect{100, 50, 40, 40}));
}

TEST(AliensCamera, NeverPansOffTheMapAndFollowsOnlyWhatIsOutOfView) {
  Camera camera = camera_on(24, 16);
  camera.zoom(4, kWindow.centre());
  camera.pan({1e5F, 1e5F});
  const Rect corner = camera.rect_of(square_at(0, 0));
  EXPECT_EQ(corner.x, kWindow.x);
  EXPECT_EQ(corner.y, kWindow.y);
  camera.bring_into_view(square_at(2, 2));
  EXPECT_EQ(camera.rect_of(square_at(0, 0)), corner);
  ASSERT_FALSE(camera.shows(square_at(23, 15)));
  camera.bring_into_view(square_at(23, 15));
  EXPECT_TRUE(camera.shows(square_at(23, 15)));
}

class AliensBeats : public testing::Test {
 protected:
  AliensBeats() {
    game::FastRandom random(1);
    table.view = Aliens::view(table.game.start({}, random, {}), Seat{0});
    ++table.updates;
    animation.follow(table);
  }

  void tell(const std::vector<Event>& events) {
    for (const Event& event : events) follow(table.content(), table.view.board.field, event);
    table.latest_events = events;
    ++table.updates;
    animation.follow(table);
  }

  client::AliensModel table{Aliens(), {}};
  client::AliensAnimation animation;
  base::Time now;
};

TEST_F(AliensBeats, EachEnemysStepsAreOneBeatAndEnemiesMoveInTurn) {
  const EnemyId first{0};
  const EnemyId second{1};
  const Square start = table.field()[first].square;
  const Square second_start = table.field()[second].square;
  tell({{.kind = Happened::EnemyStepped, .enemy = first, .square = square_at(1, 1)},
        {.kind = Happened::EnemyStepped, .enemy = first, .square = square_at(2, 1)},
        {.kind = Happened::EnemyStepped, .enemy = second, .square = square_at(5, 5)}});

  animation.advance(now);
  ASSERT_NE(animation.clip(), nullptr);
  EXPECT_THAT(animation.clip()->path, ElementsAre(start, square_at(1, 1), square_at(2, 1)));
  EXPECT_EQ(animation.clip()->after[second].square, second_start);
  animation.advance(now += 1s);
  ASSERT_NE(animation.clip(), nullptr);
  EXPECT_THAT(animation.clip()->path, ElementsAre(second_start, square_at(5, 5)));
  animation.advance(now += 1s);
  EXPECT_EQ(animation.clip(), nullptr);
}

TEST_F(AliensBeats, ADebriefingThatAskedNothingIsHeldBeforeTheNextMission) {
  tell({{.kind = Happened::MissionEnded, .ending = Ending::Complete},
        {.kind = Happened::MissionBegan, .mission = MissionId{2}}});
  animation.advance(now);
  animation.advance(now += 2s);
  animation.advance(now += 4s);
  ASSERT_NE(animation.clip(), nullptr);
  EXPECT_EQ(animation.clip()->happened.kind, Happened::MissionBegan);
  EXPECT_EQ(animation.clip()->after.phase, Phase::Debrief);
}

TEST_F(AliensBeats, AliensOnAMapThatTheSquadHasLeftAreNotWatched) {
  tell({{.kind = Happened::PhaseBegan, .phase = Phase::Aliens},
        {.kind = Happened::EnemyStepped, .square = square_at(1, 1)}});
  animation.advance(now);
  EXPECT_EQ(animation.clip(), nullptr);
}

TEST_F(AliensBeats, AJumpIsNotAnimated) {
  table.has_jumped = true;
  tell({{.kind = Happened::EnemyStepped, .square = square_at(1, 1)}});
  animation.advance(now);
  EXPECT_EQ(animation.clip(), nullptr);
}

TEST(AliensArt, EveryCharacterCardAndPieceHasAPicture) {
  std::vector<std::string> wanted;
  const SharedContent content = bundled_content();
  for (const Character& character : content->characters) {
    wanted.emplace_back("aliens-" + base::lower_case(character.name));
  }
  for (const Card& card : content->cards) wanted.emplace_back(picture_of(card));
  for (const Breed breed : base::IdSet<Breed>::first(4)) wanted.emplace_back(picture_of(breed));
  for (const Prop::Kind kind : base::IdSet<Prop::Kind>::first(3)) {
    wanted.emplace_back(picture_of(kind));
  }
  for (const std::string& name : wanted) {
    EXPECT_EQ(std::ranges::count(assets::pictures(), name, &base::EmbeddedFile::name), 1) << name;
  }
}

}  // namespace
}  // namespace ui::aliens_table
