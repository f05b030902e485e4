#include "client/games/invaders/table/places.hpp"

#include <algorithm>
#include <cmath>

namespace ui {
namespace {

using namespace invaders;

constexpr float kCardGap = 6;
constexpr float kNarrowestCard = 116;
constexpr float kZoneGap = 8;
constexpr float kCompactGap = 4;
constexpr float kNarrowestCompactCard = 68;
constexpr Point kMostSpread{560, 300};

BarPlaces bar_in(Rect row) {
  BarPlaces bar{.player = row.cut_left(196, 6),
                .deck = row.cut_left(96, 6),
                .discards = row.cut_left(112, 6),
                .hand = row.cut_left(104, 6)};
  bar.strategies = row.cut_right(296, 8);
  bar.middle = row;
  return bar;
}

BarPlaces bar_on(Rect chip) {
  return {.player = chip,
          .deck = chip,
          .discards = Rect(chip).cut_right(chip.w / 2),
          .hand = chip,
          .strategies = chip};
}

}  // namespace

Places Places::full(Rect window, Side near_side) {
  const float wider = std::clamp(std::floor(window.w - kStage.w) - 2, 0.0F, kMostSpread.x);
  const float taller = std::clamp(std::floor(window.h - kStage.h) - 2, 0.0F, kMostSpread.y);
  const float air = taller / 10;
  Places places{.near = near_side, .front_size = {400, 90}};
  Rect area = kStage.inset(14 - wider / 2, 8 - taller / 2);
  places.sidebar = area.cut_right(272, 12);
  places.ways = places.sidebar.inset(14).cut_top(296);
  places.table = area;
  places.far_bar = bar_in(area.cut_top(72, 8 + air));
  places.near_bar = bar_in(area.cut_bottom(66, 6 + air));
  places.sheet = area.inset(-4);
  Rect hand_row = area.cut_bottom(kHandCardSize.y, 14 + air);
  places.prompt = area.cut_bottom(56, 4 + air);
  places.zones = area;
  places.spotlight = area.centre();

  places.orbit = places.far_bar.middle;
  places.banner = Rect(places.table).cut_top(64).cut_right(776).inset(0, 6);
  Rect middle = Rect::around(places.near_bar.middle.centre(), 444, places.near_bar.middle.h);
  if (near_side == Side::Invader) places.plot_action = middle.cut_right(140, 8).inset(0, 8);
  places.heroes = Rect::around(middle.centre(), 296, middle.h);

  places.pending = hand_row.cut_left(kHandCardSize.x, 12);
  Rect corner = hand_row.cut_right(174, 12);
  places.hand = hand_row;
  places.forecast = corner.cut_top(98, 10);
  places.buttons = corner;
  places.confirm = Rect(corner).cut_top(58);
  places.end_turn = corner.cut_bottom(58);
  places.chance = Rect(places.buttons).cut_top(76);
  return places;
}

Places Places::compact(Rect stage, Side near_side) {
  constexpr float kGap = kCompactGap;
  const float taller = stage.h - kLeastCompactStage.y;
  Rect area = stage.inset(kGap);
  Places places{.near = near_side,
                .is_compact = true,
                .table = area,
                .sidebar = area,
                .spotlight = area.centre(),
                .sheet = area};
  places.ways = area.inset(14, 10).cut_left(0.27F * area.w).cut_top(296);

  Rect bar = area.cut_top(kTouchTarget, 3);
  places.sidebar_button = bar.cut_right(kTouchTarget, kGap);
  const Rect strategies = bar.cut_right(5 * kTouchTarget, kGap);
  places.banner = bar;
  places.heroes = bar.cut_right(70, kGap);
  places.orbit = bar.cut_right(104, kGap);
  places.far_bar = bar_on(bar.cut_left(bar.column_width(2, kGap), kGap));
  places.near_bar = bar_on(bar);
  places.near_bar.strategies = strategies;

  const float hand_height = std::min(126 + 0.3F * taller, kHandCardSize.y);
  Rect foot = area.cut_bottom(kTouchTarget + kGap + hand_height, 3);
  Rect corner = foot.cut_right(140, kGap);
  places.confirm = places.plot_action = corner.cut_top(kTouchTarget, kGap);
  places.end_turn = places.buttons = corner.cut_bottom(kTouchTarget, kGap);
  places.forecast = places.chance = corner;
  places.prompt = foot.cut_top(kTouchTarget, kGap);
  places.pending = foot.cut_left(std::max(100.0F, 0.68F * hand_height), kGap);
  places.hand = foot;

  places.zones = area;
  const float zone_width = places.zone(Zone::Eurasia).w;
  places.front_size = {std::min(zone_width, 400.0F), 44};
  places.slot_size = {std::min(std::floor(zone_width / kSlotsPerColumn) - 2, kSlotCardSize.x),
                      std::min(std::floor((area.h - places.front_size.y) / 2), kSlotCardSize.y)};
  return places;
}

Rect Places::zone(Zone zone) const {
  const float step = (zones.w + kZoneGap) / kZones.size();
  return {zones.x + step * times(std::to_underlying(zone)), zones.y, step - kZoneGap, zones.h};
}

Rect Places::front(Zone zone) const { return Rect::around(this->zone(zone).centre(), front_size); }

Rect Places::slot(Side side, Zone zone, int index, int count) const {
  const Rect area = this->zone(zone).inset(0, is_compact ? 0 : 4);
  const float step =
      slot_size.x + std::clamp(area.w / kSlotsPerColumn - slot_size.x - 2, 2.0F, 12.0F);
  return {area.centre().x + step * (times(index) - times(count - 1) / 2) - slot_size.x / 2,
          side == Side::Invader ? area.y : area.bottom() - slot_size.y, slot_size.x, slot_size.y};
}

Rect Places::piece(const Board& board, const Piece& piece) const {
  const auto shares_the_column = [&](const Piece& each) {
    return each.side == piece.side && each.zone == piece.zone;
  };
  const auto older = std::ranges::count_if(board.pieces.begin(), &piece, shares_the_column);
  const auto all = std::ranges::count_if(board.pieces, shares_the_column);
  return slot(piece.side, piece.zone, static_cast<int>(older), static_cast<int>(all));
}

Point Places::plot_step(float step) const {
  if (is_compact) return orbit.centre();
  const float across = 2 * step / kPlotTop - 1;
  return {orbit.centre().x + across * std::min(orbit.w / 2 - 20, 300.0F),
          orbit.y + 21 + 28 * across * across};
}

float Places::horizon_at(float x) const {
  const float across = (x - zones.centre().x) / (zones.w / 2);
  return front(Zone::Eurasia).y + front_size.y * (0.6F * across * across - 0.49F);
}

Fan::Fan(const Places& places, std::size_t count, std::size_t page)
    : room_(places.hand), is_flat_(places.is_compact), count_(count) {
  if (!is_flat_) {
    width_ = std::clamp(room_.w / std::max(1.0F, times(count)) - kCardGap, kNarrowestCard,
                        kHandCardSize.x);
    step_ = std::min(width_ + kCardGap, (room_.w - width_) / std::max(1.0F, times(count) - 1));
    return;
  }
  const auto room_for = [&] {
    return static_cast<std::size_t>((room_.w + kCompactGap) /
                                    (kNarrowestCompactCard + kCompactGap));
  };
  std::size_t per_page = std::max<std::size_t>(count, 1);
  if (count > room_for()) {
    page_button_ = room_.cut_right(kTouchTarget, kCompactGap);
    pages_ = (count + room_for() - 1) / room_for();
    per_page = (count + pages_ - 1) / pages_;
    first_ = std::min(count, per_page * (page % pages_));
    count_ = std::min(per_page, count - first_);
  }
  width_ = std::min(room_.column_width(per_page, kCompactGap), kHandCardSize.x);
  step_ = width_ + kCompactGap;
}

float Fan::across(std::size_t index) const {
  return step_ * (times(index - first_) - (times(count_) - 1) / 2) / (room_.w / 2);
}

Rect Fan::card(std::size_t index) const {
  const float arc = is_flat_ ? 0 : 16 * across(index) * across(index) - 8;
  return {room_.centre().x + across(index) * room_.w / 2 - width_ / 2, room_.y + arc, width_,
          room_.h};
}

float Fan::tilt(std::size_t index) const { return is_flat_ ? 0 : 0.06F * across(index); }

Rect Fan::handle(std::size_t index) const {
  Rect rect = card(index);
  if (index + 1 < first_ + count_) rect.w = std::min(rect.w, step_);
  return rect;
}

}  // namespace ui
