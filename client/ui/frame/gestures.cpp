#include "client/ui/frame/gestures.hpp"

#include <algorithm>
#include <cmath>

namespace ui {

namespace {

float distance(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

}  // namespace

void Gestures::set_distances(float slack, float notch) {
  slack_ = slack;
  notch_ = notch;
}

float Gestures::spread() const {
  return std::max(1.0F, distance(fingers_.begin()->second, fingers_.rbegin()->second));
}
Point Gestures::middle() const {
  return between(fingers_.begin()->second, fingers_.rbegin()->second, 0.5F);
}

void Gestures::press(FingerId finger, Point pixel, base::Time now) {
  if (fingers_.size() == 2) return;
  fingers_[finger] = pixel;
  if (fingers_.size() == 1) {
    phase_ = Phase::Undecided;
    start_ = pixel;
    pressed_at_ = now;
    return;
  }
  let_go();
  phase_ = Phase::Pinching;
  point_at(middle());
  input_.on_click(Input::Click::Grab);
}

void Gestures::move(FingerId finger, Point pixel) {
  if (!fingers_.contains(finger)) return;
  const float old_spread = spread();
  const Point was = std::exchange(fingers_[finger], pixel);
  if (phase_ == Phase::Undecided && distance(pixel, start_) > slack_) {
    phase_ = Phase::Dragging;
    point_at(start_);
    input_.on_click(Input::Click::Grab);
  }
  if (phase_ == Phase::Idle || phase_ == Phase::Undecided) return;
  point_at(middle());
  if (phase_ == Phase::Dragging) input_.on_swipe((pixel.y - was.y) / notch_);
  if (phase_ == Phase::Pinching) input_.on_pinch(spread() / old_spread);
}

void Gestures::release(FingerId finger, base::Duration held) {
  if (fingers_.erase(finger) == 0) return;
  if ((phase_ == Phase::Undecided || phase_ == Phase::Reading) && held < kLongPress) {
    using enum Input::Click;
    point_at(start_);
    for (const Input::Click click : {None, Press, Release}) input_.on_click(click);
  } else if (phase_ == Phase::Undecided) {
    point_at(start_);
  }
  let_go();
}

void Gestures::cancel() {
  fingers_.clear();
  let_go();
}

void Gestures::let_go() {
  if (phase_ == Phase::Dragging || phase_ == Phase::Pinching) {
    input_.on_click(Input::Click::Release);
    point_at(InputQueue::kNowhere);
  }
  phase_ = Phase::Idle;
}

void Gestures::advance(base::Time now) {
  if (now < next_due()) return;
  phase_ = Phase::Reading;
  point_at(start_);
}

}  // namespace ui
