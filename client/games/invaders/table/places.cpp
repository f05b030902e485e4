#include "client/games/invaders/table/places.hpp"

#include <algorithm>

namespace ui {
namespace {

using namespace invaders;

constexpr float kCardGap = 7;
constexpr float kNarrowestCard = 116;

Rect inside(Zone zone) { return Places::zone(zone).inset(11, 13); }

}  // namespace

BarPlaces Places::bar(Side side) const {
  const Rect whole = side == near ? layout::kNearBar : layout::kFarBar;
  Rect row = whole.inset(12, 9);
  return {.whole = whole,
          .player = row.cut_left(204, 4),
          .hand = row.cut_left(48, 10),
          .deck = row.cut_left(124, 14),
          .discards = row.cut_left(76, 14),
          .strategies = row.inset(0, 5)};
}

Rect Places::zone(Zone zone) {
  return {layout::kZoneRow.x + 432 * times(std::to_underlying(zone)), layout::kZoneRow.y, 416,
          layout::kZoneRow.h};
}

Rect Places::front(Zone zone) { return inside(zone).inset(0, kSlotCardSize.y + 11); }

Rect Places::slot(Side side, Zone zone, int index) const {
  const Rect area = inside(zone);
  return {area.x + (kSlotCardSize.x + 6) * times(index),
          side == near ? area.bottom() - kSlotCardSize.y : area.y, kSlotCardSize.x,
          kSlotCardSize.y};
}

Rect Places::piece(const Board& board, const Piece& piece) const {
  const auto older = std::ranges::count_if(board.pieces.begin(), &piece, [&](const Piece& each) {
    return each.side == piece.side && each.zone == piece.zone;
  });
  return slot(piece.side, piece.zone, static_cast<int>(older));
}

Rect Places::plot_step(float step) {
  return {layout::kTracks.x + 124 + 42 * step, layout::kTracks.y + 2, 38, layout::kTracks.h - 4};
}

Rect Places::pending() {
  return {layout::kPending.x, layout::kPending.y + 24, kSlotCardSize.x, kSlotCardSize.y};
}

Fan::Fan(std::size_t count)
    : count_(count),
      width_(std::clamp(layout::kHand.w / std::max(1.0F, times(count)) - kCardGap, kNarrowestCard,
                        kHandCardSize.x)),
      step_(std::min(width_ + kCardGap,
                     (layout::kHand.w - width_) / std::max(1.0F, times(count) - 1))) {}

Rect Fan::card(std::size_t index) const {
  const float from_middle = step_ * (times(index) - (times(count_) - 1) / 2);
  return {layout::kHand.centre().x + from_middle - width_ / 2,
          layout::kHand.y - 4 + from_middle * from_middle / 26'000, width_, kHandCardSize.y};
}

Rect Fan::handle(std::size_t index) const {
  Rect rect = card(index);
  if (index + 1 < count_) rect.w = std::min(rect.w, step_);
  return rect;
}

}  // namespace ui
