#pragma once

#include <optional>
#include <string>

#include "client/desktop/widgets/canvas.hpp"
#include "common/invaders/cards/card_set.hpp"

namespace desktop {

inline constexpr Point kSlotCardSize{94, 130};
inline constexpr Point kHandCardSize{148, 216};
inline constexpr float kCardRounding = 8;

constexpr Colour colour_of(invaders::Side side) {
  return side == invaders::Side::Invader ? colour::kInvader : colour::kMankind;
}

// A card with its numbers as they are now, where those can differ from the printed ones.
struct CardFace {
  invaders::CardId id{};
  std::optional<invaders::Cost> cost;
  std::optional<int> power;
};

// Where the power goes: in a crowded hand, only the left edge of a card shows.
enum class Corner : std::uint8_t { Left, Right };

// The name of a card's picture: "'Kraken' Warmachine" has kraken-warmachine.svg.
std::string picture_name(const invaders::Card& card);

// Picture, name and power.
void draw_small_card(Canvas& canvas, Rect rect, const invaders::CardSet& set, const CardFace& face);
// Costs, type and as much text as fits, too.
void draw_hand_card(Canvas& canvas, Rect rect, const invaders::CardSet& set, const CardFace& face,
                    Corner corner);
// Everything.
void draw_large_card(Canvas& canvas, Rect rect, const invaders::CardSet& set, const CardFace& face);
void draw_card_back(Canvas& canvas, Rect rect, invaders::Side side);

}  // namespace desktop
