// The boards, and the tokens that lie on them.

#include <algorithm>
#include <numbers>

#include <fmt/format.h>

#include "client/games/aliens/ui/frame.hpp"
#include "common/games/aliens/rules/goals.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;

constexpr Colour kBulkhead{0x07090e};
constexpr Colour kWall{0x6b7589};
constexpr Colour kDoor{0x3f8fc0};
constexpr int kStains = 6;
constexpr int kSquaresToSixStains = 53;
constexpr float kDarkness = 0.74F;

void draw_board(Frame& frame, const LaidBoard& board) {
  const Plan& plan = frame.position.map().plan();
  const std::string_view setting = board.setting == aliens::Setting::Colony ? "colony" : "hive";
  for (int y = y_of(board.corner); y < y_of(board.corner) + board.height; ++y) {
    for (int x = x_of(board.corner); x < x_of(board.corner) + board.width; ++x) {
      const Rect rect = frame.rect_of(square_at(x, y));
      const Ground ground = plan.ground_at(x, y);
      if (!rect.overlaps(place::kMap)) continue;
      if (ground == Ground::Solid) {
        frame.canvas.fill(rect, kBulkhead);
        continue;
      }
      const int look = frame.ui.rooms.look_of(square_at(x, y));
      frame.canvas.picture(rect, fmt::format("aliens-{}-floor-{}", setting, look));
      // Scattered by a sum that makes no pattern which the eye would catch.
      const int scatter = (x * x * 7 + y * y * 13 + x * y * 5 + x * 3 + y) % kSquaresToSixStains;
      if (ground == Ground::Impassable) {
        frame.canvas.picture(rect, fmt::format("aliens-{}-block-{}", setting, look));
      } else if (scatter < kStains) {
        frame.canvas.picture(rect, fmt::format("aliens-stain-{}", scatter));
      }
    }
  }
}

void draw_token(Frame& frame, Square square, std::string_view picture, float opacity = 1) {
  const Rect rect = frame.rect_of(square);
  frame.canvas.picture(rect.inset(rect.w / 20), picture, 0, colour::kWhite.faded(opacity));
}

void draw_mark(Frame& frame, Square square, std::string_view text, Colour colour) {
  const Rect rect = frame.rect_of(square);
  const float width = frame.canvas.width_of(text, Font::TinyBold) + 6;
  const Rect tag{rect.right() - width, rect.bottom() - 16, width, 16};
  frame.canvas.fill(tag, colour::kInk.faded(0.85F), 5);
  frame.canvas.text(tag, text, {Font::TinyBold, colour, Align::Centre});
}

void draw_facing(Frame& frame, Square square, Direction facing, std::string_view picture,
                 float opacity) {
  const float turn = std::numbers::pi_v<float> / 2 * times(std::to_underlying(facing));
  frame.canvas.posed(frame.rect_of(square).centre(), {.radians = turn},
                     [&] { draw_token(frame, square, picture, opacity); });
}

// Off the nearest edge of the map.
Direction way_out(const Plan& plan, Square exit) {
  const base::EnumArray<Direction, int, 4> room{
      {y_of(exit), plan.width - 1 - x_of(exit), plan.height - 1 - y_of(exit), x_of(exit)}};
  return std::ranges::min(kOrthogonals, {}, [&](Direction way) { return room[way]; });
}

// Along the north or west side of a square.
Rect edge_of(Rect square, bool is_north, float thickness) {
  return is_north ? Rect{square.x, square.y - thickness / 2, square.w, thickness}
                  : Rect{square.x - thickness / 2, square.y, thickness, square.h};
}

// An open one has slid back, to leave a stub at either side.
void draw_door(Frame& frame, DoorId id, bool is_closed) {
  const Door door = frame.position.map()[id];
  const Rect square = frame.rect_of(door.second);
  const bool is_north = x_of(door.first) == x_of(door.second);
  Rect leaf = edge_of(square, is_north, square.w / 6);
  const Point centre = leaf.centre();
  const float stub = square.w * (is_closed ? 0.48F : 0.14F);
  frame.canvas.fill(is_north ? leaf.cut_left(stub) : leaf.cut_top(stub), kDoor, 2);
  frame.canvas.fill(is_north ? leaf.cut_right(stub) : leaf.cut_bottom(stub), kDoor, 2);
  if (frame.field.barricaded.contains(id)) {
    frame.canvas.picture(Rect::around(centre, square.w * 0.75F, square.w * 0.75F),
                         "aliens-barricade");
  }
}

