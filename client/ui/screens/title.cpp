#include "client/ui/screens/pages.hpp"

namespace ui {
namespace {

void draw_browser_note(Canvas& canvas, Rect& room, const std::string& name, const std::string& text,
                       Colour colour) {
  const Rect box = room.cut_top(20 + canvas.height_of(text, Font::Small, room.w - 32), 8);
  panel(canvas, box);
  canvas.paragraph(box.inset(16, 10), text, {Font::Small, colour});
  canvas.landmark(box, name, text);
}

}  // namespace

Rect draw_title(Canvas& canvas) {
  canvas.picture(canvas.window(), "title");
  if (canvas.is_compact()) return layout::page(canvas);
  Rect column{110, 56, 600, 832};
  canvas.text(column.cut_top(100), "INVADERS", {Font::Title});
  canvas.text(column.cut_top(30, 26).moved(6, 0), "O N L I N E", {Font::Heading, colour::kViolet});
  return column;
}

void draw_https_warning(Canvas& canvas, Rect& room) {
  if (canvas.browser() == nullptr || !canvas.browser()->facts().is_unprotected) return;
  draw_browser_note(
      canvas, room, "unprotected",
      tr("This page came without HTTPS, so someone on its way could have altered it, and could "
         "see your hand."),
      colour::kLit);
}

void draw_touch_note(Canvas& canvas, Rect& room) {
  if (!canvas.input().is_touch) return;
  draw_browser_note(canvas, room, "touch", tr("Hold your finger on anything to read about it."),
                    colour::kSoft);
}

void draw_browser_notes(Canvas& canvas, Rect& room) {
  if (canvas.browser() == nullptr) return;
  if (!canvas.browser()->facts().server) {
    draw_browser_note(canvas, room, "no_server",
                      tr("No server is behind this page, so you can only play the computer."),
                      colour::kSoft);
  }
  draw_browser_note(
      canvas, room, "storage",
      tr("This browser keeps your games, decks and settings. A private window forgets them when "
         "it is closed."),
      colour::kMuted);
}

}  // namespace ui
