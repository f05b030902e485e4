#include <algorithm>
#include <cmath>

#include "client/desktop/invaders/parts.hpp"

namespace desktop {
namespace {

using invaders::LogLine;

constexpr float kIndent = 16;
constexpr float kLinesPerNotch = 3;

bool is_heading(const LogLine& line) {
  return line.tone == LogLine::Tone::Heading || line.tone == LogLine::Tone::TakeBack;
}

float height_of(const Canvas& canvas, const LogLine& line, float width) {
  return is_heading(line) ? 26 : canvas.height_of(line.text, Font::Tiny, width - kIndent) + 5;
}

void draw_line(TableFrame& frame, Rect rect, const LogLine& line) {
  Canvas& canvas = frame.canvas;
  if (is_heading(line)) {
    canvas.text(rect, line.text, {Font::TinyBold, colour_of(line.side)});
    return;
  }
  if (line.card && canvas.readable(rect)) {
    frame.inspected = CardFace{.id = *line.card};
    canvas.fill(rect.inset(-4, 0).moved(0, -2), colour::kRaised, 4);
  }
  if (line.tone == LogLine::Tone::Harm) {
    canvas.text({rect.x - 2, rect.y, 12, 16}, "!", {Font::TinyBold, colour::kHarm, Align::Centre});
  } else {
    emblem(canvas, {rect.x + 4, rect.y + 8}, 3.5F, line.side, colour_of(line.side));
  }
  rect.cut_left(kIndent);
  canvas.paragraph(rect, line.text,
                   {.font = Font::Tiny, .colour = colour::kSoft, .author = Author::Anyone});
}

}  // namespace

// Only the lines on show are measured, working back from the newest, so a long log costs nothing.
void draw_log(TableFrame& frame, Rect rect) {
  Canvas& canvas = frame.canvas;
  std::span<const LogLine> log = frame.table.log;
  if (frame.beat != nullptr) log = log.first(std::min(log.size(), frame.beat->log_lines));
  const std::size_t end = std::min(log.size(), frame.ui.log_end.value_or(log.size()));
  std::size_t first = end;
  for (float used = 0; first > 0; --first) {
    used += height_of(canvas, log[first - 1], rect.w - 8);
    if (used > rect.h && first < end) break;
  }

  const float notches = frame.ui.library && !canvas.hovered(rect) ? 0 : canvas.scrolled(rect);
  const float back = std::min(std::round(kLinesPerNotch * notches), times(first));
  const auto wish = static_cast<std::size_t>(times(end) - back);
  frame.ui.log_end = wish < log.size() ? std::optional(wish) : std::nullopt;
  if (end - first < log.size()) {
    const float per_line = rect.h / times(log.size());
    canvas.fill(
        {rect.right() - 1, rect.y + per_line * times(first), 4, per_line * times(end - first)},
        colour::kMuted.faded(0.5F), 2);
  }
  rect.cut_right(8);
  for (std::size_t index = first; index < end; ++index) {
    draw_line(frame, rect.cut_top(std::min(rect.h, height_of(canvas, log[index], rect.w))),
              log[index]);
  }
}

}  // namespace desktop
