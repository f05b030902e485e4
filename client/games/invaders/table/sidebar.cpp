#include "client/games/invaders/table/parts.hpp"

namespace ui {
namespace {

using invaders::LogLine;

void draw_own_log(TableFrame& frame, Rect area) {
  Canvas& canvas = frame.canvas;
  const std::vector<LogLine>& lines = frame.table.log;
  const auto decorate = [&](std::size_t index, Rect rect, Point bullet) {
    const LogLine& line = lines[index];
    if (line.card && canvas.readable(rect)) {
      frame.inspected = CardFace{.id = *line.card};
      canvas.fill(rect.inset(-4, 0).moved(0, -2), colour::kRaised, 4);
    }
    if (line.tone == LogLine::Tone::Plain) {
      emblem(canvas, bullet, 3.5F, line.side, colour_of(line.side));
    }
  };
  draw_log(
      frame.chrome, area,
      {.size = std::min(lines.size(), frame.clip == nullptr ? SIZE_MAX : frame.clip->log_lines),
       .at =
           [&](std::size_t index) {
             return LogEntry{lines[index].text, lines[index].tone, colour_of(lines[index].side)};
           },
       .decorate = decorate,
       .takes_the_wheel = !frame.ui.library || canvas.hovered(area)});
}

// Gives the room that a card's terms may cover. It is beside the log while that is being read.
Rect room_for_terms(const TableFrame& frame, Rect pages) {
  if (frame.ui.tab == ChromeUi::Tab::Chat) return {};
  const Rect whole = pages.inset(-6, 0);
  return frame.canvas.hovered(pages)
             ? whole.moved(-layout::kSidebar.w, layout::kZoneRow.y - whole.y)
             : whole;
}

}  // namespace

void draw_sidebar(TableFrame& frame) {
  panel(frame.canvas, layout::kSidebar);
  Rect area = layout::kSidebar.inset(14);
  area.cut_top(layout::kInspector.h, 8);
  if (draw_table_buttons(frame.chrome, area)) {
    frame.ui.library = frame.ui.library ? std::nullopt : std::optional(LibraryUi{});
    frame.ui.open_pile.reset();
  }
  if (frame.chrome.topic) frame.inspected = *frame.chrome.topic;

  if (has_coach(frame)) {
    draw_inspector(frame, {});
    draw_coach(frame, area.inset(-6, 0));
    return;
  }
  if (const std::optional<Rect> log = draw_pages(frame.chrome, area)) draw_own_log(frame, *log);
  draw_inspector(frame, room_for_terms(frame, area));
}

}  // namespace ui
