#include "client/desktop/invaders/parts.hpp"
#include "common/invaders/text/prompt_text.hpp"

namespace desktop {
namespace {

using namespace invaders;

void draw_topic(Canvas& canvas, Rect rect, const Topic& topic) {
  canvas.fill(rect, colour::kRaised, kCardRounding);
  canvas.outline(rect, topic.accent.faded(0.6F), kCardRounding);
  Rect body = rect.inset(14);
  body.cut_top(canvas.paragraph(body, topic.title, {Font::Name, topic.accent}), 10);
  canvas.paragraph(body, topic.body, {Font::Small, colour::kSoft});
}

// With nothing under the pointer: the card being asked about, or else the last one played.
std::optional<CardId> card_of_the_moment(const client::TableModel& table) {
  if (const std::optional<CardId> card = card_in_question(table.view)) return card;
  return table.last_played;
}

}  // namespace

void draw_inspector(TableFrame& frame, Rect rect) {
  if (const auto* topic = std::get_if<Topic>(&frame.inspected)) {
    draw_topic(frame.canvas, rect, *topic);
  } else if (const auto* face = std::get_if<CardFace>(&frame.inspected)) {
    draw_large_card(frame.canvas, rect, frame.cards(), *face);
  } else if (const std::optional<CardId> card = card_of_the_moment(frame.table)) {
    draw_large_card(frame.canvas, rect, frame.cards(), {.id = *card});
  } else {
    draw_topic(frame.canvas, rect,
               {"Welcome",
                "Point at any card, strategy or zone to read about it here.\n\nWhatever you can "
                "click is lit.\n\nNew to the game? Rules, below, tells it in one page."});
  }
}

}  // namespace desktop
