#include "common/games/aliens/map/square.hpp"

#include "common/base/numbers.hpp"

namespace aliens {

std::string square_name(Square square) {
  return static_cast<char>('A' + x_of(square)) + std::to_string(y_of(square) + 1);
}

std::optional<Square> square_named(std::string_view name) {
  if (name.size() < 2) return std::nullopt;
  const int x = name[0] - (name[0] >= 'a' ? 'a' : 'A');
  const int row = base::parse_number<int>(name.substr(1)).value_or(0);
  if (x < 0 || x >= kMaxColumns || row < 1 || row > kMaxRows) return std::nullopt;
  return square_at(x, row - 1);
}

}  // namespace aliens
