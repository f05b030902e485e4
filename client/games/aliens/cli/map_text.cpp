#include "client/games/aliens/cli/map_text.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/base/unicode.hpp"
#include "common/games/aliens/text/names.hpp"

namespace cli {
namespace {

using namespace aliens;

// How far the part around a square reaches.
constexpr int kColumnsAround = 8;
constexpr int kRowsAround = 4;

std::string initials(const Position& position, CharacterId character) {
  std::string letters = base::folded(position.content[character].name);
  std::erase_if(letters, [](char each) { return each < 'a' || each > 'z'; });
  letters.resize(2, 'x');
  return position.field[character].is_down ? letters : base::capitalised(letters);
}

std::string mark_of(Enemy enemy) {
  constexpr base::EnumArray<Breed, std::string_view, 4> kMarks{{"@ ", "~ ", "? ", "??"}};
  if (!is_swarm(enemy)) return std::string(kMarks[enemy.breed]);
  return enemy.tokens < 9 ? fmt::format("@{}", enemy.tokens + 1) : "@@";
}

std::optional<std::string> token_on(const Position& position, Square square) {
  constexpr base::EnumArray<Prop::Kind, std::string_view, 3> kProps{{"$ ", "& ", "()"}};
  const Field& field = position.field;
  for (const Sentry sentry : field.sentries) {
    if (sentry.square != square) continue;
    return fmt::format("%{}", std::string_view("^>v<")[std::to_underlying(sentry.facing) % 4U]);
  }
  for (const Prop prop : field.props) {
    if (prop.square == square && !prop.is_done) return std::string(kProps[prop.kind]);
  }
  for (const EntranceId id : field.entrance_ids()) {
    if (field[id].square != square) continue;
    return fmt::format("{}{}", field[id].is_barricaded ? '#' : '!',
                       field[id].is_tunnel ? "!" : std::to_string(std::to_underlying(id) + 1));
  }
  if (std::ranges::count(position.mission().exits, square) > 0) return ">>";
  return std::nullopt;
}

class Drawing {
 public:
  Drawing(const Position& position, const Marks& marks)
      : position_(position),
        plan_(position.map().plan()),
        marks_(marks),
        closed_(position.closed_doors()) {}

  // The edges to the north of these squares, and the squares themselves. The last is left out.
  std::string edges(int y, int first, int last) const {
    std::string line = "   ";
    for (int x = first; x < last; ++x) {
      const char north = edge(x, y, Direction::North);
      line += {corner(x, y), north, north};
    }
    return line + corner(last, y);
  }
  std::string squares(int y, int first, int last) const {
    std::string line = fmt::format("{:2} ", y + 1);
    for (int x = first; x < last; ++x) line += edge(x, y, Direction::West) + cell(square_at(x, y));
    return line + edge(last, y, Direction::West);
  }

 private:
  std::string cell(Square square) const {
    const Characters there = position_.characters_at(square);
    if (!there.empty()) return initials(position_, there.front());
    const Enemies enemies = position_.enemies_at(square);
    if (!enemies.empty()) return mark_of(position_.field[enemies.front()]);
    if (const std::optional<std::string> token = token_on(position_, square)) return *token;
    if (marks_.within_reach.contains(square)) return "o ";
    if (marks_.under_fire.contains(square)) return "x ";
    if (plan_.ground[square] == Ground::Floor) return ". ";
    return plan_.ground[square] == Ground::Impassable ? "[]" : "  ";
  }

  // To the north or west of a square, which may lie just off the plan.
  char edge(int x, int y, Direction way) const {
    if (x < 0 || y < 0) return ' ';
    const Square square = square_at(x, y);
    const bool is_north = way == Direction::North;
    const Edge kind = is_north ? plan_.north[square] : plan_.west[square];
    if (kind == Edge::Open) return ' ';
    const Doors door = position_.map().doors_at(square).where([&](DoorId id) {
      const Door each = position_.map()[id];
      return each.second == square && (x_of(each.first) == x) == is_north;
    });
    if (door.empty()) return is_north ? '-' : '|';
    if (door.meets(position_.field.barricaded)) return '#';
    return door.meets(closed_) ? '=' : '/';
  }

  char corner(int x, int y) const {
    const bool runs_across =
        edge(x - 1, y, Direction::North) != ' ' || edge(x, y, Direction::North) != ' ';
    const bool runs_down =
        edge(x, y - 1, Direction::West) != ' ' || edge(x, y, Direction::West) != ' ';
    if (runs_across) return runs_down ? '+' : '-';
    return runs_down ? '|' : ' ';
  }

  const Position& position_;
  const Plan& plan_;
  const Marks& marks_;
  Doors closed_;
};

}  // namespace

std::string map_text(const Position& position, const Marks& marks, std::optional<Square> around) {
  const Plan& plan = position.map().plan();
  // The first, and one past the last.
  const auto span = [&](int centre, int reach, int size) {
    return around ? std::pair(std::max(0, centre - reach), std::min(size, centre + reach + 1))
                  : std::pair(0, size);
  };
  const auto [west, east] = span(x_of(around.value_or(Square{})), kColumnsAround, plan.width);
  const auto [north, south] = span(y_of(around.value_or(Square{})), kRowsAround, plan.height);

  std::string letters = "  ";
  for (int x = west; x < east; ++x) letters += fmt::format("{:>3}", static_cast<char>('A' + x));
  const Drawing drawing(position, marks);
  std::string text = letters + "\n";
  const auto add = [&](std::string line) {
    line.erase(line.find_last_not_of(' ') + 1);
    text += line + "\n";
  };
  for (int y = north; y < south; ++y) {
    add(drawing.edges(y, west, east));
    add(drawing.squares(y, west, east));
  }
  add(drawing.edges(south, west, east));
  return text + letters + "\n";
}

std::string map_key() {
  // Translators: the key to a map drawn in letters. The signs stay as they are.
  return tr("Hi a character, hi one who is down, @ alien, @3 swarm, ~ facehugger\n"
            "? blip, ?? mission blip, !1 spawn point, !! tunnel, %> sentry gun\n"
            "$ crate, & computer, () cocoon, >> exit, [] obstacle\n"
            "= closed door, / open door, # barricade\n"
            "o within reach, x within reach but under a sentry gun's fire") +
         "\n";
}

}  // namespace cli
