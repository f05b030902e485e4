#pragma once

#include <optional>
#include <string>

#include "client/games/invaders/table/card_frame.hpp"
#include "client/games/invaders/table/places.hpp"

namespace ui {

// A card with its numbers as they are now, where those can differ from the printed ones.
struct CardFace {
  invaders::CardId id{};
  std::optional<invaders::Cost> cost;
  std::optional<int> power;
};

// What a face has told of a card's keywords.
struct ShownKeywords {
  std::string text;
  bool has_more_mark = false;
};

constexpr bool is_compact_size(Rect card) {
  return card.w < kSlotCardSize.x || card.h < kSlotCardSize.y;
}

// The foot of a small card's picture, on which a caller may put counts and tokens.
Rect caption_place(Canvas& canvas, Rect rect, const invaders::CardSet& set, const CardFace& face);
void draw_picture_caption(Canvas& canvas, Rect card, std::string_view text);

// Its types, its rules and its price, where there is no room for a large card.
std::string card_in_words(const invaders::CardSet& set, const CardFace& face);
std::string strategy_in_words(const invaders::CardSet& set, invaders::Strategy strategy, bool used);

// For less room than the next two need, and each falls back on it. It has a cost if one is given.
ShownKeywords draw_compact_card(Canvas& canvas, Rect rect, const invaders::CardSet& set,
                                const CardFace& face);
// All but the costs, with a summary of a text that does not fit.
ShownKeywords draw_small_card(Canvas& canvas, Rect rect, const invaders::CardSet& set,
                              const CardFace& face);
// Costs too.
ShownKeywords draw_hand_card(Canvas& canvas, Rect rect, const invaders::CardSet& set,
                             const CardFace& face);
// For a crowded hand: costs, name and power all stand along the left edge.
ShownKeywords draw_tucked_card(Canvas& canvas, Rect rect, const invaders::CardSet& set,
                               const CardFace& face);
// A line of a list, for a compact stage.
inline constexpr float kCardRowHeight = 62;  // with the gap under it
void draw_card_row(Canvas& canvas, Rect row, const invaders::CardSet& set, invaders::CardId id);
// Everything.
void draw_large_card(Canvas& canvas, Rect rect, const invaders::CardSet& set, const CardFace& face);
// At the size of a hand's card, it may leave its text for a closer look.
void draw_strategy_card(Canvas& canvas, Rect rect, const invaders::CardSet& set,
                        invaders::Strategy strategy, bool used);
void draw_card_back(Canvas& canvas, Rect rect, invaders::Side side);

// What a card's words mean, on a sheet that hangs from the top of `room`. Returns the sheet.
Rect draw_terms(Canvas& canvas, Rect room, const invaders::CardSet& set, invaders::CardId id);

}  // namespace ui
