#pragma once

// What endurance cards are worth: in the deck, in a hand and in a slot.

#include "common/games/aliens/rules/position.hpp"

namespace aliens {

// Of exhausting so many. It rises as the deck runs down.
float price_of(const Position& position, int cards);
float gain_of_recycling(const Position& position, int cards);
float gain_of_drawing(const Position& position, Seat seat);
// Of a weapon or equipment, to that character as it is now equipped.
float worth_in_slot(const Position& position, CharacterId character, CardId card);
float worth_in_hand(const Position& position, CardId card);

}  // namespace aliens
