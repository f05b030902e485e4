#include <algorithm>

#include <fmt/format.h>

#include "client/games/mars/ui/frame.hpp"
#include "common/games/mars/rules/actions.hpp"
#include "common/games/mars/rules/card_options.hpp"
#include "common/games/mars/text/names.hpp"
#include "common/games/mars/text/prompt_text.hpp"

namespace ui::mars_table {
namespace {

using namespace mars;
using Kind = Option::Kind;

bool is_an_attack(Option option) {
  return option.kind() == Kind::Shoot || option.kind() == Kind::Aim || option.kind() == Kind::Fight;
}

// All that is done to that square, or to an enemy in it.
std::vector<Option> options_on(const Frame& frame, Square square) {
  std::vector<Option> options = frame.lit();
  std::erase_if(options, [&](Option option) {
    if (is_an_attack(option)) return frame.position.square_of(option.figure()) != square;
    const Kind kind = option.kind();
    return (kind != Kind::Move && kind != Kind::Cover && kind != Kind::Point) ||
           option.square() != square;
  });
  return options;
}

std::optional<float> best_chance(const Frame& frame, const std::vector<Option>& options) {
  std::optional<float> best;
  for (const Option option : options) {
    const std::vector<Forecast>& forecasts = frame.table.offer(option)->forecasts;
    if (option.kind() == Kind::Point || forecasts.empty()) continue;
    best = std::max(best.value_or(0), forecasts.front().kills);
  }
  return best;
}

bool hits_a_square(const Frame& frame, Option option) {
  return option.kind() == Kind::Cover ||
         (option.kind() == Kind::Point &&
          strike_in(frame.position, frame.near_side(), frame.table.view.draft) != nullptr);
}

void draw_square(Frame& frame, Square square) {
  const std::vector<Option> options = options_on(frame, square);
  if (options.empty()) return;
  Canvas& canvas = frame.canvas;
  const Rect rect = rect_of(square).inset(5);
  const std::optional<float> chance = best_chance(frame, options);

  // A click on a friend could mean moving there, or activating them instead.
  if (options.size() == 1 && !frame.alternatives().meets(frame.position.in(square))) {
    frame.offer(rect, options.front());
  } else {
    if (frame.hint && std::ranges::count(options, *frame.hint) > 0) frame.hinted_at = rect;
    if (canvas.clickable(rect, "option:square", name_of(square), Stop::Kind::Answer)) {
      frame.ui.menu = square;
    }
  }

  const Colour colour = chance || hits_a_square(frame, options[0]) ? colour::kHarm : colour::kLit;
  canvas.fill(rect, colour.faded(canvas.hovered(rect) ? 0.55F : 0.32F), 8);
  canvas.outline(rect, colour::kInk.faded(0.7F), 8, 5);  // for the pale floors
  canvas.outline(rect, colour, 8, 2.8F);
}

void draw_spots_and_lines(Frame& frame) {
  Canvas& canvas = frame.canvas;
  const bool is_putting = !frame.table.view.draft.empty();
  for (const Option option : frame.lit()) {
    if (option.kind() == Kind::Piece) {
      const Rect rect = rect_of(option.spot());
      frame.offer(rect, option);
      if (is_putting) canvas.fill(rect.inset(6), colour::kInk.faded(0.3F), 4);
      if (canvas.hovered(rect)) canvas.glow(rect, colour::kLit, 6);
    } else if (option.kind() == Kind::Along) {
      const Line line = option.line();
      const Rect square = rect_of(square_at(line.number, line.number)).inset(14);
      const Rect handle = line.axis == Line::Axis::Row
                              ? Rect{place::kBoard.x - 26, square.y, 24, square.h}
                              : Rect{square.x, place::kBoard.bottom() + 1, square.w, 24};
      frame.offer(handle, option);
      canvas.fill(handle, colour::kLit, 8);
      canvas.text(handle, std::to_string(line.number), {Font::Label, colour::kInk, Align::Centre});
    }
  }
  if (const auto piece = step_of(frame.table.view.draft, Kind::Piece)) {
    canvas.glow(rect_of(piece->spot()), colour::kWhite, 6);
  }
}

// What the draft would hit, with the option under the pointer.
Squares area_aimed_at(const Frame& frame) {
  Draft draft = frame.table.view.draft;
  if (frame.weighed && frame.weighed != Kind::Back && !draft.full())
    draft.push_back(*frame.weighed);
  if (const auto along = step_of(draft, Kind::Along)) return along->line().squares();
  const std::optional<Option> point = step_of(draft, Kind::Point);
  if (point && step_of(draft, Kind::Use)) return within(2, point->square());

  const Strike* strike = point ? strike_in(frame.position, frame.near_side(), draft) : nullptr;
  if (strike == nullptr) return covered_by(draft);
  const std::optional<Option> towards = step_of(draft, Kind::Towards);
  if (strike->area == Area::Directed && !towards) return {point->square()};
  return area_of(*strike, point->square(), towards ? towards->direction() : Direction::Up);
}

void draw_threat(Frame& frame, FigureId attacker, FigureId defender) {
  const Rect target = token_of(frame.position, defender);
  frame.canvas.ring(target.centre(), target.w / 2 + 4, colour::kHarm, 3);
  if (frame.ui.menu) return;  // the line would cross it
  frame.canvas.line(std::array{token_of(frame.position, attacker).centre(), target.centre()},
                    colour::kHarm, 2);
}

}  // namespace

void draw_choices(Frame& frame) {
  if (!frame.asking) return;
  for (const Square square : kEverywhere) draw_square(frame, square);
  draw_spots_and_lines(frame);
}

void draw_aim(Frame& frame) {
  if (!frame.asking) return;
  Canvas& canvas = frame.canvas;
  for (const Square square : area_aimed_at(frame)) {
    canvas.fill(rect_of(square), colour::kHarm.faded(0.4F));
  }
  const std::optional<FigureId> actor = frame.actor();
  if (const std::optional<Duel>& duel = frame.board.flow.duel) {
    draw_threat(frame, duel->attacker, duel->defender);
  } else if (actor && frame.weighed && is_an_attack(*frame.weighed)) {
    draw_threat(frame, *actor, frame.weighed->figure());
  }
  if (frame.ui.menu) return;
  for (const Square square : kEverywhere) {
    const std::optional<float> chance = best_chance(frame, options_on(frame, square));
    if (!chance) continue;
    const Rect rect = rect_of(square);
    badge(canvas, {rect.centre().x - 30, rect.y - 6, 60, 21}, percent(*chance), colour::kText,
          Font::TinyBold);
  }
}

// Beside its square, with the odds of each attack.
void draw_square_menu(Frame& frame) {
  Canvas& canvas = frame.canvas;
  std::vector<Option> options = options_on(frame, *frame.ui.menu);
  for (const FigureId other : frame.alternatives() & frame.position.in(*frame.ui.menu)) {
    options.emplace_back(Kind::Select, other);
  }
  const Rect square = rect_of(*frame.ui.menu);
  const float row_height = std::min(52.0F, 760 / times(std::max<std::size_t>(options.size(), 1)));
  Rect box{square.right() + 4, square.y, 350, 12 + row_height * times(options.size())};
  if (column_of(*frame.ui.menu) > kBoardWidth / 2) box.x = square.x - 4 - box.w;
  box.y = std::min(box.y, place::kBoard.bottom() - box.h);
  sheet(canvas, box);
  canvas.outline(box, colour::kLit, 12);

  frame.hinted_at.reset();
  Rect area = box.inset(6);
  for (const Option option : options) {
    Rect row = area.cut_top(row_height).inset(0, 2);
    if (!frame.offer(row, option)) frame.offer_instead(row, option);
    canvas.fill(row, canvas.hovered(row) ? colour::kHover : colour::kRaised, 8);
    row = row.inset(10, 3);
    const Offer* offer = frame.table.offer(option);
    if (offer != nullptr && !offer->forecasts.empty() && row.h > 36) {
      canvas.text(row.cut_bottom(18), odds_text(frame.field, offer->forecasts.front()),
                  {Font::Tiny, colour::kLit, Align::Left, Author::Anyone});
    }
    canvas.text(row, frame.table.text_of(option), {.font = Font::Label, .author = Author::Anyone});
  }
  const bool missed = canvas.input().click == Input::Click::Press && !canvas.hovered(box);
  if (options.empty() || frame.chosen || missed || canvas.backed_out()) frame.ui.menu.reset();
}

}  // namespace ui::mars_table
