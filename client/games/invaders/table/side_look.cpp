#include "client/games/invaders/table/side_look.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "client/ui/widgets/controls.hpp"
#include "common/game/random.hpp"

namespace ui {

using invaders::Side;

void draw_stars(Canvas& canvas, int count, const std::function<float(float x)>& lowest_at) {
  const Rect window = canvas.window();
  game::FastRandom same_every_frame(7);
  const auto share = [&] { return times(same_every_frame.below(1000)) / 1000; };
  for (int star = 0; star < count; ++star) {
    const float x = window.x + window.w * share();
    const float y = std::lerp(window.y, lowest_at(x), share());
    const float size = star % 9 == 0 ? 2.4F : 1.5F;
    canvas.fill({x, y, size, size}, colour::kText.faded(0.15F + 0.14F * times(star % 5)));
  }
}

void plate(Canvas& canvas, Rect rect, Side side, Colour edge) {
  canvas.fill(rect.moved(1, 3), colour::kInk.faded(0.55F), 12);
  if (side == Side::Mankind) {
    canvas.fill(rect, colour::kBlueGround, kCardRounding);
    canvas.outline(rect, edge, kCardRounding);
    return;
  }
  constexpr float kCut = 8;
  const float right = rect.right();
  const float bottom = rect.bottom();
  const std::array<Point, 9> corners{{{rect.x + kCut, rect.y},
                                      {right - kCut, rect.y},
                                      {right, rect.y + kCut},
                                      {right, bottom - kCut},
                                      {right - kCut, bottom},
                                      {rect.x + kCut, bottom},
                                      {rect.x, bottom - kCut},
                                      {rect.x, rect.y + kCut},
                                      {rect.x + kCut, rect.y}}};
  canvas.polygon(std::span(corners).first(8), colour::kVioletGround);
  canvas.line(corners, edge, 1.3F);
}

void emblem(Canvas& canvas, Point centre, float radius, Side side, Colour colour) {
  if (side == Side::Mankind) {
    canvas.disc(centre, radius, colour);
    return;
  }
  hexagon(canvas, centre, 1.12F * radius, colour);
}

void backdrop(Canvas& canvas, Side side) {
  const Rect window = canvas.window();
  const auto above_the_ground = [](float /*x*/) { return 760.0F; };
  if (side == Side::Mankind) {
    canvas.gradient(window, colour::kInk, colour::kDawn);
    draw_stars(canvas, 40, above_the_ground);
    Rect skyline{kStage.x - 100, 690, 720, 130};
    for (const char* zone : {"zone-pacific-rim", "zone-eurasia", "zone-africa"}) {
      canvas.picture(skyline, zone, 0, colour::kSkyBottom);
      skyline = skyline.moved(skyline.w - 100, 0);
    }
    canvas.fill({window.x, 819, window.w, window.bottom() - 819}, colour::kSkyBottom);
    return;
  }
  canvas.gradient(window, colour::kSkyTop, colour::kSkyBottom);
  draw_stars(canvas, 90, above_the_ground);
  constexpr Point kCentre{660, 2400};
  constexpr float kRadius = 1760;
  canvas.disc(kCentre, kRadius, colour::kEarth);
  for (const float width : {22.0F, 14.0F, 8.0F, 3.0F}) {
    canvas.ring(kCentre, kRadius, colour::kViolet.faded(0.13F), width);
  }
}

}  // namespace ui
