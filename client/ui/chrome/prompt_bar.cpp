#include "client/ui/chrome/chrome.hpp"

namespace ui {
namespace {

void draw_back(Canvas& canvas, Rect rect) {
  canvas.fill(rect, canvas.hovered(rect) ? colour::kHover : colour::kInk, rect.h / 2);
  canvas.outline(rect, colour::kMuted, rect.h / 2);
  canvas.text(rect.inset(8, 0), tr("Back (Esc)"), {Font::Small, colour::kText, Align::Centre});
}

void draw_words(Canvas& canvas, Rect area, const PromptBar& bar,
                const std::optional<client::Hint>& given) {
  canvas.landmark(area, "prompt", bar.status);
  area = area.inset(12, 6);
  if (bar.asking && given) {
    const std::string hint = bar.hint.value_or(given->text);
    const Rect line = area.cut_bottom(22);
    canvas.text(line, hint, {Font::Label, colour::kHint, Align::Centre});
    canvas.landmark(line, "hint", hint);
  }
  const Style style{Font::Body, bar.asking ? colour::kText : colour::kSoft, Align::Centre,
                    bar.asking ? Author::Us : Author::Anyone};
  if (canvas.width_of(bar.status, Font::Body) > area.w) {
    canvas.paragraph(area, bar.status, style);
  } else {
    canvas.text(area, bar.status, style);
  }
}

}  // namespace

std::optional<Rect> draw_prompt_bar(Chrome& chrome, Rect box, const PromptBar& bar) {
  Canvas& canvas = chrome.canvas;
  canvas.fill(box, bar.asking ? colour::kHover.faded(0.9F) : colour::kPanel, box.h / 2);
  canvas.outline(box, bar.asking ? colour::kLit : colour::kLine, box.h / 2, 1.4F);
  Rect area = box.inset(14, 0);
  if (bar.asking && chrome.context.has_hints) {
    draw_hint_button(chrome, area.cut_left(130).inset(0, 12));
  }
  std::optional<Rect> back;
  if (bar.may_go_back) {
    back = area.cut_right(130).inset(0, 12);
    draw_back(canvas, *back);
  }
  if (chrome.is_moving &&
      (button(canvas, area.cut_right(210).inset(0, 12), "skip", tr("Skip (Space)")) ||
       canvas.key(Key::Space) || canvas.key(Key::Escape) || canvas.pressed(bar.board))) {
    chrome.set_intent(Skip{});
  }
  draw_words(canvas, area, bar, chrome.context.hint);
  return back;
}

bool draw_answer(Canvas& canvas, Rect rect, std::string_view label, bool is_main, Author author,
                 std::string_view caption) {
  const Colour ground = canvas.hovered(rect) ? colour::kHover : colour::kRaised;
  canvas.fill(rect, is_main ? colour::kLit : ground, 12);
  canvas.outline(rect, colour::kLit, 12);
  if (canvas.hovered(rect)) canvas.glow(rect, colour::kLit, 12);

  const Style style{Font::Label, is_main ? colour::kInk : colour::kText, Align::Centre, author};
  if (!caption.empty()) {
    rect = rect.inset(0, 2);
    canvas.text(rect.cut_bottom(18).inset(6, 0), caption,
                {Font::Tiny, is_main ? colour::kInk : colour::kLit, Align::Centre, author});
  }
  if (canvas.width_of(label, Font::Label) > rect.w - 12 && rect.h >= 44) {
    canvas.paragraph(Rect::around(rect.centre(), rect.w - 12, 2 * line_height(Font::Label)), label,
                     style);
  } else {
    canvas.text(rect.inset(6, 0), label, style);
  }
  return is_main && canvas.letter('e') && !canvas.input().is_repeat;
}

}  // namespace ui
