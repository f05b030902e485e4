#include "tests/common/games/aliens/rules/drawing.hpp"

namespace aliens::test {
namespace {

Edge edge_of(char letter) {
  if (letter == ' ') return Edge::Open;
  return letter == '|' || letter == '-' ? Edge::Wall : Edge::Door;
}

Ground ground_of(char letter) {
  if (letter == '#') return Ground::Solid;
  return letter == 'o' ? Ground::Impassable : Ground::Floor;
}

}  // namespace

Drawing::Drawing(const Names& rows) {
  for (const std::string& row : rows) {
    if (row.find_first_not_of(" -~=") == std::string::npos) {
      read_edges(row);
    } else {
      read_squares(row);
    }
  }
  // Every mission needs a spawn point, so a map that has none gets one that is walled in.
  if (marks("1").empty())
    read_squares(std::string(2 * static_cast<std::size_t>(plan.width), '#') + '1');
}

void Drawing::read_squares(Name row) {
  const int y = plan.height++;
  for (std::size_t place = 0; place < row.size(); place += 2) {
    const int x = static_cast<int>(place / 2);
    const Square square = square_at(x, y);
    plan.width = std::max(plan.width, x + 1);
    plan.ground[square] = ground_of(row[place]);
    marks_.push_back({.letter = row[place], .square = square});
    if (x == 0) continue;
    plan.west[square] = edge_of(row[place - 1]);
    if (row[place - 1] == '!') barricaded.push_back({beside(square, Direction::West), square});
  }
}

void Drawing::read_edges(Name row) {
  for (std::size_t place = 0; place < row.size(); place += 2) {
    const Square square = square_at(static_cast<int>(place / 2), plan.height);
    plan.north[square] = edge_of(row[place]);
    if (row[place] == '=') barricaded.push_back({beside(square, Direction::North), square});
  }
}

std::vector<Drawing::Mark> Drawing::marks(std::string_view letters) const {
  std::vector<Mark> found;
  std::ranges::copy_if(marks_, std::back_inserter(found),
                       [&](Mark mark) { return letters.contains(mark.letter); });
  return found;
}

std::vector<Square> Drawing::squares(std::string_view letters) const {
  std::vector<Square> found;
  for (const char letter : letters) {
    for (const Mark mark : marks_) {
      if (mark.letter == letter) found.push_back(mark.square);
    }
  }
  return found;
}

}  // namespace aliens::test
