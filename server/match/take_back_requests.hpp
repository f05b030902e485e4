#pragma once

#include <optional>
#include <vector>

#include "common/game/seat.hpp"
#include "common/wire/protocol.hpp"
#include "server/match/refusal.hpp"

namespace server {

// Who has asked to take a move back, and whose consent is still awaited.
class TakeBackRequests {
 public:
  TakeBackRequests(std::size_t seats, wire::TakeBackId first) : times_asked_(seats), id_(first) {}

  std::optional<game::Seat> asker() const { return asker_; }
  wire::TakeBackId id() const { return id_; }
  std::uint32_t times_asked(game::Seat seat) const {
    return times_asked_.at(std::to_underlying(seat));
  }
  void set_times_asked(game::Seat seat, std::uint32_t times) {
    times_asked_.at(std::to_underlying(seat)) = times;
  }

  Handled may_ask(game::Seat seat) const;
  void ask(game::Seat seat, std::vector<game::Seat> awaited);
  Handled reply(game::Seat seat, wire::TakeBackId id, bool allow);
  // For a seat that a bot now plays, which always agrees and wants nothing back. Says whether that
  // changed the request.
  bool excuse(game::Seat seat);
  void drop() { asker_.reset(); }
  // The request would now undo more, so consent that is on its way no longer fits.
  void renumber();
  // Gives the asker and ends the request, once everyone has agreed.
  std::optional<game::Seat> take_agreed();

 private:
  std::vector<std::uint32_t> times_asked_;
  wire::TakeBackId id_;
  std::optional<game::Seat> asker_;
  std::vector<game::Seat> awaited_;
};

}  // namespace server
