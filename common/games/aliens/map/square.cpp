#include "common/games/aliens/map/square.hpp"

#include <charconv>

namespace aliens {

std::string square_name(Square square) {
  return static_cast<char>('A' + x_of(square)) + std::to_string(y_of(square) + 1);
}

std::optional<Square> square_named(std::string_view name) {
  if (name.size() < 2) return std::nullopt;
  const int x = name[0] - (name[0] >= 'a' ? 'a' : 'A');
  int row = 0;
  const auto [end, error] = std::from_chars(name.begin() + 1, name.end(), row);
  if (error != std::errc() || end != name.end()) return std::nullopt;
  if (x < 0 || x >= kMaxColumns || row < 1 || row > kMaxRows) return std::nullopt;
  return square_at(x, row - 1);
}

}  // namespace aliens
