#pragma once

// Where everything on the table lies, so that what is drawn and what flies to it agree.

#include <array>
#include <cstddef>

#include "client/ui/widgets/geometry.hpp"
#include "common/games/invaders/rules/view.hpp"

namespace ui {

inline constexpr Point kSlotCardSize{94, 130};
inline constexpr Point kHandCardSize{152, 222};
inline constexpr Point kLargeCardSize{240, 372};

namespace layout {

inline constexpr Rect kFarBar{20, 14, 1280, 62};
inline constexpr Rect kBanner{518, 19, 776, 52};  // over the far strategies, which take no clicks
inline constexpr Rect kTracks{20, 88, 1280, 32};
inline constexpr Rect kHeroes{940, 88, 356, 32};
inline constexpr Rect kZoneRow{20, 130, 1280, 384};
inline constexpr Rect kPrompt{20, 522, 1280, 56};
inline constexpr Rect kPending{20, 588, 104, 230};
inline constexpr Rect kHand{132, 596, 984, 222};
inline constexpr Rect kForecast{1126, 588, 174, 98};
inline constexpr Rect kButtons{1126, 694, 174, 124};
inline constexpr Rect kNearBar{20, 826, 1280, 62};
inline constexpr Rect kInspector{1330, 28, kLargeCardSize.x, kLargeCardSize.y};
inline constexpr Rect kSheet{20, 88, 1280, 728};  // a pile or the rules, laid over the table

}  // namespace layout

struct BarPlaces {
  Rect whole;
  Rect player;
  Rect hand;
  Rect deck;
  Rect discards;
  Rect strategies;
};

// As seen from one side's end of the table.
struct Places {
  invaders::Side near{};

  BarPlaces bar(invaders::Side side) const;
  static Rect zone(invaders::Zone zone);
  static Rect front(invaders::Zone zone);
  Rect slot(invaders::Side side, invaders::Zone zone, int index) const;
  Rect piece(const invaders::Board& board, const invaders::Piece& piece) const;
  static Rect plot_step(float step);
  static Rect pending();
};

// Cards side by side on a shallow arc. More cards are drawn narrower, and at last overlap.
class Fan {
 public:
  explicit Fan(std::size_t count);

  bool is_crowded() const { return step_ < width_; }
  Rect card(std::size_t index) const;
  Rect handle(std::size_t index) const;  // the part that the next card leaves uncovered

 private:
  std::size_t count_;
  float width_;
  float step_;
};

}  // namespace ui
