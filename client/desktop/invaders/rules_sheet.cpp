#include "client/desktop/invaders/rules_sheet.hpp"

#include <fmt/core.h>

#include "client/desktop/widgets/controls.hpp"

namespace desktop {
namespace {

void section(Canvas& canvas, Rect& column, std::string_view title, Colour accent,
             std::string_view body) {
  canvas.text(column.cut_top(30, 4), title, {Font::Heading, accent});
  column.cut_top(canvas.paragraph(column, body, {Font::Body, colour::kSoft}), 14);
}

}  // namespace

bool draw_rules_sheet(Canvas& canvas, Rect rect) {
  canvas.fill(rect, colour::kInk, 12);
  panel(canvas, rect);
  Rect area = rect.inset(36, 24);
  Rect head = area.cut_top(44, 12);
  const bool closed =
      button(canvas, head.cut_right(130), "close", "Close (Esc)") || canvas.backed_out();
  canvas.text(head, "How to play", {Font::Number});

  const float width = (area.w - 2 * 40) / 3;
  Rect column = area.cut_left(width, 40);
  section(
      canvas, column, "A turn", colour::kText,
      "Draw two cards. Then play cards, use cards in play and use strategies, in any order, "
      "until you end the turn. The Invader goes first.\n\nA card with a power takes one of your "
      "four slots in a zone, and stays. Any other card is a one-shot.");
  section(canvas, column, "Paying", colour::kText,
          fmt::format("{} Discard: give up that many other cards from your hand. Most cards end up "
                      "as payment, so choose with care.\n\n{} Drain: that many cards go from the "
                      "top of your deck to your discard pile.",
                      icon::kDiscard, icon::kDrain));
  section(canvas, column, "Responses", colour::kText,
          "Some cards cancel a card as it is played, or prevent a drain. You are asked whenever "
          "you can play one.");

  column = area.cut_left(width, 40);
  section(canvas, column, "The attack", colour::kText,
          "It follows each Invader turn. In every zone, the Invader's power is set against "
          "Mankind's plus the zone's own. Mankind drains the excess. No card is destroyed.");
  section(canvas, column, "The plot", colour::kText,
          "The Invader is in a hurry. After any turn in which it made Mankind drain nothing, the "
          "plot marker goes down one.\n\nOnce a turn it may also spend a step of the track to draw "
          "a card, or to pay one less for a card.");
  section(canvas, column, "Heroes", colour::kHero,
          "Mankind always has one hero in play. When it is destroyed or sacrificed the next "
          "arrives turned, and adds no defence until Mankind's next main phase.");

  column = area;
  section(
      canvas, column, "The Invader wins if", colour::kInvader,
      "• Mankind must take a card from an empty deck;\n• Eurasia's power falls to 0;\n• Pacific "
      "Rim and Africa both fall to 0;\n• all eleven heroes are lost; or\n• the goo-sprayer "
      "gathers five tokens.");
  section(canvas, column, "Mankind wins if", colour::kMankind,
          "• the plot marker reaches the skull;\n• the Invader must take a card from an empty "
          "deck; or\n• the biological weapon gathers five tokens.");
  section(canvas, column, "At this table", colour::kLit,
          "Whatever you can click is lit. Point at anything to read about it. Until its "
          "last step, a play can be undone with Esc or a right click.");
  return closed;
}

}  // namespace desktop
