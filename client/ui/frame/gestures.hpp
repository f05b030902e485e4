#pragma once

#include <cstdint>
#include <map>

#include "client/ui/frame/input_queue.hpp"

namespace ui {

// Turns fingers into what screens know. A tap is a click. A long press only points, and so reads
// what is there. A drag grabs and scrolls, and two fingers pinch.
class Gestures {
 public:
  enum class FingerId : std::int32_t {};

  static constexpr std::chrono::milliseconds kLongPress{400};

  explicit Gestures(InputQueue& input) : input_(input) {}

  // In pixels: how far a finger may stray in a tap, and how far it drags for a notch of the wheel.
  void set_distances(float slack, float notch);
  void press(FingerId finger, Point pixel, base::Time now);
  void move(FingerId finger, Point pixel);
  // `held` is by the system's own clock, so that a tap is still one if the page was slow to see it
  // end.
  void release(FingerId finger, base::Duration held);
  void cancel();  // the system has taken them

  // Call it before each frame, and at least by next_due().
  void advance(base::Time now);
  base::Time next_due() const {
    return phase_ == Phase::Undecided ? pressed_at_ + kLongPress : base::kNever;
  }

 private:
  enum class Phase : std::uint8_t { Idle, Undecided, Reading, Dragging, Pinching };

  float spread() const;
  Point middle() const;
  void point_at(Point pixel) { input_.on_pointer(pixel, /*is_touch=*/true); }
  void let_go();

  InputQueue& input_;
  float slack_ = 1;
  float notch_ = 1;
  std::map<FingerId, Point> fingers_;  // the first two
  Phase phase_ = Phase::Idle;
  Point start_;
  base::Time pressed_at_;
};

}  // namespace ui
