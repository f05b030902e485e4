#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/games/mars/ui/frame.hpp"
#include "common/games/mars/text/names.hpp"

namespace ui::mars_table {
namespace {

using namespace mars;
using Happened = SeenEvent::Kind;

constexpr float kDiceRowHeight = 76;

// An eight-sided die shows a triangle, inside a hexagon. A miss is dark, and one that adds a die
// glows.
void draw_die(Canvas& canvas, Rect rect, int face, Pool pool, bool has_landed) {
  const Point centre = rect.centre();
  const auto at = [&](float across, float down) {
    return Point{centre.x + across * rect.w / 2, centre.y + down * rect.h / 2};
  };
  const bool succeeds = has_landed && std::cmp_greater_equal(face, std::to_underlying(pool.needs));
  Colour body = succeeds ? colour::kGood : colour::kHover;
  if (has_landed && adds_a_die(face, pool)) {
    canvas.disc(centre, rect.w * 0.6F, colour::kLit.faded(0.35F));
    if (succeeds) body = colour::kLit;
  }
  canvas.polygon(std::array{at(0, -1), at(0.87F, -0.5F), at(0.87F, 0.5F), at(0, 1),
                            at(-0.87F, 0.5F), at(-0.87F, -0.5F)},
                 body.faded(0.6F));
  canvas.polygon(std::array{at(0, -1), at(0.87F, 0.5F), at(-0.87F, 0.5F)}, body);
  canvas.text(rect.inset(-6, 0), std::to_string(face),
              {Font::Name, succeeds ? colour::kInk : colour::kText, Align::Centre});
}

std::string title_of(const Frame& frame, const SeenEvent& event) {
  std::string pool = pool_text(event.roll.pool);
  if (event.kind == Happened::Struck) return pool;
  const std::string who = name_of(frame.content, frame.field, event.figure);
  if (event.kind == Happened::NerveRolled) return fmt::format("{} · {}", who, tr("nerve"));
  if (event.kind == Happened::Tinkered) {
    return fmt::format("{} · {}", who, kSkillNames[Skill::FixinStuff]);
  }
  return fmt::format("{} · {} · {}", who, kTestNames[event.test], pool);
}

// The pool's dice tumble and land together. Each die that they add then does, in its turn.
void draw_roll(Frame& frame, Rect rect, const SeenEvent& event, float progress) {
  Canvas& canvas = frame.canvas;
  const Roll& roll = event.roll;
  const int faces = static_cast<int>(roll.faces.size());
  const float throws = times(1 + std::max(0, faces - roll.pool.dice));
  const float thrown = progress / kDiceLand * throws;

  const Rect total = rect.cut_right(54, 6);
  canvas.text(rect.cut_top(22, 2), title_of(frame, event),
              {.font = Font::Label, .colour = colour::kSoft, .author = Author::Anyone});
  const float size = std::min(44.0F, rect.w / times(std::max(faces, 1)) - 4);
  for (int index = 0; const int face : roll.faces) {
    const float turn = times(std::max(0, ++index - roll.pool.dice));
    if (thrown < turn) break;
    const Rect die = Rect::around(rect.cut_left(size, 4).centre(), size, size);
    const float left = std::max(0.0F, turn + 1 - thrown);
    const int tumbling = 1 + (3 * index + static_cast<int>(left * 7)) % kDieFaces;
    canvas.posed(die.centre(), {.scale = 1 + left / 4, .radians = left * 5},
                 [&] { draw_die(canvas, die, left > 0 ? tumbling : face, roll.pool, left <= 0); });
  }
  if (thrown < throws) return;
  canvas.text(total, std::to_string(roll.successes), {Font::Number, colour::kGood, Align::Centre});
  canvas.landmark(total, "dice", fmt::format("{}", fmt::join(roll.faces, " ")));
}

}  // namespace

// On the half of the board that the attack is not aimed at.
void draw_dice(Frame& frame) {
  if (frame.clip == nullptr) return;
  std::vector<SeenEvent> rolls = frame.clip->attack;
  std::erase_if(rolls, [](const SeenEvent& event) { return event.roll.faces.empty(); });
  if (rolls.empty()) return;

  const SeenEvent& attack = frame.clip->attack.front();
  const bool has_target = attack.kind == Happened::Shot || attack.kind == Happened::Attacked;
  Square scene = frame.position.square_of(has_target ? attack.target : attack.figure);
  if (!attack.squares.empty()) scene = attack.squares.front();
  const float height = 16 + 2 * kDiceRowHeight;
  const float top =
      row_of(scene) > kBoardWidth / 2 ? place::kBoard.bottom() - height - 14 : place::kBoard.y + 14;
  const Rect tray{place::kBoard.centre().x - 250, top, 500,
                  16 + kDiceRowHeight * times(rolls.size())};
  sheet(frame.canvas, tray);

  Rect area = tray.inset(16, 10);
  for (const SeenEvent& roll : rolls) {
    const bool is_rolling = &roll == &rolls.back() && roll == frame.clip->happened;
    draw_roll(frame, area.cut_top(kDiceRowHeight - 6, 6), roll, is_rolling ? frame.progress : 1);
  }
}

}  // namespace ui::mars_table
