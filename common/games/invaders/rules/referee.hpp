#pragma once

#include "common/game/game.hpp"
#include "common/games/invaders/rules/event.hpp"
#include "common/games/invaders/rules/position.hpp"
#include "common/games/invaders/rules/state.hpp"

namespace invaders {

// The small changes that every rule is made of, each reported as an event. A referee lasts for
// one call of start() or apply().
struct Referee {
  const CardSet& set;
  State& state;
  game::Random& random;
  game::EventSink<Event> events;
  // Kept up to date by enter(), leave() and move().
  mutable Position current{.set = set, .board = state.board};
  // Something that section 4 looks at has changed since the last judge().
  mutable bool may_be_won = false;

  Board& board() const { return state.board; }
  const Position& position() const { return current; }

  void report(const SeenEvent& event) const {
    if (events.is_heard()) events({.open = event});
  }
  void report(SeenEvent::Kind kind, const Piece& piece, int amount = 0, int total = 0) const;

  void ask(Side side, Prompt prompt) const { board().asking = Ask{side, prompt}; }
  void end(Ending ending) const;  // the first ending stands
  void judge() const;             // ends the game if the board says that it is over

  // Frames run last pushed, first.
  void push(const Frame& frame) const;
  void push_taking(Taking::Kind kind, Side by, Whose who, int amount) const;
  void push_script(const Source& source, ScriptId script, const Aim& aim) const;
  void trigger(const Piece& piece, ScriptId script) const;

  // The deck must have a card.
  void draw(Side side) const;
  CardId drain(Side side) const;
  void discard(Side side, CardId card) const;
  void recycle(Side side, int amount) const;
  int shuffle_hand_in(Side side) const;

  void enter(CardId card, Zone zone) const;
  void leave(PieceId id, SeenEvent::Kind how) const;  // Destroyed or Sacrificed
  void move(Piece& piece, Zone to) const;
  void add_power(Piece& piece, int amount) const;
  void add_tokens(Piece& piece, int amount) const;

  void add_zone_power(Zone zone, int amount) const;
  void add_ops_tokens(int amount) const;
  void move_plot(int amount) const;
};

}  // namespace invaders
