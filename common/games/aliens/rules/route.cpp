#include "common/games/aliens/rules/route.hpp"

namespace aliens {
namespace {

std::optional<Square> best_step(const Map& map, Square from, Square target,
                                const Distances& to_target) {
  const auto crow_flight = [&](Square square) {
    const int dx = x_of(target) - x_of(square);
    const int dy = y_of(target) - y_of(square);
    return dx * dx + dy * dy;
  };
  const Directions shortest = map.steps(from).where(
      [&](Direction way) { return to_target[beside(from, way)] + 1 == to_target[from]; });
  if (shortest.empty()) return std::nullopt;
  return beside(from, std::ranges::min(shortest, {}, [&](Direction way) {
                  return crow_flight(beside(from, way));
                }));
}

}  // namespace

std::optional<CharacterId> prey_of(const Position& position, Square from) {
  if (position.distance_to_squad(from) == kUnreachable) return std::nullopt;
  const Distances& distances = position.map().distances(from);
  return position.least(position.on_board(), [&](Square square) { return distances[square]; });
}

std::optional<Square> next_square(const Position& position, Square from, Square target) {
  const Map& map = position.map();
  Squares taken = position.occupied();
  taken.remove(from);
  const std::optional<Square> free = best_step(map, from, target, map.distances(target, {}, taken));
  return free ? free : best_step(map, from, target, map.distances(target));
}

}  // namespace aliens
