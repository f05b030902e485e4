#include <fmt/core.h>

#include "client/desktop/invaders/parts.hpp"
#include "client/desktop/widgets/controls.hpp"
#include "common/invaders/text/names.hpp"
#include "common/invaders/text/prompt_text.hpp"

namespace desktop {
namespace {

using namespace invaders;
using Kind = Option::Kind;

// The few steps that have no card, slot or strategy of their own to click.
bool needs_a_chip(Option option) {
  return option.kind() == Kind::Ability || option == Kind::DiscountDiscard ||
         option == Kind::DiscountDrain || option == Kind::Back;
}

void draw_chips(TableFrame& frame, Rect& bar) {
  Canvas& canvas = frame.canvas;
  for (const Offer& offer : frame.table.briefing->offers | std::views::reverse) {
    if (!needs_a_chip(offer.option)) continue;
    const bool back = offer.option == Kind::Back;
    const std::string label =
        back ? "Back (Esc)" : option_text(frame.cards(), frame.table.view, offer.option);
    const Rect chip =
        bar.cut_right(std::min(canvas.width_of(label, Font::Small) + 28, 440.0F), 8).inset(0, 10);
    frame.offer(chip, offer.option);
    if (canvas.hovered(chip) && !back && offer.option.kind() != Kind::Ability) {
      frame.remark = "The plot marker goes down one. " + frame.remark;
    }
    canvas.fill(chip, canvas.hovered(chip) ? colour::kHover : colour::kInk, chip.h / 2);
    canvas.outline(chip, back ? colour::kMuted : colour::kLit, chip.h / 2);
    canvas.text(chip.inset(8, 0), label, {Font::Small, colour::kText, Align::Centre});
  }
  if (frame.is_lit(Kind::Back) && canvas.backed_out()) frame.chosen = Kind::Back;
}

// What ending the turn now would bring.
std::string turn_forecast(const TableFrame& frame) {
  const Board& board = frame.board();
  const int drain = frame.table.tally.attack_drain;
  if (board.attack_called_off) return "The next attack is skipped";
  if (board.turn.side == Side::Mankind) return fmt::format("Next attack drains {}", drain);
  if (drain > 0) return fmt::format("Your attack drains {}", drain);
  return board.turn.mankind_drained ? "Your attack drains 0" : "No drain: the plot falls";
}

void draw_main_button(TableFrame& frame) {
  constexpr std::array<std::pair<Kind, std::string_view>, 3> kLabels{
      {{Kind::EndTurn, "END TURN"}, {Kind::Confirm, "CONFIRM"}, {Kind::Pass, "PASS"}}};
  Canvas& canvas = frame.canvas;
  for (const auto& [kind, label] : kLabels) {
    // Ending the turn has a place of its own, so that a late click on the others cannot do it.
    const Rect rect = layout::kMainButton.moved(0, kind == Kind::EndTurn ? 0 : -116);
    if (!frame.offer(rect, kind)) continue;
    canvas.fill(rect, colour::kLit, 14);
    if (canvas.hovered(rect)) canvas.glow(rect, colour::kLit, 14);
    canvas.text(rect, label, {Font::Heading, colour::kInk, Align::Centre});
    if (kind != Kind::EndTurn) continue;
    canvas.text({rect.x - 8, rect.bottom() + 6, rect.w + 16, 22}, turn_forecast(frame),
                {Font::TinyBold, colour::kText, Align::Centre});
  }
}

std::string status_text(const client::TableModel& table) {
  if (table.outcome) return reason_text(table.outcome->reason);
  if (table.briefing) return question_text(table.cards(), table.view, *table.briefing);
  return waiting_text(table.cards(), table.view);
}

// The hint and the remark, side by side, if there is either.
void draw_second_line(TableFrame& frame, Rect& bar) {
  constexpr float kGap = 24;
  Canvas& canvas = frame.canvas;
  const std::optional<client::Hint>& hint = frame.adviser.hint();
  if (!hint && frame.remark.empty()) return;
  Rect line = bar.cut_bottom(22);
  if (hint) {
    const float width = std::min(line.w, canvas.width_of(hint->text, Font::Label));
    const float beside =
        frame.remark.empty() ? 0 : kGap + canvas.width_of(frame.remark, Font::Small);
    line = line.inset(std::max(0.0F, line.w - width - beside) / 2, 0);
    const Rect words = line.cut_left(width, kGap);
    canvas.text(words, hint->text, {Font::Label, colour::kHint});
    canvas.landmark(words, "hint", hint->text);
  }
  if (line.w > 0) canvas.text(line, frame.remark, {Font::Small, colour::kLit, Align::Centre});
}

}  // namespace

void draw_prompt(TableFrame& frame) {
  Canvas& canvas = frame.canvas;
  const Rect box = layout::kPrompt;
  canvas.fill(box, frame.asking ? colour::kHover.faded(0.9F) : colour::kPanel, box.h / 2);
  canvas.outline(box, frame.asking ? colour::kLit : colour::kLine, box.h / 2, 1.4F);

  Rect bar = box.inset(14, 0);
  if (frame.asking) {
    draw_main_button(frame);
    if (frame.has_hints) draw_hint_button(frame, bar.cut_left(124).inset(0, 10));
    draw_chips(frame, bar);
  }
  const std::string status = status_text(frame.table);
  canvas.landmark(bar, "prompt", status);
  bar = bar.inset(14, 4);
  draw_second_line(frame, bar);
  canvas.text(bar, status,
              {Font::Body, frame.asking ? colour::kText : colour::kSoft, Align::Centre});
}

}  // namespace desktop
