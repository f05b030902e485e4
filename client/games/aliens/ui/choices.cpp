// The options that are chosen on the map, and the menu for anything that stands for several.

#include <algorithm>
#include <map>

#include "client/games/aliens/ui/frame.hpp"
#include "common/games/aliens/text/prompt_text.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;

std::optional<Square> home_of(const Frame& frame, Option option) {
  const bool is_anothers = option.kind() == Do::Place && option.character() != frame.ui.outfitted;
  if (is_anothers || needs_another_weapon(frame, option)) return std::nullopt;
  return square_of(frame.field, option);
}

void light(Frame& frame, Square square, Option option) {
  Canvas& canvas = frame.canvas;
  const bool is_a_figure = option.kind() > Do::Place;
  const Rect rect = frame.rect_of(square).inset(is_a_figure ? 0 : 3);
  const bool is_hovered = canvas.hovered(frame.rect_of(square));
  if (option.kind() == Do::Point &&
      frame.is_asked(Prompt::PlaceSentry)) {  // nearly every square is one
    if (is_hovered) canvas.picture(rect, "aliens-sentry");
    return;
  }
  const bool is_deadly = frame.offer_of(option)->sentry_shots > 0;
  Colour colour = option.kind() == Do::Step ? colour::kGood : colour::kLit;
  if (option.kind() == Do::Attack || is_deadly) colour = colour::kHarm;
  canvas.fill(rect, colour.faded(is_hovered ? 0.4F : 0.14F), 5);
  canvas.outline(rect, colour.faded(0.85F), 5, is_a_figure ? 2.6F : 1.2F);
  if (is_deadly) canvas.text(rect, icon::kWarning, {Font::Tiny, colour, Align::Centre});
  // What is left of a move is free, which must not rest on colour.
  if (option.kind() == Do::Step && !is_deadly) canvas.disc(rect.centre(), 3, colour);
}

// Beside what was clicked, or else above or below it, so as not to hide who is acting.
Rect place_menu(const Frame& frame, Rect beside, float height) {
  constexpr float kWidth = 380;
  const Rect room = place::kSheet;
  Rect box{beside.right() + 4, beside.y, kWidth, height};
  if (box.right() > room.right()) box.x = beside.x - 4 - box.w;
  const std::optional<CharacterId> actor = frame.actor();
  const Rect acting = actor ? frame.rect_of(frame.field[*actor].square) : Rect{};
  if (box.inset(-acting.w).contains(acting.centre())) {
    const float below = std::max(beside.bottom(), acting.bottom()) + acting.h;
    const float above = std::min(beside.y, acting.y) - acting.h - box.h;
    box.y = below + box.h <= room.bottom() ? below : above;
  }
  box.y = std::clamp(box.y, room.y, room.bottom() - box.h);
  return box;
}

}  // namespace

// With the mouse, a press may be the start of a drag, so it is the release that chooses.
bool is_square_chosen(Frame& frame, Square square, bool is_pressed) {
  const Canvas& canvas = frame.canvas;
  if (canvas.uses_keyboard()) return is_pressed;
  const SessionContext* const online = frame.chrome.context.online;
  const bool has_button = canvas.input().is_touch && online != nullptr && !online->solo;
  if (frame.ui.is_pointing || (has_button && canvas.hovered(place::kPoint))) return false;
  if (is_pressed) frame.ui.pressed = square;
  return frame.ui.pressed == square && canvas.input().click == Input::Click::Release &&
         !canvas.input().is_dragging;
}

void offer_squares(Frame& frame) {
  std::map<Square, Options> homes;
  for (const Option option : frame.lit([](Option /*any*/) { return true; })) {
    if (const std::optional<Square> home = home_of(frame, option)) homes[*home].push_back(option);
  }
  for (const auto& [square, options] : homes) {
    frame.offer_any(frame.rect_of(square), options,
                    [&](bool is_pressed) { return is_square_chosen(frame, square, is_pressed); });
  }
  for (const Square square : frame.position.map().floor()) {
    if (frame.canvas.readable(frame.rect_of(square))) frame.inspected = square;
  }
  draw_sight(frame);
  draw_tokens(frame);
  for (const auto& [square, options] : homes) light(frame, square, options.front());
  offer_far_squares(frame);
}

void draw_menu(Frame& frame) {
  Canvas& canvas = frame.canvas;
  const Menu menu = frame.ui.menu.value_or(Menu{});
  const Rect room = place::kSheet;
  const float row_height = std::min(50.0F, (room.h - 12) / times(menu.options.size() + 1));
  const Rect box = place_menu(frame, menu.beside, 12 + row_height * times(menu.options.size()));
  sheet(canvas, box);
  canvas.outline(box, colour::kLit, 12);

  frame.hinted_at.reset();
  Rect area = box.inset(6);
  for (const Option option : menu.options) {
    Rect row = area.cut_top(row_height).inset(0, 2);
    if (!frame.offer(row, option)) continue;
    canvas.fill(row, canvas.hovered(row) ? colour::kHover : colour::kRaised, 8);
    row = row.inset(10, 3);
    const std::string stakes = terms_of(frame, option);
    if (!stakes.empty() && row.h > 36) {
      canvas.text(row.cut_bottom(18), stakes, {Font::Tiny, colour::kLit});
    }
    canvas.text(row, option_text(frame.position, option),
                {.font = Font::Label, .author = frame.author()});
  }
  const bool missed = canvas.input().click == Input::Click::Press && !canvas.hovered(box);
  if (frame.chosen || missed || canvas.backed_out()) frame.ui.menu.reset();
}

}  // namespace ui::aliens_table
