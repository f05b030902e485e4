#pragma once

#include "client/club/printable.hpp"
#include "client/core/server_state.hpp"

namespace client {

// One of a member's seats, as the club lists it.
struct OwnGame {
  // Nothing: this version cannot make sense of it.
  static std::optional<OwnGame> from(const club::Agenda::Game& in, base::Time now);

  bool is_an_open_challenge() const {
    return reservation && !reservation->tournament && roster.stage == wire::Stage::Gathering;
  }
  bool is_open_somewhere() const { return roster.at(seat).holder == Roster::Holder::Person; }
  std::vector<Roster::Seat> other_seats() const;  // that somebody has
  std::string others() const;                     // their names
  std::string headline() const;
  std::string state_text(base::Time now) const;  // whose turn it is, and the time left

  wire::TableCode code;
  std::optional<wire::TableCode> watch_code;
  game::Seat seat{};
  std::string game;
  wire::TableSettings settings;
  Roster roster;
  std::optional<Reservation> reservation;
  bool is_your_turn = false;
  bool is_challenged = false;
  std::optional<base::Time> deadline;  // of whoever is waited for
  std::optional<game::Outcome> outcome;
};

}  // namespace client
