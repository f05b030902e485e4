#include "client/games/mars/ui/frame.hpp"
#include "common/games/mars/text/card_text.hpp"

namespace ui::mars_table {
namespace {

using namespace mars;
using Kind = Option::Kind;

constexpr float kRounding = 8;

Colour accent_of(const Content& content, CardFace face) {
  return content[face.card].is_event ? colour::kHero : colour_of(face.side);
}

void draw_art(Canvas& canvas, Rect rect, const Content& content, CardFace face) {
  canvas.fill(rect, accent_of(content, face).faded(0.25F), kRounding);
  canvas.picture(rect, picture_of("card", content[face.card].faces[face.side].name), kRounding);
}

// With no room for its text, as when both hands are open, that is read in the sidebar.
void draw_small_card(Frame& frame, Rect rect, CardFace face, bool is_lit) {
  Canvas& canvas = frame.canvas;
  const Card& card = frame.content[face.card];
  const Face& shown = card.faces[face.side];
  canvas.fill(rect, colour::kRaised, kRounding);
  Rect area = rect.inset(5);
  Rect head = area.cut_top(38, 3);
  draw_art(canvas, head.cut_left(44, 6), frame.content, face);
  const bool is_long = kNarrowestLine * canvas.width_of(shown.name, Font::Label) > head.w;
  canvas.text(head.cut_top(21), shown.name,
              {.font = is_long ? Font::TinyBold : Font::Label, .author = Author::Anyone});
  canvas.text(head, timing_text(card, face.side), {Font::Tiny, accent_of(frame.content, face)});
  if (area.h > 2 * line_height(Font::Tiny)) {
    const std::string text = short_effect_text(frame.content, shown.effect);
    canvas.paragraph(area.inset(2, 0), text, {Font::Tiny, colour::kSoft});
    canvas.landmark(area, "card_text", text);
  }
  canvas.outline(rect, is_lit ? colour::kLit : accent_of(frame.content, face).faded(0.6F),
                 kRounding, is_lit ? 2.6F : 1.2F);
  if (is_lit && canvas.hovered(rect)) canvas.glow(rect, colour::kLit, kRounding);
  if (canvas.readable(rect)) frame.inspected = face;
}

void draw_open_hands(Frame& frame) {
  Rect area = place::kHand;
  const float height = area.h / (2 * kHandSize);
  for (const Side side : kSides) {
    Rect half = area.cut_top(height * kHandSize);
    for (const CardId card : (*frame.table.open_hands)[side]) {
      draw_small_card(frame, half.cut_top(height - 5, 5), {card, side}, false);
    }
  }
}

}  // namespace

void draw_large_card(Canvas& canvas, Rect rect, const Content& content, CardFace face) {
  const Card& card = content[face.card];
  const Face& shown = card.faces[face.side];
  sheet(canvas, rect);
  canvas.outline(rect, accent_of(content, face), 12, 1.6F);
  Rect area = rect.inset(10);
  draw_art(canvas, area.cut_top(area.w * 0.55F, 6), content, face);
  canvas.text(area.cut_top(24), shown.name, {.font = Font::Name, .author = Author::Anyone});
  canvas.text(area.cut_top(18, 6), timing_text(card, face.side),
              {Font::TinyBold, accent_of(content, face)});
  canvas.paragraph(area, effect_text(content, shown.effect), {Font::Small, colour::kSoft});
}

void draw_hand(Frame& frame) {
  if (frame.table.open_hands) {
    draw_open_hands(frame);
    return;
  }
  const View& view = frame.table.view;
  if (!view.viewer) return;
  const Side side = view.viewer->side;
  const std::optional<Option> drafted = step_of(view.draft, Kind::Play);

  Rect area = place::kHand;
  const float height = (area.h + 8) / kHandSize - 8;
  for (std::size_t index = 0; index < kHandSize; ++index) {
    const Rect rect = area.cut_top(height, 8);
    // A card that is yet to be seen drawn is not shown.
    if (index >= std::min<std::size_t>(view.hand.size(), frame.field.hand_sizes[side])) {
      frame.canvas.dashed_outline(rect, colour::kLine);
      continue;
    }
    const CardId card = view.hand[index];
    const bool is_lit =
        frame.offer(rect, {Kind::Play, card}) || frame.offer(rect, {Kind::Discard, card});
    if (!is_lit) frame.offer_instead(rect, {Kind::Play, card});
    draw_small_card(frame, rect, {card, side}, is_lit);
    if (drafted && drafted->card() == card) frame.canvas.glow(rect, colour::kWhite, kRounding);
  }
}

}  // namespace ui::mars_table
