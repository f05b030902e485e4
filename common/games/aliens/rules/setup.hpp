#pragma once

#include <cstdint>
#include <optional>

#include "common/game/seat.hpp"
#include "common/games/aliens/content/terms.hpp"

namespace aliens {

using game::Seat;
using Seats = base::IdSet<Seat>;
template <class T>
using PerSeat = base::EnumArray<Seat, T, kMaxPlayers>;

// What a table agrees on before play.
struct Setup {
  std::uint8_t players = 1;
  std::optional<MissionId> mission = MissionId{1};  // none: the campaign

  bool is_campaign() const { return !mission; }
  Seats seats() const { return Seats::first(players); }
  // A5.8
  Seat left_of(Seat seat, int places = 1) const {
    return static_cast<Seat>((std::to_underlying(seat) + places) % players);
  }

  friend bool operator==(const Setup&, const Setup&) = default;
};

}  // namespace aliens
