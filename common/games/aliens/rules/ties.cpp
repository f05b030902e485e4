#include "common/games/aliens/rules/ties.hpp"

#include <algorithm>

#include "common/games/aliens/rules/route.hpp"

namespace aliens {
namespace {

bool are_all_alike(const auto& items, const auto& looks) {
  return std::ranges::all_of(
      items, [&](const auto& each) { return looks(each) == looks(*std::ranges::begin(items)); });
}

Characters nearest_characters(const Position& position, Square from) {
  const int least = position.distance_to_squad(from);
  return position.on_board().where([&](CharacterId id) {
    return std::cmp_equal(position.map().distances(from)[position.field[id].square], least);
  });
}

// If no barricade or sentry gun stops it.
Square end_of_move(const Position& position, Square square, CharacterId prey) {
  for (int left = position.flow.speed; left > 0 && position.characters_beside(square).empty();
       --left) {
    const std::optional<Square> next = next_square(position, square, position.field[prey].square);
    if (!next || position.occupied().contains(*next)) break;
    square = *next;
  }
  return square;
}

}  // namespace

Enemies tied_to_go_next(const Position& position) {
  const Field& field = position.field;
  const Enemies waiting = position.flow.waiting & field.present;
  if (!field.setup.asks_ties || waiting.empty()) return {};
  const auto distance = [&](EnemyId id) { return position.distance_to_squad(field[id].square); };
  const int least = distance(position.nearest_to_squad(waiting));
  if (least > position.flow.speed + 1) return {};
  const Enemies tied = waiting.where([&](EnemyId id) { return distance(id) == least; });
  const auto looks = [&](EnemyId id) {
    return std::tuple(field[id].breed, field[id].tokens,
                      nearest_characters(position, field[id].square));
  };
  return are_all_alike(tied, looks) ? Enemies() : tied;
}

Characters tied_as_prey(const Position& position, EnemyId enemy) {
  if (!position.field.setup.asks_ties) return {};
  const Square from = position.field[enemy].square;
  const Characters tied = nearest_characters(position, from);
  const auto end = [&](CharacterId prey) { return end_of_move(position, from, prey); };
  return are_all_alike(tied, end) ? Characters() : tied;
}

std::vector<Square> tied_for_arrival(const Position& position, Effect arrivals) {
  const Field& field = position.field;
  if (!field.setup.asks_ties || arrivals.amount == 0 || position.on_board().empty()) return {};
  const Distances distances = position.map().distances(
      field[entrance_of(position, arrivals.origin)].square, field.barricaded);
  const auto distance = [&](Square square) { return distances[square]; };
  const Squares taken = position.occupied();
  std::vector<Square> free;
  std::ranges::copy_if(position.map().floor(), std::back_inserter(free), [&](Square square) {
    return !taken.contains(square) && distance(square) != kUnreachable;
  });
  std::ranges::sort(free, {}, [&](Square square) { return std::pair(distance(square), square); });
  if (free.size() <= arrivals.amount) return {};
  const auto last = distance(free[arrivals.amount - 1U]);
  if (distance(free[arrivals.amount]) != last) return {};

  std::erase_if(free, [&](Square square) { return distance(square) != last; });
  const auto looks = [&](Square square) {
    const bool is_seen = std::ranges::any_of(position.on_board(), [&](CharacterId id) {
      return position.sees(field[id].square, square);
    });
    return std::pair(is_seen, position.distance_to_squad(square));
  };
  return are_all_alike(free, looks) ? std::vector<Square>() : free;
}

EntranceId entrance_of(const Position& position, Origin origin) {
  const std::size_t points = position.mission().spawn_points.size();
  if (origin != Origin::Tunnel) return static_cast<EntranceId>(std::to_underlying(origin) % points);
  const std::size_t all = position.field.entrances.size();
  return static_cast<EntranceId>(all > points ? all - 1 : 0);
}

}  // namespace aliens
