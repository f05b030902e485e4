#pragma once

// A layout's map, read. layout.hpp has the key.

#include "tests/common/games/aliens/rules/layout.hpp"

namespace aliens::test {

inline constexpr std::string_view kEnemyLetters = "abcdefxyzpqr";

class Drawing {
 public:
  struct Mark {
    char letter = ' ';
    Square square{};
  };

  explicit Drawing(const Names& rows);

  Plan plan;
  std::vector<Door> barricaded;

  // In reading order.
  std::vector<Mark> marks(std::string_view letters) const;
  // In the order of the letters, and then of reading.
  std::vector<Square> squares(std::string_view letters) const;

 private:
  void read_squares(Name row);
  void read_edges(Name row);

  std::vector<Mark> marks_;
};

}  // namespace aliens::test
