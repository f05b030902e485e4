#include "common/games/aliens/map/map.hpp"

namespace aliens {

Map::Map(const Plan& plan) : plan_(plan) {
  plan_.ring();
  find_doors();
  walls_ = Walls(plan_);
  for (int y = 0; y < plan_.height; ++y) {
    for (int x = 0; x < plan_.width; ++x) {
      const Square square = square_at(x, y);
      if (plan_.ground[square] == Ground::Solid) continue;
      const Directions ways = kDirections.where([&](Direction way) { return leads(square, way); });
      ways_[square] = static_cast<std::uint8_t>(ways.bits());
      if (!is_floor(square)) continue;
      steps_[square] = static_cast<std::uint8_t>(
          ways.where([&](Direction way) { return is_floor(beside(square, way)); }).bits());
      place_in_floor_[square] = static_cast<std::uint16_t>(floor_.size());
      floor_.push_back(square);
    }
  }
}

void Map::find_doors() {
  const auto note = [&](Edge& edge, Square square, Direction way) {
    if (edge != Edge::Door) return;
    if (doors_.size() == kMaxDoors) {
      edge = Edge::Wall;
      return;
    }
    const Door door{.first = beside(square, way), .second = square};
    doors_at_[door.first].add(static_cast<DoorId>(doors_.size()));
    doors_at_[door.second].add(static_cast<DoorId>(doors_.size()));
    doors_.push_back(door);
  };
  for (int y = 0; y < plan_.height; ++y) {
    for (int x = 0; x < plan_.width; ++x) {
      const Square square = square_at(x, y);
      note(plan_.north[square], square, Direction::North);
      note(plan_.west[square], square, Direction::West);
    }
  }
}

bool Map::leads(Square from, Direction way) const {
  if (kOrthogonals.contains(way)) return plan_.edge(from, way) != Edge::Wall;
  const Direction across = kEastward[way] > 0 ? Direction::East : Direction::West;
  const Direction along = kSouthward[way] > 0 ? Direction::South : Direction::North;
  const auto is_open = [&](Direction first, Direction second) {
    return plan_.edge(from, first) == Edge::Open &&
           plan_.edge(beside(from, first), second) == Edge::Open;
  };
  return is_open(across, along) && is_open(along, across) &&
         (is_floor(beside(from, across)) || is_floor(beside(from, along)));
}

bool Map::are_adjacent(Square one, Square other, Doors barricaded) const {
  if (range(one, other) != 1 || doors_between(one, other).meets(barricaded)) return false;
  return std::ranges::any_of(Directions::of_bits(ways_[one]),
                             [&](Direction way) { return beside(one, way) == other; });
}

Distances Map::distances(Square from, Doors barricaded, const Squares& taken) const {
  Distances found;
  found.values.fill(kUnreachable);
  found[from] = 0;
  std::array<Square, kSquares> queue{from};
  for (std::size_t next = 0, end = 1; next < end; ++next) {
    const Square square = queue[next];
    const Doors shut = doors_at(square) & barricaded;
    for (const Direction way : steps(square)) {
      const Square to = beside(square, way);
      if (found[to] != kUnreachable || taken.contains(to) || shut.meets(doors_at(to))) continue;
      found[to] = static_cast<std::uint16_t>(found[square] + 1);
      queue[end++] = to;
    }
  }
  return found;
}

const Distances& Map::distances(Square from) const {
  return survey().distances[place_in_floor_[from]];
}

Map::Survey& Map::survey() const {
  std::call_once(survey_->made, [&] {
    survey_->sight = std::vector<std::atomic<Known>>(floor_.size() * kSquares);
    survey_->distances.reserve(floor_.size());
    for (const Square square : floor_) survey_->distances.push_back(distances(square, {}));
  });
  return *survey_;
}

bool Map::may_have_sight(Square from, Square to) const {
  std::atomic<Known>& known =
      survey().sight[place_in_floor_[from] * kSquares + std::to_underlying(to)];
  Known answer = known.load(std::memory_order_relaxed);
  if (answer == Known::Nothing) {
    answer = has_sight(from, to, {}) ? Known::Clear : Known::Walled;
    known.store(answer, std::memory_order_relaxed);
  }
  return answer == Known::Clear;
}

}  // namespace aliens
