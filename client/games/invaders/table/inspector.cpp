#include "client/games/invaders/table/parts.hpp"
#include "common/games/invaders/text/prompt_text.hpp"
#include "common/games/invaders/text/ways_to_win.hpp"

namespace ui {
namespace {

using namespace invaders;
using layout::kInspector;

void draw_topic(Canvas& canvas, const Topic& topic) {
  canvas.fill(kInspector, colour::kRaised, kCardRounding);
  canvas.outline(kInspector, topic.accent.faded(0.6F), kCardRounding);
  Rect body = kInspector.inset(14);
  body.cut_top(canvas.paragraph(body, topic.title, {Font::Name, topic.accent}), 10);
  canvas.paragraph(body, topic.body, {Font::Small, colour::kSoft});
}

void explain_beside(Canvas& canvas, Rect row, const WayToWin& way) {
  constexpr float kWidth = 340;
  const std::string text = explanation_of(way.ending);
  const Rect note{layout::kSidebar.x - kWidth - 6, row.y, kWidth,
                  canvas.height_of(text, Font::Small, kWidth - 28) + 28};
  sheet(canvas, note);
  canvas.outline(note, colour::kMuted, 12);
  canvas.paragraph(note.inset(14), text, {Font::Small});
}

void draw_ways(TableFrame& frame) {
  Canvas& canvas = frame.canvas;
  Rect area = kInspector;
  for (const Side side : {enemy_of(frame.near_side()), frame.near_side()}) {
    canvas.text(area.cut_top(26, 4), fmt::format("{} {}", icon_of(side), ways_heading(side)),
                {Font::Name, colour_of(side)});
    for (const WayToWin& way : ways_to_win(frame.cards(), frame.view, side)) {
      const bool close = way.is_near();
      if (const Rect row = Rect(area).cut_top(32); canvas.readable(row))
        explain_beside(canvas, row, way);
      Rect line = area.cut_top(20, 2);
      canvas.landmark(line, fmt::format("way:{}", kEndingCodes[way.ending]), way.status());
      const std::string status =
          close ? fmt::format("{} {}", icon::kWarning, way.status()) : way.status();
      canvas.text(line.cut_right(std::min(104.0F, canvas.width_of(status, Font::TinyBold)), 6),
                  status,
                  {Font::TinyBold, way.left ? colour::kText : colour::kMuted, Align::Right});
      canvas.text(line, way.name, {Font::Tiny, colour::kSoft});
      meter(canvas, area.cut_top(6, 9), way.nearness(), close ? colour::kHarm : colour_of(side));
    }
    area.cut_top(8);
  }
}

// The card that a question is about is shown unasked, unless it is the player's own play.
std::optional<CardId> card_asked_about(const TableFrame& frame) {
  return frame.asking && !frame.view.draft && !frame.is_guided()
             ? card_in_question(frame.table.view)
             : std::nullopt;
}

}  // namespace

void draw_inspector(TableFrame& frame, Rect terms) {
  Canvas& canvas = frame.canvas;
  if (const auto* topic = std::get_if<Topic>(&frame.inspected)) {
    draw_topic(canvas, *topic);
  } else if (const auto* strategy = std::get_if<Strategy>(&frame.inspected)) {
    draw_strategy_card(canvas, kInspector, frame.cards(), *strategy, frame.board().used[*strategy]);
  } else if (const auto* face = std::get_if<CardFace>(&frame.inspected)) {
    draw_large_card(canvas, kInspector, frame.cards(), *face);
    canvas.landmark(kInspector, "inspected", frame.cards()[face->id].label);
    if (terms.h > 0) draw_terms(canvas, terms, frame.cards(), face->id);
  } else if (const std::optional<CardId> card = card_asked_about(frame)) {
    draw_large_card(canvas, kInspector, frame.cards(), {.id = *card});
  } else {
    draw_ways(frame);
  }
}

}  // namespace ui
