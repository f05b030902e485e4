#pragma once

#include <optional>
#include <vector>

#include "common/base/time.hpp"
#include "common/game/seat.hpp"
#include "common/match/ruleset.hpp"
#include "common/wire/protocol.hpp"
#include "proto/store.pb.h"

namespace server {

// What each seat wants done for it in a response window, and when the server will pass for it.
class StandingOrders {
 public:
  using Turn = std::optional<game::TurnNumber>;  // none once the match is over

  explicit StandingOrders(std::size_t seats) : seats_(seats) {}

  wire::Order of(game::Seat seat, Turn turn) const;
  void set(game::Seat seat, wire::Order order, Turn turn);
  bool would_pass(game::Seat seat, const match::Choice& choice, Turn turn) const;

  std::optional<base::Time> passes_at(game::Seat seat) const { return at(seat).passes_at; }
  void pass_at(game::Seat seat, base::Time time) { at(seat).passes_at = time; }
  void cancel_pass(game::Seat seat) { at(seat).passes_at.reset(); }
  void forget_this_turn(game::Seat seat) { at(seat) = {.order = at(seat).order}; }

  void save(game::Seat seat, pb::SavedMatch::Seat& out) const;
  void restore(game::Seat seat, const pb::SavedMatch::Seat& in);

 private:
  struct Orders {
    wire::Order order = wire::Order::AskIfAble;
    Turn passing_in;
    std::optional<base::Time> passes_at;
  };

  Orders& at(game::Seat seat) { return seats_.at(std::to_underlying(seat)); }
  const Orders& at(game::Seat seat) const { return seats_.at(std::to_underlying(seat)); }

  std::vector<Orders> seats_;
};

}  // namespace server
