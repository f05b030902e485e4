#include <algorithm>

#include <fmt/format.h>

#include "client/games/mars/ui/frame.hpp"

namespace ui::mars_table {
namespace {

using namespace mars;
using enum SeenEvent::Kind;

constexpr Colour kRay{0x8dff6a};

Point centre_of(const Frame& frame, FigureId figure) {
  const Position& position = frame.position;
  return (position.is_on_board(figure) ? token_of(position, figure)
                                       : rect_of(position.square_of(figure)))
      .centre();
}

// It stays while the dice are rolled.
void draw_attack(Frame& frame, const SeenEvent& attack, float progress) {
  Canvas& canvas = frame.canvas;
  for (const Square square : attack.squares) {
    canvas.fill(rect_of(square), colour::kHero.faded(0.25F + 0.45F * (1 - progress)));
  }
  if (attack.kind != Shot && attack.kind != Attacked) return;
  const Point from = centre_of(frame, attack.figure);
  const Point to = centre_of(frame, attack.target);
  canvas.ring(to, 38, colour::kHarm, 3);
  if (attack.kind != Shot) return;
  const Colour colour = attack.side == Side::Martians ? kRay : colour::kLit;
  const std::array beam{from, between(from, to, std::min(1.0F, 1.6F * progress))};
  canvas.line(beam, colour.faded(0.3F), 10);
  canvas.line(beam, colour, 3);
}

// A word or a sign that rises from a figure.
std::optional<std::pair<std::string, Colour>> cry_of(const SeenEvent& event) {
  switch (event.kind) {
    // Translators: these rise from a figure on the board. Be brief.
    case Unharmed: return {{tr("Unharmed"), colour::kSoft}};
    case Killed: return {{tr("Killed"), colour::kHarm}};
    case Rattled: return {{tr("Rattled"), colour::kHarm}};
    case Frozen: return {{tr("Frozen"), colour::kHint}};
    case Saved:
    case ExtraAction:
    case SkillUsed:
    case UplinkMade: return {{fmt::format("{} −1", icon::kHero), colour::kHero}};
    case PointGained: return {{fmt::format("{} +1", icon::kHero), colour::kHero}};
    default: return std::nullopt;
  }
}

}  // namespace

void draw_motion(Frame& frame) {
  if (frame.clip == nullptr) return;
  Canvas& canvas = frame.canvas;
  const SeenEvent& event = frame.clip->happened;
  const std::vector<SeenEvent>& attack = frame.clip->attack;
  if (!attack.empty())
    draw_attack(frame, attack.front(), attack.front() == event ? frame.progress : 1);
  if (event.kind == Covered || event.kind == Collapsed) draw_attack(frame, event, frame.progress);

  if (const auto cry = cry_of(event)) {
    const Point at = centre_of(frame, event.figure);
    badge(canvas,
          Rect::around({at.x, std::max(30.0F, at.y - 30 - 24 * frame.progress)},
                       canvas.width_of(cry->first, Font::Label) + 26, 28),
          cry->first, cry->second);
  }
  if (event.kind == Scored) {
    const Rect side = event.side == frame.near_side() ? place::kNearSide : place::kFarSide;
    canvas.glow(side, colour_of(event.side), 12);
    badge(canvas, {side.right() - 20, side.y + 10, 64, 32}, fmt::format("+{}", event.amount),
          colour_of(event.side), Font::Heading);
  }
  const bool shows_a_card = event.kind == EventDrawn || event.kind == Played ||
                            event.kind == Laid || event.kind == Triggered;
  if (shows_a_card && event.card) {
    const Rect card = Rect::around(place::kBoard.centre(), 280, 380);
    canvas.posed(card.centre(), {.scale = std::min(1.0F, 0.6F + 4 * frame.progress)},
                 [&] { draw_large_card(canvas, card, frame.content, {*event.card, event.side}); });
  }
}

}  // namespace ui::mars_table
