#pragma once

#include <optional>
#include <string>

#include "client/games/invaders/table/places.hpp"
#include "client/games/invaders/table/side_look.hpp"
#include "common/games/invaders/cards/card_set.hpp"

namespace ui {

// A card with its numbers as they are now, where those can differ from the printed ones.
struct CardFace {
  invaders::CardId id{};
  std::optional<invaders::Cost> cost;
  std::optional<int> power;
};

// The name of a card's picture: "'Kraken' Warmachine" has kraken-warmachine.svg.
std::string picture_name(const invaders::Card& card);
std::string picture_name(invaders::Strategy strategy);

// Picture, type, name and power.
void draw_small_card(Canvas& canvas, Rect rect, const invaders::CardSet& set, const CardFace& face);
// Costs and text too, or the gist of a text that does not fit.
void draw_hand_card(Canvas& canvas, Rect rect, const invaders::CardSet& set, const CardFace& face);
// For a crowded hand: costs, name and power all stand along the left edge.
void draw_tucked_card(Canvas& canvas, Rect rect, const invaders::CardSet& set,
                      const CardFace& face);
// Everything.
void draw_large_card(Canvas& canvas, Rect rect, const invaders::CardSet& set, const CardFace& face);
void draw_strategy_card(Canvas& canvas, Rect rect, const invaders::CardSet& set,
                        invaders::Strategy strategy, bool used);
void draw_card_back(Canvas& canvas, Rect rect, invaders::Side side);

// What a card's words mean, on a sheet that hangs from the top of `room`.
void draw_terms(Canvas& canvas, Rect room, const invaders::CardSet& set, invaders::CardId id);

}  // namespace ui
