#pragma once

// Which actions a side may begin (I5.3), and when it gets the chance to respond.

#include <cstdint>
#include <optional>

#include "common/games/invaders/rules/position.hpp"
#include "common/games/invaders/rules/state.hpp"

namespace invaders {

// Why an action cannot be taken now.
enum class Obstacle : std::uint8_t {
  TooFewCards,   // I6.2
  DeckTooShort,  // I6.2
  NoRoom,        // I6.4, I6.7
  WrongMoment,   // a response with nothing that it answers, or anything else in a window
  AlreadyUsed,   // I7.1, I9.1, I10.1
  Turned,        // I8.6
  NoTokens,
  NowhereToMove,    // I7.4
  AttackCalledOff,  // I9.5
};

// What a side has to pay with. Both counts are public (I2.3).
struct Means {
  int spare_cards = 0;
  int deck = 0;
  bool discount = false;  // I10.2
};

Means means_to_play(const State& state, Side side);

// Every action of the side being asked, open to it or not: the cards in its hand, its cards in
// play that have abilities, its strategies and the plot action.
Options all_actions(const Position& position, const State& state);
// Appends those of them that have no obstacle.
void offer_open_actions(const Position& position, const State& state, Options& options);

std::optional<Obstacle> obstacle_to(const Position& position, const State& state, Option action);
std::optional<Obstacle> obstacle_to(const Position& position, const State& state,
                                    const Piece& piece, const Ability& ability);

// Whether a side might hold a card that it could play in this window, going by public facts
// alone. Were the real hand to decide whether a window opens, the window would give it away.
bool might_respond(const Position& position, Ask window, Means means);

}  // namespace invaders
