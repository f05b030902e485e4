#include <algorithm>
#include <numbers>

#include <fmt/format.h>

#include "client/games/mars/ui/frame.hpp"

namespace ui::mars_table {
namespace {

using namespace mars;

void draw_grid(Canvas& canvas) {
  const Rect board = place::kBoard;
  canvas.picture(board, "mars-town", 4);
  for (int line = 0; line <= kBoardWidth; ++line) {
    const float along = kSquareSize * times(line);
    canvas.fill({board.x + along - 0.6F, board.y, 1.2F, board.h}, colour::kInk.faded(0.25F));
    canvas.fill({board.x, board.y + along - 0.6F, board.w, 1.2F}, colour::kInk.faded(0.25F));
  }
}

// Only its outer sides are drawn, so that it reads as one shape.
void draw_zone(Canvas& canvas, Squares squares, Colour colour, float strength) {
  constexpr float kEdgeWidth = 4;
  for (const Square square : squares) {
    const Rect rect = rect_of(square);
    canvas.fill(rect, colour.faded(0.3F * strength));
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
      badge(frame.canvas, Rect::around(rect_of(squares.front()).centre(), 26, 26).moved(-30, 30),
            kZoneCodes[zone], colour);
    }
  }
}

void draw_exit(Canvas& canvas, Square square, int points) {
  const Rect rect = rect_of(square);
  badge(canvas, {rect.x + 6, rect.bottom() - 26, 48, 20}, fmt::format("{} {}", icon::kJoin, points),
        colour::kLit, Font::TinyBold);
}

// In a corner if figures stand there too.
void draw_things(Frame& frame, Square square) {
  const Field& field = frame.field;
  const Scenario& scenario = frame.position.scenario;
  const Rect whole = rect_of(square);
  if (field.terrain.scenery.contains(square)) {
    frame.canvas.picture(whole.inset(6), scenery_on(square));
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

// A solid wall is of brick, and a low one a broken fence, so that the two differ in shape.
void draw_wall(Canvas& canvas, Spot spot, Piece piece) {
  const Point centre = rect_of(spot).centre();
  const float turn = spot.part == Spot::Part::Right ? -std::numbers::pi_v<float> / 2 : 0;
  canvas.posed(centre, {.radians = turn}, [&] {
    canvas.picture(Rect::around(centre, kSquareSize + 12, 22),
                   piece == Piece::SolidWall ? "mars-wall-solid" : "mars-wall-low");
  });
}

// The scenario's own walls are added only once the town has been turned, and do not turn with it.
void draw_walls_to_come(Frame& frame) {
  const std::optional<Ask>& ask = frame.board.flow.asking;
  if (!ask || ask->prompt != Prompt::Arrange) return;
  const Walls& built = frame.position.scenario.built;
  frame.canvas.posed(place::kBoard.centre(), {.opacity = 0.5F}, [&] {
    for (const Square square : built.right)
      draw_wall(frame.canvas, {square, Spot::Part::Right}, Piece::SolidWall);
    for (const Square square : built.above)
      draw_wall(frame.canvas, {square, Spot::Part::Above}, Piece::SolidWall);
  });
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
    if (sight == Sight::Blocked) frame.canvas.fill(rect_of(square), colour::kInk.faded(0.46F));
    if (sight == Sight::Clear) frame.canvas.fill(rect_of(square), colour::kWhite.faded(0.2F));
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
  draw_walls_to_come(frame);
}

}  // namespace ui::mars_table
