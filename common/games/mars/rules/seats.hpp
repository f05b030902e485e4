#pragma once

#include "common/game/seat.hpp"
#include "common/games/mars/rules/field.hpp"

namespace mars {

// The Martians have the first seat, or the first two.
constexpr std::size_t seats_of(const Setup& setup, Side side) { return setup.teams[side] ? 2 : 1; }
constexpr std::size_t seat_count(const Setup& setup) {
  return seats_of(setup, Side::Martians) + seats_of(setup, Side::Humans);
}
constexpr Player player_at(const Setup& setup, game::Seat seat) {
  const std::size_t index = std::to_underlying(seat);
  const std::size_t martians = seats_of(setup, Side::Martians);
  if (index < martians) return {Side::Martians, static_cast<Partner>(index)};
  return {Side::Humans, static_cast<Partner>(index - martians)};
}
constexpr game::Seat seat_of(const Setup& setup, Player player) {
  const std::size_t before = player.side == Side::Humans ? seats_of(setup, Side::Martians) : 0;
  return static_cast<game::Seat>(before + std::to_underlying(player.partner));
}

}  // namespace mars
