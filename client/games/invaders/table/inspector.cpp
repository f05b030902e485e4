#include <cmath>

#include "client/games/invaders/table/enlarged_card.hpp"
#include "client/games/invaders/table/parts.hpp"
#include "common/games/invaders/text/names.hpp"

namespace ui {
namespace {

using namespace invaders;

constexpr float kInspectorGap = 10;
constexpr float kTermsWidth = 220;
constexpr float kLowTermsWidth = 320;  // beside a note

Rect room_of(const TableFrame& frame) {
  const Places& places = frame.places;
  Rect room = places.is_compact ? frame.canvas.stage().inset(4, 3) : places.table;
  room.h = (frame.ui.has_sheet() ? places.sheet.bottom() + 1 : places.prompt.y - 4) - room.y;
  return room;
}

// Near what is pointed at, and over neither that, the prompt nor the sidebar.
Rect place_for(TableFrame& frame, Rect subject, Point size) {
  const Places& places = frame.places;
  const Rect room = room_of(frame);
  Rect place = Rect::around(subject.centre(), size);
  const bool is_in_a_far_bar =
      subject.bottom() <= places.zones.y && subject.x < room.right() && !places.is_compact;
  if (is_in_a_far_bar) {
    place.y = subject.bottom() + kInspectorGap;
  } else if (subject.y < room.bottom() || subject.x > room.right()) {
    const bool fits_at_right = subject.right() + kInspectorGap + size.x <= room.right();
    place.x = fits_at_right ? subject.right() + kInspectorGap : subject.x - kInspectorGap - size.x;
  }
  place.x = std::clamp(place.x, room.x, room.right() - size.x);
  place.y = std::max(room.y, std::min(place.y, room.bottom() - size.y));
  frame.ui.inspector_place = place;
  frame.ui.inspector_subject = subject;
  return place;
}

// The room at the left of it or at the right, whichever is more, less a gap.
Rect wider_side(Rect room, Rect taken, float gap) {
  const float left = taken.x - gap - room.x;
  const float right = room.right() - taken.right() - gap;
  return left > right ? room.cut_left(left) : room.cut_right(right);
}

Point size_of_note(TableFrame& frame, Rect subject, const Topic& topic) {
  constexpr float kMargins = 28;
  const float widest = std::floor(wider_side(room_of(frame), subject, kInspectorGap).w);
  const float width = std::clamp(widest - kMargins, 312.0F, frame.canvas.by_stage(312, 420));
  return {width + kMargins, 60 + frame.canvas.height_of(topic.body, Font::Small, width)};
}

void draw_note(Canvas& canvas, Rect note, const Topic& topic) {
  sheet(canvas, note);
  canvas.outline(note, topic.accent.faded(0.7F), 12);
  Rect body = note.inset(14);
  canvas.text(body.cut_top(24, 8), topic.title, {Font::Name, topic.accent});
  canvas.paragraph(body, topic.body, {Font::Small, colour::kSoft});
}

void inspect(TableFrame& frame, Rect subject, const Topic& topic) {
  draw_note(frame.canvas, place_for(frame, subject, size_of_note(frame, subject, topic)), topic);
}

// With large text a whole card may not fit above the prompt, and then only its words are shown.
bool has_room_for_a_card(const TableFrame& frame) { return room_of(frame).h >= kLargeCardSize.y; }

// The card is nearest to what is pointed at, and its terms are beyond it.
void inspect(TableFrame& frame, Rect subject, const CardFace& face) {
  Canvas& canvas = frame.canvas;
  const Card& printed = frame.cards()[face.id];
  const bool is_whole = has_room_for_a_card(frame);
  const Topic words{printed.name, card_in_words(frame.cards(), face), accent_of(printed)};
  const Point size = is_whole ? kLargeCardSize : size_of_note(frame, subject, words);
  const Point terms =
      is_whole ? Point{kTermsWidth, size.y} : Point{kLowTermsWidth, room_of(frame).h};
  Rect place = place_for(frame, subject, {size.x + 6 + terms.x, std::max(size.y, terms.y)});
  Rect card = place.centre().x < subject.centre().x - 1 ? place.cut_right(size.x, 6)
                                                        : place.cut_left(size.x, 6);
  card.h = size.y;
  // Where both do not fit at one side, the terms have the room that the card leaves.
  if (card.overlaps(subject) || place.overlaps(subject)) {
    card = place_for(frame, subject, size);
    const float left = std::min(card.x, subject.x);
    const Rect both{left, 0, std::max(card.right(), subject.right()) - left, 0};
    Rect rest = wider_side(room_of(frame), both, 6);
    const float width = std::min(terms.x, rest.w);
    place = rest.x < left ? rest.cut_right(width) : rest.cut_left(width);
  }
  if (is_whole) {
    draw_large_card(canvas, card, frame.cards(), face);
  } else {
    draw_note(canvas, card, words);
  }
  canvas.landmark(card, "inspected", printed.label);
  frame.ui.inspector_place = card;
  frame.ui.terms_place = draw_terms(canvas, place, frame.cards(), face.id);
}

void inspect(TableFrame& frame, Rect subject, Strategy strategy) {
  if (has_room_for_a_card(frame)) {
    draw_strategy_card(frame.canvas, place_for(frame, subject, kLargeCardSize), frame.cards(),
                       strategy, frame.board().used[strategy]);
  } else {
    inspect(frame, subject,
            Topic{std::string(kStrategyNames[strategy]),
                  strategy_in_words(frame.cards(), strategy, frame.board().used[strategy]),
                  colour_of(side_of(strategy))});
  }
}

}  // namespace

void draw_inspector(TableFrame& frame) {
  if (frame.chrome.topic) frame.inspected = {frame.chrome.topic_place, *frame.chrome.topic};
  frame.ui.inspector_place = frame.ui.terms_place = {};
  if (frame.taps_enlarge && !frame.chosen && frame.inspected &&
      frame.canvas.pressed(frame.inspected->place) &&
      !std::holds_alternative<Topic>(frame.inspected->what)) {
    frame.ui.compact.enlarged = {frame.inspected->what, frame.tapped, frame.remark};
    return;
  }
  // What slides under a resting pointer has not been asked about.
  const Point pointer = frame.canvas.pointer();
  std::optional<Point>& clicked_at = frame.ui.clicked_at;
  if (frame.chosen) clicked_at = pointer;
  if (clicked_at && std::hypot(pointer.x - clicked_at->x, pointer.y - clicked_at->y) < 4) return;
  clicked_at.reset();
  if (!frame.inspected || frame.canvas.input().is_dragging || frame.canvas.has_focus_jumped())
    return;
  const Rect subject = frame.inspected->place;
  std::visit([&](const auto& what) { inspect(frame, subject, what); }, frame.inspected->what);
}

void draw_enlarged(TableFrame& frame) {
  Canvas& canvas = frame.canvas;
  const auto [what, action, remark] = *frame.ui.compact.enlarged;
  Enlargement places = begin_enlargement(canvas);
  if (const auto* face = std::get_if<CardFace>(&what)) {
    draw_large_card(canvas, places.card, frame.cards(), *face);
    canvas.landmark(places.card, "inspected", frame.cards()[face->id].label);
    draw_terms(canvas, places.terms, frame.cards(), face->id);
  } else if (const auto* strategy = std::get_if<Strategy>(&what)) {
    draw_strategy_card(canvas, places.card, frame.cards(), *strategy,
                       frame.board().used[*strategy]);
  }

  frame.taps_enlarge = false;
  frame.hinted_at.reset();
  const Rect rect = places.side.cut_bottom(64, 10);
  if (action && frame.asking && frame.offer(rect, *action)) {
    canvas.fill(rect, colour::kLit, 14);
    canvas.centred_text(rect.inset(8, 0),
                        action->kind() == Option::Kind::Play ? tr_in("verb", "Play") : tr("Use"),
                        {Font::Heading, colour::kInk, Align::Centre});
    draw_hint_mark(frame);
  }
  canvas.paragraph(places.side, remark, {Font::Small, colour::kLit});
  canvas.landmark(places.side, "remark", remark);
  if (!places.is_closed && !frame.chosen) return;
  frame.ui.compact.enlarged.reset();
  frame.ui.clicked_at = canvas.pointer();
}

}  // namespace ui
