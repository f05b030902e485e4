// Boards, which a content file draws in characters, and how a mission lays them together.

#include "common/games/aliens/content/reading.hpp"

namespace aliens {
namespace {

constexpr std::size_t kMaxBoardsInFile = 8;
constexpr std::size_t kWidestDrawing = 2 * kMaxColumns + 1;
constexpr std::size_t kTallestDrawing = 2 * kMaxRows + 1;
constexpr std::size_t kSmallestDrawing = 3;

// Squares are at odd columns of odd rows, with their edges and corners between. Each alphabet is in
// the order of its enum, and a colon is an open edge where a space would be trimmed away.
std::string_view alphabet_at(std::size_t column, std::size_t row) {
  if (column % 2 == 1) return row % 2 == 1 ? "#.o" : " D-:";
  return row % 2 == 1 ? " D|:" : "+-| #";
}

void mark(Plan& plan, std::size_t column, std::size_t row, std::size_t letter) {
  const Square square = square_at(static_cast<int>(column / 2), static_cast<int>(row / 2));
  const Edge edge =
      letter > std::to_underlying(Edge::Wall) ? Edge::Open : static_cast<Edge>(letter);
  if (column % 2 == 1 && row % 2 == 1) {
    plan.ground[square] = static_cast<Ground>(letter);
  } else if (column % 2 == 1) {
    plan.north[square] = edge;
  } else if (row % 2 == 1) {
    plan.west[square] = edge;
  }
}

void read_row(const Value& value, std::size_t row, std::size_t width, Plan& plan) {
  const std::string text = value.text(kWidestDrawing);
  if (text.size() != width) {
    value.reject(fmt::format("each row of this drawing has {} characters", width));
    return;
  }
  for (std::size_t column = 0; column < width; ++column) {
    const std::string_view alphabet = alphabet_at(column, row);
    const std::size_t letter = alphabet.find(text[column]);
    if (letter == std::string_view::npos) {
      value.reject(
          fmt::format("character {} of this row must be one of \"{}\"", column + 1, alphabet));
      return;
    }
    mark(plan, column, row, letter);
  }
}

Plan read_drawing(const Value& value) {
  const std::vector<Value> rows = value.list(kTallestDrawing);
  const std::size_t width = rows.empty() ? 0 : rows.front().text(kWidestDrawing).size();
  const auto is_sound = [](std::size_t size) { return size >= kSmallestDrawing && size % 2 == 1; };
  if (!is_sound(width) || !is_sound(rows.size()) || width > kWidestDrawing) {
    value.reject("a board of W by H squares is drawn as 2H+1 rows of 2W+1 characters");
    return {};
  }
  Plan plan{.width = static_cast<int>(width / 2), .height = static_cast<int>(rows.size() / 2)};
  for (std::size_t row = 0; row < rows.size(); ++row) read_row(rows[row], row, width, plan);
  return plan;
}

Board read_board(Fields& fields) {
  Board board{.name = fields.name(kMaxNameLength)};
  for (const Setting setting : {Setting::Colony, Setting::Processor}) {
    const std::optional<Value> face = fields.required(kSettingCodes[setting]);
    if (!face) continue;
    face->table([&](Fields& each) {
      board.faces[setting].name = each.name(kMaxNameLength);
      if (const auto rows = each.required("drawing"))
        board.faces[setting].plan = read_drawing(*rows);
    });
  }
  return board;
}

bool overlap(const LaidBoard& one, const LaidBoard& other) {
  return x_of(one.corner) < x_of(other.corner) + other.width &&
         x_of(other.corner) < x_of(one.corner) + one.width &&
         y_of(one.corner) < y_of(other.corner) + other.height &&
         y_of(other.corner) < y_of(one.corner) + one.height;
}

void lay_board(Fields& fields, const Board& board, Mission& mission, Plan& whole) {
  const Setting setting = fields.word("side", kSettingCodes, Setting::Colony);
  const auto& [name, plan] = board.faces[setting];
  const bool is_turned = fields.flag("turned");
  const std::optional<Value> at = fields.required("at");
  const LaidBoard laid{.name = name,
                       .setting = setting,
                       .corner = at ? read_square(*at).value_or(Square{}) : Square{},
                       .width = plan.width,
                       .height = plan.height};
  if (x_of(laid.corner) + laid.width > kMaxColumns || y_of(laid.corner) + laid.height > kMaxRows) {
    fields.reject(fmt::format("a map is at most {} by {} squares", kMaxColumns, kMaxRows));
    return;
  }
  for (const LaidBoard& other : mission.boards) {
    if (!overlap(laid, other)) continue;
    fields.reject(fmt::format("{} overlaps {}", name, other.name));
    return;
  }
  whole.lay(is_turned ? plan.turned_round() : plan, laid.corner);
  mission.boards.push_back(laid);
}

void check_doors(const Fields& fields, Plan whole, const Map& map) {
  whole.ring();
  const auto doors =
      std::ranges::count(whole.north, Edge::Door) + std::ranges::count(whole.west, Edge::Door);
  if (std::cmp_greater(doors, kMaxDoors)) {
    fields.reject(fmt::format("this map has {} doors, and the limit is {}", doors, kMaxDoors));
  }
  for (const DoorId id : map.doors()) {
    const auto [first, second] = map[id];
    if (map.is_floor(first) && map.is_floor(second)) continue;
    fields.reject(fmt::format("the door between {} and {} needs floor on both sides",
                              square_name(first), square_name(second)));
  }
}

}  // namespace

std::optional<Square> read_square(const Value& value) {
  constexpr std::size_t kLongestName = 8;
  const std::string name = value.text(kLongestName);
  const std::optional<Square> square = square_named(name);
  if (!square && !name.empty()) {
    value.reject(fmt::format("'{}' is not the name of a square, such as \"C7\"", name));
  }
  return square;
}

std::vector<Board> read_boards(Fields& file) {
  std::vector<Board> boards;
  read_named(file, "board", kMaxBoardsInFile, boards, read_board);
  return boards;
}

void lay_boards(Fields& fields, std::span<const Board> boards, Mission& mission) {
  Plan whole;
  base::IdSet<std::size_t> used;
  const std::vector<Value> items = fields.list("boards", kMaxBoards);
  if (items.empty()) fields.reject("a mission needs 'boards'");
  for (const Value& item : items) {
    item.table([&](Fields& each) {
      const std::optional<Value> name = each.required("board");
      const auto board = name ? read_reference<std::size_t>(*name, boards) : std::nullopt;
      if (!board) {
        each.skip_the_rest();
        return;
      }
      if (used.contains(*board)) each.reject("a board can be laid only once");
      used.add(*board);
      lay_board(each, boards[*board], mission, whole);
    });
  }
  mission.map = Map(whole);
  check_doors(fields, whole, mission.map);
}

}  // namespace aliens
