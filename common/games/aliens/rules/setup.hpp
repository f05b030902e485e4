#pragma once

#include <cstdint>
#include <optional>

#include "common/game/seat.hpp"
#include "common/games/aliens/content/mission.hpp"

namespace aliens {

using game::Seat;
using Seats = base::IdSet<Seat>;
template <class T>
using PerSeat = base::EnumArray<Seat, T, kMaxPlayers>;

// What a table agrees on before play.
struct Setup {
  std::uint8_t players = 1;
  std::optional<MissionId> mission = MissionId{1};  // none: the campaign
  bool asks_ties = false;  // A12.1: of the leader, wherever the choice changes something
  bool is_gentle = false;  // the mission is as in the campaign

  bool is_campaign() const { return !mission; }
  // Those that are meant for a number of players make up for a squad that is fresh.
  bool has(const TimedEvent& event) const {
    return event.players.empty() || (mission && !is_gentle && event.players.contains(players));
  }
  Seats seats() const { return Seats::first(players); }
  // A5.8
  Seat left_of(Seat seat, int places = 1) const {
    return static_cast<Seat>((std::to_underlying(seat) + places) % players);
  }

  friend bool operator==(const Setup&, const Setup&) = default;
};

}  // namespace aliens
