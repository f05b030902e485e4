#include <algorithm>

#include <fmt/format.h>

#include "client/games/mars/ui/frame.hpp"

namespace ui::mars_table {
namespace {

using namespace mars;

constexpr Colour kBrick{0xd9b38c};
constexpr Colour kRubble{0x9b8b78};

void draw_grid(Canvas& canvas) {
  const Rect board = place::kBoard;
  canvas.picture(board, "mars-town", 4);
  for (int line = 0; line <= kBoardWidth; ++line) {
    const float along = kSquareSize * times(line);
    canvas.fill({board.x + along - 0.6F, board.y, 1.2F, board.h}, colour::kWhite.faded(0.16F));
    canvas.fill({board.x, board.y + along - 0.6F, board.w, 1.2F}, colour::kWhite.faded(0.16F));
  }
}

// Only its outer sides are drawn, so that it reads as one shape.
void draw_zone(Canvas& canvas, Squares squares, Colour colour, float strength) {
  constexpr float kEdgeWidth = 2.5F;
  for (const Square square : squares) {
    const Rect rect = rect_of(square);
    canvas.fill(rect, colour.faded(0.2F * strength));
    const auto side = [&](Direction direction, Rect strip) {
      const std::optional<Square> next = neighbour(square, direction);
      if (!next || !squares.contains(*next)) canvas.fill(strip, colour.faded(strength));
    };
    side(Direction::Up, Rect(rect).cut_top(kEdgeWidth));
    side(Direction::Down, Rect(rect).cut_bottom(kEdgeWidth));
    side(Direction::Left, Rect(rect).cut_left(kEdgeWidth));
    side(Direction::Right, Rect(rect).cut_right(kEdgeWidth));
  }
}

void draw_map(Frame& frame) {
  const Scenario& scenario = frame.position.scenario;
  const bool matters = frame.field.round <= 1 || scenario.conquest;
  for (const Zone zone : ZoneSet::first(kZoneCodes.values.size())) {
    const Squares squares = scenario.zones[zone];
    Colour colour = colour_of(zone);
    for (const Side side : kSides) {
      if (frame.field.zones[side].contains(zone)) colour = colour_of(side);
    }
    draw_zone(frame.canvas, squares, colour, matters ? 0.9F : 0.35F);
    if (zone >= Zone::A && !squares.empty()) {
      frame.canvas.text(Rect::around(rect_of(squares.front()).centre(), 40, 40).moved(-30, 30),
                        kZoneCodes[zone], {Font::Heading, colour, Align::Centre});
    }
  }
}

void draw_exit(Canvas& canvas, Square square, int points) {
  const Rect rect = rect_of(square);
  badge(canvas, {rect.x + 6, rect.bottom() - 26, 48, 20}, fmt::format("{} {}", icon::kJoin, points),
        colour::kGood, Font::TinyBold);
}

// In a corner if figures stand there too.
void draw_things(Frame& frame, Square square) {
  const Field& field = frame.field;
  const Scenario& scenario = frame.position.scenario;
  const Rect whole = rect_of(square);
  if (field.terrain.scenery.contains(square)) {
    frame.canvas.picture(whole.inset(8), fmt::format("mars-scenery-{}",
                                                     (column_of(square) + 2 * row_of(square)) % 4));
  }
  const bool is_crowded = !frame.position.in(square).empty();
  Rect rect = is_crowded ? Rect{whole.right() - 34, whole.y + 2, 32, 32} : whole.inset(25);
  const auto thing = [&](bool is_there, std::string_view picture) {
    if (!is_there) return;
    frame.canvas.picture(rect, picture);
    rect = rect.moved(-12, 14);
  };
  thing(scenario.uplink && scenario.uplink->square == square, "mars-uplink");
  thing(field.loot_dropped == square, "mars-loot");
  thing(field.counters.face_down.contains(square), "mars-counter-back");
  thing(field.counters.face_up[Side::Martians].contains(square), "mars-counter-critter");
  thing(field.counters.face_up[Side::Humans].contains(square), "mars-counter-artefact");
  thing(std::ranges::count(field.markers, square, &Marker::square) > 0, "mars-bug");

  if (scenario.exit_points[square] > 0)
    draw_exit(frame.canvas, square, scenario.exit_points[square]);
  if (scenario.loot && scenario.loot->exits.contains(square)) {
    draw_exit(frame.canvas, square, scenario.loot->points);
  }
}

// A low wall is a row of stones with gaps, so that the two differ in shape.
void draw_wall(Canvas& canvas, Spot spot, Piece piece) {
  const bool upright = spot.part == Spot::Part::Right;
  const Point centre = rect_of(spot).centre();
  const auto block = [&](float along, float length, float thick) {
    return upright ? Rect::around({centre.x, centre.y + along}, thick, length)
                   : Rect::around({centre.x + along, centre.y}, length, thick);
  };
  if (piece == Piece::SolidWall) {
    const Rect wall = block(0, kSquareSize + 10, 11);
    canvas.fill(wall.moved(3, 4), colour::kInk.faded(0.5F), 2);
    canvas.fill(wall.inset(-1.2F), colour::kInk, 3);
    canvas.fill(wall, kBrick, 2);
    for (const float joint : {-33.0F, -11.0F, 11.0F, 33.0F}) {
      canvas.fill(block(joint, 1.2F, 11), colour::kInk.faded(0.4F));
    }
    return;
  }
  for (const float along : {-36.0F, -12.0F, 12.0F, 36.0F}) {
    canvas.fill(block(along, 17, 7).inset(-1), colour::kInk, 3);
    canvas.fill(block(along, 17, 7), kRubble, 2);
  }
}

void draw_coordinates(Canvas& canvas) {
  const Style style{Font::Tiny, colour::kMuted, Align::Centre};
  for (int line = 1; line <= kBoardWidth; ++line) {
    const Rect square = rect_of(square_at(line, line));
    canvas.text({place::kBoard.x - 22, square.y, 20, square.h}, std::to_string(line), style);
    canvas.text({square.x, place::kBoard.bottom() + 2, square.w, 20}, std::to_string(line), style);
  }
}

// The figure under the pointer, unless one is acting.
std::optional<FigureId> onlooker(const Frame& frame) {
  const std::optional<FigureId> actor = frame.actor();
  if (actor) return frame.position.is_on_board(*actor) ? actor : std::nullopt;
  for (const FigureId id : frame.field.on_board()) {
    if (frame.clip == nullptr && frame.canvas.hovered(token_of(frame.position, id))) return id;
  }
  return std::nullopt;
}

void shade(Frame& frame, Square from) {
  for (const Square square : kEverywhere.without(from)) {
    const Sight sight = frame.position.sight(from, square);
    if (sight == Sight::Blocked) frame.canvas.fill(rect_of(square), colour::kInk.faded(0.66F));
    if (sight == Sight::Clear) frame.canvas.fill(rect_of(square), colour::kWhite.faded(0.13F));
  }
}

}  // namespace

void draw_sight_marks(Frame& frame) {
  constexpr std::array kIcons{icon::kCancelled, icon::kHalf, icon::kWatch};
  const Position& position = frame.position;
  const std::optional<FigureId> eye = onlooker(frame);
  if (!eye) return;
  const Square from = position.square_of(*eye);
  for (const Square square : position.held_by(enemy_of(position.side_of(*eye))).without(from)) {
    const Rect mark = Rect::around({rect_of(square).x + 13, rect_of(square).y + 13}, 24, 20);
    frame.canvas.disc(mark.centre(), 10, colour::kInk.faded(0.85F));
    frame.canvas.text(mark, kIcons.at(std::to_underlying(position.sight(from, square))),
                      {Font::Tiny, colour::kText, Align::Centre});
  }
}

void draw_town(Frame& frame) {
  draw_grid(frame.canvas);
  draw_coordinates(frame.canvas);
  draw_map(frame);
  for (const Square square : kEverywhere) {
    draw_things(frame, square);
    if (frame.canvas.readable(rect_of(square))) frame.inspected = square;
  }
  if (const std::optional<FigureId> eye = onlooker(frame))
    shade(frame, frame.position.square_of(*eye));
  if (const std::optional<Uplink>& uplink = frame.position.scenario.uplink) {
    draw_zone(frame.canvas, {uplink->square}, colour::kGood, 1);
  }
  for (const Piece piece : {Piece::LowWall, Piece::SolidWall}) {
    for (const Square square : kEverywhere) {
      for (const Spot spot : {Spot{square, Spot::Part::Right}, Spot{square, Spot::Part::Above}}) {
        if (frame.field.terrain.at(spot) == piece) draw_wall(frame.canvas, spot, piece);
      }
    }
  }
}

}  // namespace ui::mars_table
