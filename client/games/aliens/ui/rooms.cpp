#include "client/games/aliens/ui/rooms.hpp"

#include <algorithm>

#include "common/base/id_set.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;
using Looks = base::IdSet<std::uint8_t>;

// All that is open to that square, on its own board.
std::vector<Square> room_of(const Plan& plan, const LaidBoard& board, Square first, Squares& seen) {
  std::vector<Square> room{first};
  seen.add(first);
  for (std::size_t index = 0; index < room.size(); ++index) {
    const Square square = room[index];
    for (const Direction way : kOrthogonals) {
      if (plan.edge(square, way) != Edge::Open) continue;
      const Square next = beside(square, way);
      if (!board.holds(next) || seen.contains(next)) continue;
      seen.add(next);
      room.push_back(next);
    }
  }
  return room;
}

// Some looks are for one kind of place, such as bunks. Any other board does without them.
constexpr Looks kPlainLooks{0, 3, 4, 5};

std::uint8_t own_look(const LaidBoard& board) {
  constexpr std::array<std::pair<std::string_view, std::uint8_t>, 6> kByName{
      {{"Medical", 1}, {"Living", 2}, {"Vehicle", 3}, {"Operations", 4}, {"hive", 1}, {"Heat", 2}}};
  for (const auto& [word, look] : kByName) {
    if (board.name.contains(word)) return look;
  }
  return 0;
}

// The largest first.
std::vector<std::vector<Square>> rooms_of(const Map& map, const LaidBoard& board) {
  std::vector<std::vector<Square>> rooms;
  Squares seen;
  for (const Square first : map.floor()) {
    if (board.holds(first) && !seen.contains(first))
      rooms.push_back(room_of(map.plan(), board, first, seen));
  }
  std::ranges::sort(rooms, std::greater(), [](const std::vector<Square>& room) {
    return std::pair(room.size(), room.front());
  });
  return rooms;
}

Looks looks_beside(const Map& map, const std::vector<Square>& room, const Squares& done,
                   const PerSquare<std::uint8_t>& looks) {
  Looks found;
  for (const Square square : room) {
    for (const Direction way : map.steps(square)) {
      if (done.contains(beside(square, way))) found.add(looks[beside(square, way)]);
    }
  }
  return found;
}

}  // namespace

void Rooms::survey(const Mission& mission) {
  if (std::exchange(surveyed_, &mission) == &mission) return;
  Squares done;
  for (const LaidBoard& board : mission.boards) {
    for (std::size_t count = 0; const std::vector<Square>& room : rooms_of(mission.map, board)) {
      const Looks next_door = looks_beside(mission.map, room, done, looks_);
      const Looks free = kPlainLooks - next_door;
      std::uint8_t look = own_look(board);
      if (count > 0 && !free.empty() && (next_door.contains(look) || count % 2 == 1))
        look = count % 3 == 0 ? free.front() : std::ranges::max(free);
      ++count;
      for (const Square square : room) {
        looks_[square] = look;
        done.add(square);
      }
    }
  }
}

}  // namespace ui::aliens_table
