#pragma once

// Where everything on the table lies, so that what is drawn and what flies to it agree.

#include <cstddef>
#include <ranges>

#include "client/ui/widgets/stage.hpp"
#include "common/games/invaders/rules/view.hpp"

namespace ui {

inline constexpr Point kSlotCardSize{100, 160};
inline constexpr Point kHandCardSize{156, 232};
inline constexpr Point kLargeCardSize{240, 420};
inline constexpr Point kStackSize{40, 56};

struct BarPlaces {
  Rect player;  // on a compact stage it has the counts too, and the other places lie on it
  Rect deck;
  Rect discards;
  Rect hand;
  Rect middle;
  Rect strategies;
};

// The Invader's columns are in orbit for every viewer. The viewer's own bar and hand are at the
// foot.
struct Places {
  // The table spreads out to fill a window that is wider or taller than the stage.
  static Places full(Rect window, invaders::Side near_side);
  // Both sides share a bar at the top, and the sidebar is a sheet that is opened.
  static Places compact(Rect stage, invaders::Side near_side);

  const BarPlaces& bar(invaders::Side side) const { return side == near ? near_bar : far_bar; }
  Rect zone(invaders::Zone zone) const;
  Rect front(invaders::Zone zone) const;
  // A column is centred, so a place in it depends on how many places it shows.
  Rect slot(invaders::Side side, invaders::Zone zone, int index, int count) const;
  Rect piece(const invaders::Board& board, const invaders::Piece& piece) const;
  Point plot_step(float step) const;
  float horizon_at(float x) const;

  invaders::Side near{};
  bool is_compact = false;
  Point slot_size = kSlotCardSize;
  Point front_size;
  Rect table;  // all but the sidebar
  Rect sidebar;
  Rect ways;            // in the sidebar
  Rect sidebar_button;  // on a compact stage
  BarPlaces far_bar;
  BarPlaces near_bar;
  Rect orbit;
  Rect heroes;
  Rect plot_action;
  Rect banner;  // over the orbit, which the sidebar repeats, and the far strategies
  Rect zones;
  Rect prompt;
  Rect pending;
  Rect hand;
  Rect forecast;
  Rect buttons;  // a replay's, or a spectator's
  Rect confirm;
  Rect end_turn;  // apart, so that a late click on Confirm or Pass cannot do it
  Rect chance;
  Point spotlight;  // where a card is held up to be read
  Rect sheet;       // a pile or the rules, laid over the table
};

// Cards side by side on a shallow arc. More cards are drawn narrower, and at last overlap. On a
// compact stage they lie in a row, and more than fit are shown a page at a time.
class Fan {
 public:
  Fan(const Places& places, std::size_t count, std::size_t page = 0);

  std::ranges::iota_view<std::size_t, std::size_t> shown() const {
    return std::views::iota(first_, first_ + count_);
  }
  std::size_t pages() const { return pages_; }
  Rect page_button() const { return page_button_; }

  bool is_crowded() const { return step_ < width_; }
  Rect card(std::size_t index) const;
  float tilt(std::size_t index) const;   // in radians
  Rect handle(std::size_t index) const;  // the part that the next card leaves uncovered

 private:
  float across(std::size_t index) const;  // from -1 to 1

  Rect room_;
  bool is_flat_;
  std::size_t count_;  // on this page
  std::size_t first_ = 0;
  std::size_t pages_ = 1;
  Rect page_button_;
  float width_ = 0;
  float step_ = 0;
};

}  // namespace ui
