#include "client/games/invaders/table/parts.hpp"

namespace ui {
namespace {

using invaders::LogLine;

constexpr Point kThumbnail{40, 27};

void draw_thumbnail(TableFrame& frame, Rect line_place, const LogLine& line) {
  Canvas& canvas = frame.canvas;
  const Rect place{line_place.x, line_place.y, kThumbnail.x, kThumbnail.y};
  const bool is_pointed_at = line.card ? frame.explain(line_place, CardFace{.id = *line.card})
                                       : line.strategy && frame.explain(line_place, *line.strategy);
  if (is_pointed_at) canvas.fill(line_place.inset(-4, 0).moved(0, -2), colour::kRaised, 4);
  const bool is_harm = line.tone == LogLine::Tone::Harm;
  if (line.card) {
    draw_card_picture(canvas, place, frame.cards()[*line.card], 4);
  } else if (line.strategy) {
    canvas.picture(place, picture_name(*line.strategy), 4);
  } else if (is_harm) {
    canvas.text(Rect(place).cut_top(16), icon::kWarning,
                {Font::Tiny, colour::kHarm, Align::Centre});
  } else {
    emblem(canvas, {place.centre().x, place.y + 8}, 3.5F, line.side, colour_of(line.side));
  }
  if (is_harm && line.card)
    canvas.text(place, icon::kCross, {Font::Heading, colour::kHarm, Align::Centre});
}

void draw_own_log(TableFrame& frame, Rect area) {
  const std::vector<LogLine>& lines = frame.table.log;
  const auto entry_at = [&](std::size_t index) {
    const LogLine& line = lines[index];
    return LogEntry{.text = line.text,
                    .tone = line.tone,
                    .colour = colour_of(line.side),
                    .player = frame.screen.at(invaders::seat_of(line.side)).name,
                    .least_height = line.card || line.strategy ? kThumbnail.y : 0};
  };
  draw_log(
      frame.chrome, area,
      {.size = std::min(lines.size(), frame.clip == nullptr ? SIZE_MAX : frame.clip->log_lines),
       .at = entry_at,
       .decorate = [&](std::size_t index, Rect rect,
                       Point) { draw_thumbnail(frame, rect, lines[index]); },
       .picture_width = kThumbnail.x,
       .takes_the_wheel = !frame.ui.library || frame.canvas.hovered(area)});
}

void draw_both_ways(TableFrame& frame) {
  Rect area = frame.places.ways;
  for (const invaders::Side side : {enemy_of(frame.near_side()), frame.near_side()})
    draw_ways(frame, area, side);
}

void draw_sidebar_buttons(TableFrame& frame, Rect& area) {
  if (!draw_table_buttons(frame.chrome, area)) return;
  frame.ui.library = frame.ui.library ? std::nullopt : std::optional(LibraryUi{});
  frame.ui.open_pile.reset();
}

void draw_log_or_talk(TableFrame& frame, Rect area) {
  if (const std::optional<Rect> log = draw_pages(frame.chrome, area)) draw_own_log(frame, *log);
}

// Whatever was asked for will show on the table.
bool leads_to_the_table(const std::optional<Intent>& intent) {
  const SendCommand* const sent = intent ? std::get_if<SendCommand>(&*intent) : nullptr;
  return intent && (sent == nullptr || std::holds_alternative<client::AskTakeBack>(sent->command));
}

// The same parts, side by side.
void draw_sidebar_as_sheet(TableFrame& frame) {
  Canvas& canvas = frame.canvas;
  sheet(canvas, frame.places.sidebar);
  draw_both_ways(frame);
  Rect area = frame.places.sidebar.inset(14, 10);
  area.cut_left(frame.places.ways.w, 20);
  Rect buttons = area.cut_right(frame.places.ways.w + 16, 16);
  const bool is_closed = button(canvas, buttons.cut_top(44, 8), "close", tr("Back to the table"),
                                frame.screen.asking ? Look::Primary : Look::Safe) ||
                         canvas.backed_out();
  draw_sidebar_buttons(frame, buttons);
  draw_log_or_talk(frame, area);
  if (is_closed || frame.ui.menu_open || frame.ui.library ||
      leads_to_the_table(frame.chrome.intent))
    frame.ui.compact.shows_sidebar = false;
}

}  // namespace

void draw_sidebar(TableFrame& frame) {
  if (frame.places.is_compact) {
    draw_sidebar_as_sheet(frame);
    return;
  }
  panel(frame.canvas, frame.places.sidebar);
  draw_both_ways(frame);
  Rect area = frame.places.sidebar.inset(14);
  area.cut_top(frame.places.ways.h, 6);
  draw_sidebar_buttons(frame, area);
  const bool is_coached = has_coach(frame);
  draw_guidance_in_sidebar(frame, area);
  if (!is_coached) draw_log_or_talk(frame, area);
}

}  // namespace ui