// The middle of the top of this room, or else a corner or the foot, if that is clearer of figures.
Rect clearest_place(const Frame& frame, Rect room, Point size) {
  const auto figures_on = [&](Rect place) {
    const auto is_on_it = [&](auto id) {
      return frame.rect_of(frame.field[id].square).overlaps(place);
    };
    return std::ranges::count_if(frame.position.on_board(), is_on_it) +
           std::ranges::count_if(frame.field.present, is_on_it);
  };
  std::vector<Rect> places;
  for (const float y : {room.y, room.bottom() - size.y}) {
    for (const float x : {room.centre().x - size.x / 2, room.x, room.right() - size.x})
      places.push_back({x, y, size.x, size.y});
  }
  return *std::ranges::min_element(places, {}, figures_on);
}

}  // namespace

void draw_ground(Frame& frame) {
  frame.ui.rooms.survey(frame.position.mission());
  for (const LaidBoard& board : frame.position.mission().boards) draw_board(frame, board);
}

void draw_darkness(Frame& frame) {
  const Plan& plan = frame.position.map().plan();
  frame.ui.light.follow(frame.position);
  for (int y = 0; y < plan.height; ++y) {
    for (int x = 0; x < plan.width; ++x) {
      if (plan.ground_at(x, y) == Ground::Solid) continue;
      const float darkness = kDarkness * (1 - frame.ui.light.on(square_at(x, y)));
      frame.canvas.fill(frame.rect_of(square_at(x, y)), kBulkhead.faded(darkness));
    }
  }
}

// On as much of each as is in view, since the log tells of blips by their board.
void draw_board_names(Frame& frame) {
  const float size = frame.ui.camera.square_size();
  for (const LaidBoard& board : frame.position.mission().boards) {
    const Rect corner = frame.rect_of(board.corner);
    const float left = std::max(corner.x, place::kMap.x);
    const float right = std::min(corner.x + size * times(board.width), place::kMap.right());
    const float top = std::max(corner.y, place::kMap.y);
    const float bottom = std::min(corner.y + size * times(board.height), place::kMap.bottom());
    const float width = frame.canvas.width_of(board.name, Font::TinyBold) + 16;
    if (right - left < width || bottom - top < size) continue;
    const Rect in_view{left, top, right - left, bottom - top};
    const Rect tag = clearest_place(frame, in_view.inset(0, 3), {width, 18});
    frame.canvas.fill(tag, kBulkhead.faded(0.8F), 9);
    frame.canvas.text(tag, board.name,
                      {Font::TinyBold, colour::kSoft, Align::Centre, Author::Anyone});
    frame.canvas.landmark(tag, "board", board.name);
  }
}

void draw_tokens(Frame& frame) {
  const Field& field = frame.field;
  const bool are_open = are_exits_open(frame.position);
  for (const Square exit : frame.position.mission().exits) {
    draw_facing(frame, exit, way_out(frame.position.map().plan(), exit), "aliens-exit",
                are_open ? 1 : 0.45F);
    if (!are_open) draw_mark(frame, exit, icon::kCancelled, colour::kHarm);
  }
  for (int number = 1; const Entrance entrance : field.entrances) {
    draw_token(frame, entrance.square, entrance.is_tunnel ? "aliens-tunnel" : "aliens-spawn");
    if (entrance.is_barricaded) draw_token(frame, entrance.square, "aliens-barricade");
    if (!entrance.is_tunnel) {
      draw_mark(frame, entrance.square, std::to_string(number++), colour::kHive);
    }
  }
  for (const Prop prop : field.props) {
    if (prop.is_done && prop.kind == Prop::Kind::Crate) continue;
    draw_token(frame, prop.square, picture_of(prop.kind), prop.is_done ? 0.5F : 1);
    if (prop.is_done) draw_mark(frame, prop.square, icon::kTick, colour::kGood);
  }
  for (const Sentry sentry : field.sentries) {
    draw_facing(frame, sentry.square, sentry.facing, "aliens-sentry",
                sentry.ammunition > 0 ? 1 : 0.4F);
  }
}

void draw_ammunition(Frame& frame) {
  for (const Sentry sentry : frame.field.sentries)
    draw_mark(frame, sentry.square, std::to_string(sentry.ammunition), colour::kText);
}

void draw_walls(Frame& frame) {
  const Map& map = frame.position.map();
  const float thickness = frame.ui.camera.square_size() / 10;
  for (int y = 0; y <= map.plan().height; ++y) {
    for (int x = 0; x <= map.plan().width; ++x) {
      const Square square = square_at(x, y);
      const Rect rect = frame.rect_of(square);
      if (map.plan().north[square] == Edge::Wall) {
        frame.canvas.fill(edge_of(rect, true, thickness).inset(-thickness / 2, 0), kWall);
      }
      if (map.plan().west[square] == Edge::Wall) {
        frame.canvas.fill(edge_of(rect, false, thickness).inset(0, -thickness / 2), kWall);
      }
    }
  }
  const Doors closed = frame.position.closed_doors();
  for (const DoorId door : map.doors()) draw_door(frame, door, closed.contains(door));
}

}  // namespace ui::aliens_table
