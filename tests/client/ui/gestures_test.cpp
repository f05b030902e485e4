#include "client/ui/frame/gestures.hpp"

#include <gmock/gmock.h>

namespace ui {

namespace {

using Click = Input::Click;
using testing::ElementsAre;

class Fingers : public testing::Test {
 protected:
  static constexpr Gestures::FingerId kThumb{7};
  static constexpr Gestures::FingerId kIndex{3};

  Fingers() { gestures.set_distances(10, 50); }

  // Takes all the frames that are due, and gives their clicks.
  std::vector<Click> clicks() {
    std::vector<Click> all;
    for (bool more = true; more; more = queue.is_busy()) {
      last = queue.take();
      swiped += last.swipe;
      pinched *= last.pinch;
      if (last.click != Click::None) all.push_back(last.click);
    }
    return all;
  }

  InputQueue queue;
  Gestures gestures{queue};
  base::Time now;
  Input last;
  float swiped = 0;
  float pinched = 1;
};

TEST_F(Fingers, ATapClicksWhereItBeganOnlyOnceItHasEnded) {
  gestures.press(kThumb, {100, 100}, now);
  gestures.move(kThumb, {106, 106});
  EXPECT_THAT(clicks(), ElementsAre());
  gestures.release(kThumb, {});
  EXPECT_THAT(clicks(), ElementsAre(Click::Press, Click::Release));
  EXPECT_EQ(last.pointer.x, 100);
}

TEST_F(Fingers, ALongPressPointsAndNeverClicks) {
  gestures.press(kThumb, {100, 100}, now);
  gestures.advance(gestures.next_due());
  gestures.move(kThumb, {300, 100});
  gestures.release(kThumb, Gestures::kLongPress);
  EXPECT_THAT(clicks(), ElementsAre());
  EXPECT_EQ(last.pointer.x, 300);
}

TEST_F(Fingers, ATapWhoseEndIsSeenLateIsStillATap) {
  gestures.press(kThumb, {100, 100}, now);
  gestures.advance(gestures.next_due());
  gestures.release(kThumb, Gestures::kLongPress / 4);
  EXPECT_THAT(clicks(), ElementsAre(Click::Press, Click::Release));
}

TEST_F(Fingers, ADragScrollsAndDoesNotPressWhatItBeganOn) {
  gestures.press(kThumb, {100, 100}, now);
  gestures.move(kThumb, {100, 210});
  EXPECT_THAT(clicks(), ElementsAre(Click::Grab));
  EXPECT_EQ(swiped, 2);
  EXPECT_TRUE(last.is_dragging);
  gestures.release(kThumb, {});
  EXPECT_THAT(clicks(), ElementsAre(Click::Release));
}

TEST_F(Fingers, TwoPinchAboutTheirMiddleAndNeitherThenTaps) {
  gestures.press(kThumb, {100, 100}, now);
  gestures.press(kIndex, {200, 100}, now);
  gestures.move(kIndex, {400, 100});
  EXPECT_THAT(clicks(), ElementsAre(Click::Grab));
  EXPECT_FLOAT_EQ(pinched, 3);
  EXPECT_EQ(last.pointer.x, 250);
  gestures.release(kIndex, {});
  gestures.release(kThumb, {});
  EXPECT_THAT(clicks(), ElementsAre(Click::Release));
}

}  // namespace

}  // namespace ui
