#pragma once

// Each type of card has its own outline, accent and icon, so that none rests on colour alone.

#include <string>
#include <vector>

#include "client/games/invaders/table/side_look.hpp"
#include "common/games/invaders/cards/card_set.hpp"

namespace ui {

// The name of a card's picture: "'Kraken' Warmachine" has kraken-warmachine.svg.
std::string picture_name(const invaders::Card& card);
std::string picture_name(invaders::Strategy strategy);
// Its deck's picture stands in for one that it lacks.
void draw_card_picture(Canvas& canvas, Rect rect, const invaders::Card& card, float rounding,
                       Colour tint = colour::kWhite);

std::vector<invaders::Tag> types_of(const invaders::Card& card);  // Hero aside
// The one whose look it has.
invaders::Tag main_type_of(const invaders::Card& card);
Colour accent_of(const invaders::Card& card);
std::string_view type_icon_of(const invaders::Card& card);

struct FrameParts {
  Rect picture;
  Rect name;  // on a band in the accent
  Rect body;
};

FrameParts draw_card_frame(Canvas& canvas, Rect rect, const invaders::Card& card,
                           float picture_height, float name_height);
// Each follows the card's own outline.
void draw_card_glow(Canvas& canvas, Rect rect, const invaders::Card& card, Colour colour);
void draw_card_veil(Canvas& canvas, Rect rect, const invaders::Card& card, float opacity);
// On a card's lower edge: its face leaves something out, which a closer look gives.
void draw_more_mark(Canvas& canvas, Point centre, Colour accent);

}  // namespace ui
