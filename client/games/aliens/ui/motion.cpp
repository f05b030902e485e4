// What a clip shows besides the figures: trails, shots, flashes and cards.

#include "client/games/aliens/ui/frame.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;

void draw_shot(Frame& frame, Square from, Square to) {
  const Point start = frame.rect_of(from).centre();
  const Point end = frame.rect_of(to).centre();
  frame.canvas.line(std::array{start, end}, colour::kLit.faded(0.35F), 2);
  frame.canvas.line(std::array{between(start, end, frame.progress * 0.8F),
                               between(start, end, frame.progress * 0.8F + 0.2F)},
                    colour::kLit, 5);
}

void draw_flash(Frame& frame, Square square, Colour colour) {
  const Rect rect = frame.rect_of(square);
  frame.canvas.ring(rect.centre(), rect.w * (0.5F + frame.progress),
                    colour.faded(1 - frame.progress), 5);
}

void draw_trail(Frame& frame) {
  std::vector<Point> points;
  points.reserve(frame.clip->path.size());
  for (const Square square : frame.clip->path) points.push_back(frame.rect_of(square).centre());
  frame.canvas.line(points, colour::kHive.faded(0.6F), 3);
}

// In the corner of the map that is furthest from the squad.
Rect card_place(const Frame& frame) {
  const Rect room = place::kMap.inset(14);
  float east = 0;
  for (const CharacterId id : frame.position.on_board()) {
    east += frame.rect_of(frame.field[id].square).centre().x - room.centre().x;
  }
  return {east > 0 ? room.x : room.right() - 250, room.y, 250, 210};
}

}  // namespace

void draw_motion(Frame& frame) {
  if (frame.clip == nullptr) return;
  const Event& event = frame.clip->happened;
  const Field& field = frame.field;
  using enum Happened;
  switch (event.kind) {
    case EnemyStepped: draw_trail(frame); break;
    case Fired: draw_shot(frame, field[event.character].square, event.square); break;
    case SentryFired:
      if (event.index >= field.sentries.size()) return;
      draw_shot(frame, field.sentries[event.index].square, event.square);
      break;
    case Wounded:
    case Slain: draw_flash(frame, event.square, colour::kLit); break;
    case EnemyArrived:
    case Spotted:
    case Grew:
    case TunnelOpened:
    case DoorBroken:
    case VentBroken: draw_flash(frame, event.square, colour::kHive); break;
    case KnockedDown:
    case Killed:
    case Captured:
    case Facehugged: draw_flash(frame, event.square, colour::kHarm); break;
    case Activated:
    case QuarryFound:
    case PropUsed:
    case DoorSealed:
    case VentSealed:
    case StoodUp:
    case Stunned:
    case Exited: draw_flash(frame, event.square, colour::kGood); break;
    case Played:
    case Revealed:
    case HazardFired:
      draw_large_card(frame.canvas, card_place(frame), frame.content[event.card]);
      break;
    case TrackerDrawn:
      draw_large_card(frame.canvas, card_place(frame), frame.content[event.tracker]);
      break;
    default: break;
  }
}

}  // namespace ui::aliens_table
