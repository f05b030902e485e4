#include <cmath>

#include "client/games/aliens/ui/frame.hpp"
#include "common/games/aliens/text/card_text.hpp"
#include "common/games/aliens/text/names.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;

constexpr int kNear = 12;  // steps, which is two moves

// What lies round the middle of the squad, under a ring that goes out.
void draw_scope(Frame& frame, Rect rect) {
  constexpr std::chrono::milliseconds kPulse{1400};
  constexpr float kReach = 16;  // squares
  Canvas& canvas = frame.canvas;
  const Point centre = rect.centre();
  const float radius = rect.w / 2 + 2;
  const auto since = frame.chrome.context.now.time_since_epoch() % kPulse;
  const float pulse = frame.chrome.context.settings.reduce_motion
                          ? 0.5F
                          : std::chrono::duration<float>(since) / kPulse;
  canvas.disc(centre, radius, Colour{0x06200f});
  canvas.ring(centre, radius, colour::kGood.faded(0.6F));
  canvas.ring(centre, radius * pulse, colour::kGood.faded(1 - pulse), 1.6F);

  const Characters squad = frame.position.on_board();
  Point middle;
  for (const CharacterId id : squad) {
    middle.x += times(x_of(frame.field[id].square)) / times(squad.count());
    middle.y += times(y_of(frame.field[id].square)) / times(squad.count());
  }
  for (const EnemyId id : squad.empty() ? Enemies() : frame.field.present) {
    const Square square = frame.field[id].square;
    const Point away{(times(x_of(square)) - middle.x) / kReach,
                     (times(y_of(square)) - middle.y) / kReach};
    if (std::hypot(away.x, away.y) > 0.92F) continue;
    canvas.disc({centre.x + radius * away.x, centre.y + radius * away.y}, 2,
                Colour{0xc9ffd6}.faded(1 - pulse / 2));
  }
}

}  // namespace

// A swarm counts as all its aliens, and a blip as one.
int enemies_near(const Position& position) {
  int count = 0;
  for (const EnemyId id : position.field.present) {
    const Enemy enemy = position.field[id];
    if (enemy.breed != Breed::MissionBlip && position.distance_to_squad(enemy.square) <= kNear)
      count += 1 + enemy.tokens;
  }
  return count;
}

void draw_tracker(Frame& frame) {
  Canvas& canvas = frame.canvas;
  const Tracker& tracker = frame.field.tracker;
  panel(canvas, place::kTracker);
  frame.chrome.explain(
      place::kTracker,
      {tr("Motion tracker"),
       tr("At the end of each alien phase its cards bring new blips. The back of the next one "
          "shows "
          "how bad it is likely to be.") +
           (tracker.last ? "\n\n" + tr("The last card: {}", frame.content[*tracker.last].name) +
                               "\n" + tracker_text(frame.content[*tracker.last])
                         : ""),
       colour::kHive});
  Rect area = place::kTracker.inset(8, 5);
  draw_scope(frame, area.cut_left(area.h, 8));

  const int near = enemies_near(frame.position);
  const Rect head = area.cut_top(21);
  const std::string warning = near == 0 ? tr("Nothing is close") : tr("Closing in: {}", near);
  canvas.text(head, warning, {Font::Name, near == 0 ? colour::kText : colour::kHarm});
  canvas.landmark(head, "tracker", warning);
  std::string deck = tr_n("{0} card", "{0} cards", tracker.size());
  if (tracker.next) deck += " · " + tr("next: level {}", std::to_underlying(*tracker.next) + 1);
  canvas.text(area, deck, {Font::Tiny, colour::kSoft});
}

}  // namespace ui::aliens_table
