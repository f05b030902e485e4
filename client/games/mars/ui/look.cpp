#include "client/games/mars/ui/look.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "client/ui/widgets/controls.hpp"
#include "common/base/text.hpp"

namespace ui::mars_table {

using namespace mars;

Colour colour_of(Zone zone) {
  constexpr std::array kColours{colour::kMartian, colour::kBlue, colour::kGood, colour::kViolet};
  return zone < Zone::A ? kColours.at(std::to_underlying(zone)) : colour::kMartian;
}

Rect rect_of(Square square) {
  return {place::kBoard.x + kSquareSize * times(column_of(square) - 1),
          place::kBoard.bottom() - kSquareSize * times(row_of(square)), kSquareSize, kSquareSize};
}

Rect rect_of(Spot spot) {
  constexpr float kThick = 20;
  const Rect square = rect_of(spot.square);
  switch (spot.part) {
    case Spot::Part::Inside: return square.inset(22);
    case Spot::Part::Right:
      return Rect::around({square.right(), square.centre().y}, kThick, square.h - kThick);
    case Spot::Part::Above:
      return Rect::around({square.centre().x, square.y}, square.w - kThick, kThick);
  }
  std::unreachable();
}

Rect token_of(const Position& position, FigureId figure) {
  const Figures together = position.in(position.square_of(figure));
  const int count = together.count();
  const int index = (together & Figures::first(std::to_underlying(figure))).count();
  const Point centre = rect_of(position.square_of(figure)).centre();
  if (count <= 1) return Rect::around(centre, 64, 64);

  // In a ring, from the top left.
  constexpr std::array<float, 5> kSizes{50, 44, 42, 36, 33};
  const float size = kSizes.at(static_cast<std::size_t>(std::min(count, kSquareCapacity) - 2));
  const float radius = (kSquareSize - size) / 2 * (count == 2 || count == 4 ? 1.16F : 0.9F);
  const float turn = times(index) / times(count) + (count % 2 == 0 && count < 6 ? 0.625F : 0.75F);
  const float angle = 2 * std::numbers::pi_v<float> * turn;
  return Rect::around({centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)},
                      size, size);
}

std::string picture_of(std::string_view kind, std::string_view name) {
  std::string plain = base::lower_case(name);
  std::erase_if(plain, [](char each) { return each != ' ' && (each < 'a' || each > 'z'); });
  std::ranges::replace(plain, ' ', '-');
  return fmt::format("mars-{}-{}", kind, plain);
}

std::string scenery_on(Square square) {
  constexpr int kPictures = 8;
  // It goes by what a turn of the town leaves the same, so that a wreck stays what it was.
  Square first = square;
  for (int quarter = 1; quarter < 4; ++quarter) {
    square = square_at(row_of(square), kBoardWidth + 1 - column_of(square));
    first = std::min(first, square);
  }
  return fmt::format("mars-scenery-{}", (column_of(first) + 3 * row_of(first)) % kPictures);
}

void stand(Canvas& canvas, Rect token, Side side, Colour colour) {
  const Point centre = token.centre();
  if (side == Side::Humans) {
    canvas.disc(centre, token.w / 2, colour);
    return;
  }
  hexagon(canvas, centre, 0.56F * token.w, colour);
}

}  // namespace ui::mars_table
