#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/games/aliens/ui/frame.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;

constexpr float kDieSize = 46;
constexpr int kSmallDie = 6;

struct Throw {
  Point over;
  std::vector<int> faces;
  int sides = kDieFaces;
  std::optional<bool> is_good;  // for the squad
  std::string note;
};

Throw throw_of(const Frame& frame, Roll roll) {
  const std::string modifier = roll.modifier == 0 ? "" : fmt::format("{:+} ", roll.modifier);
  // Translators: beside a die, with room for 12 characters.
  return {.over = frame.rect_of(frame.field[roll.character].square).centre(),
          .faces = {roll.die},
          .is_good = roll.passes(),
          .note = modifier + tr("needs 1–{}", roll.needs)};
}

std::optional<Throw> current_throw(const Frame& frame) {
  if (frame.clip == nullptr) {
    const std::optional<Roll>& roll = frame.board.flow.roll;
    return roll ? std::optional(throw_of(frame, *roll)) : std::nullopt;
  }
  const Event& event = frame.clip->happened;
  const Point there = frame.rect_of(event.square).centre();
  switch (event.kind) {
    case Happened::Rolled:
    case Happened::RollChanged: return throw_of(frame, event.roll);
    case Happened::SentryFired: return Throw{.over = there, .faces = {event.amount, event.other}};
    case Happened::Battered:
      return Throw{.over = there, .faces = {event.amount}, .sides = kSmallDie};
    case Happened::BlipsRolled: {
      const std::vector<LaidBoard>& boards = frame.position.mission().boards;
      if (event.index >= boards.size()) return std::nullopt;
      const LaidBoard& board = boards[event.index];
      const Square middle =
          square_at(x_of(board.corner) + board.width / 2, y_of(board.corner) + board.height / 2);
      return Throw{
          .over = frame.rect_of(middle).centre(), .faces = {event.amount}, .sides = kSmallDie};
    }
    default: return std::nullopt;
  }
}

// A ten-sided die shows a kite.
void draw_die(Canvas& canvas, Rect rect, int face, int sides, Colour body) {
  const Point centre = rect.centre();
  const auto at = [&](float across, float down) {
    return Point{centre.x + across * rect.w / 2, centre.y + down * rect.h / 2};
  };
  if (sides == kSmallDie) {
    canvas.fill(rect.inset(4), body, 8);
  } else {
    canvas.polygon(
        std::array{at(0, -1), at(1, -0.15F), at(1, 0.3F), at(0, 1), at(-1, 0.3F), at(-1, -0.15F)},
        body.faded(0.6F));
    canvas.polygon(std::array{at(0, -1), at(0.66F, 0.3F), at(0, 0.68F), at(-0.66F, 0.3F)}, body);
  }
  canvas.text(rect, std::to_string(face), {Font::Name, colour::kInk, Align::Centre});
}

}  // namespace

void draw_dice(Frame& frame) {
  const std::optional<Throw> thrown = current_throw(frame);
  if (!thrown) return;
  Canvas& canvas = frame.canvas;
  const float note_width =
      thrown->note.empty() ? 0 : canvas.width_of(thrown->note, Font::Label) + 12;
  Rect tray{0, 0, 12 + (kDieSize + 4) * times(thrown->faces.size()) + note_width, kDieSize + 12};
  const float clear = frame.ui.camera.square_size() * 1.5F;  // of whoever is adjacent
  const float above = thrown->over.y - clear - tray.h;
  tray.x = std::clamp(thrown->over.x - tray.w / 2, place::kMap.x, place::kMap.right() - tray.w);
  tray.y = std::clamp(above < place::kMap.y ? thrown->over.y + clear : above, place::kMap.y,
                      place::kMap.bottom() - tray.h);
  sheet(canvas, tray);

  const float left = frame.is_tumbling() ? 1 - frame.progress / kDiceLand : 0;
  Colour body = colour::kSoft;
  if (thrown->is_good && left <= 0) body = *thrown->is_good ? colour::kGood : colour::kHarm;
  Rect area = tray.inset(8, 6);
  for (const int face : thrown->faces) {
    const Rect die = area.cut_left(kDieSize, 4);
    const int shown = left > 0 ? 1 + static_cast<int>(die.x + left * 17) % thrown->sides : face;
    canvas.posed(die.centre(), {.radians = left * 6},
                 [&] { draw_die(canvas, die, shown, thrown->sides, body); });
  }
  canvas.text(area, thrown->note, {Font::Label, colour::kSoft, Align::Centre});
  if (left <= 0) canvas.landmark(tray, "dice", fmt::format("{}", fmt::join(thrown->faces, " ")));
}

}  // namespace ui::aliens_table
