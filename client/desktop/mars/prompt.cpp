#include <algorithm>

#include "client/core/wording.hpp"
#include "client/desktop/mars/frame.hpp"
#include "common/mars/rules/seats.hpp"
#include "common/mars/text/names.hpp"
#include "common/mars/text/prompt_text.hpp"

namespace desktop::skirmish {
namespace {

using namespace mars;
using Kind = Option::Kind;

// Those that have no figure, square, card or row of their own to click.
bool needs_a_button(Option option) {
  const Kind kind = option.kind();
  return (kind > Kind::Back && kind <= Kind::NewRow) || kind == Kind::Use ||
         kind == Kind::Towards || kind == Kind::Orient || kind == Kind::Choose;
}

bool goes_on(Option option) {
  return option == Kind::Done || option == Kind::Pass || option == Kind::EndTurn ||
         option == Kind::PassRound || option == Kind::DeployRest;
}

void draw_button(Frame& frame, Rect rect, Option option) {
  Canvas& canvas = frame.canvas;
  frame.offer(rect, option);
  const bool is_main = goes_on(option);
  const Colour ground = canvas.hovered(rect) ? colour::kHover : colour::kRaised;
  canvas.fill(rect, is_main ? colour::kLit : ground, 12);
  canvas.outline(rect, colour::kLit, 12);
  if (canvas.hovered(rect)) canvas.glow(rect, colour::kLit, 12);
  if (is_main && canvas.letter('e') && !canvas.input().is_repeat) frame.chosen = option;

  const std::string label = frame.table.text_of(option);
  const Style style{Font::Label, is_main ? colour::kInk : colour::kText, Align::Centre,
                    option.kind() == Kind::Choose ? Author::Anyone : Author::Us};
  if (canvas.width_of(label, Font::Label) > rect.w - 12 && rect.h >= 44) {
    canvas.paragraph(Rect::around(rect.centre(), rect.w - 12, 2 * line_height(Font::Label)), label,
                     style);
  } else {
    canvas.text(rect.inset(6, 0), label, style);
  }
}

// Ending a turn has a place of its own, so that a late click on another button cannot do it.
void draw_buttons(Frame& frame) {
  std::vector<Option> options = frame.lit();
  std::erase_if(options, std::not_fn(needs_a_button));
  Rect area = place::kButtons;
  const float height = std::min(56.0F, area.h / times(options.size() + 1));
  const Rect last = area.cut_bottom(height - 6, 6);
  std::ranges::reverse(options);
  if (const auto main = std::ranges::find_if(options, goes_on); main != options.end()) {
    std::rotate(options.begin(), main, main + 1);
  }
  for (const Option option : options) {
    const bool ends_turn = option == Kind::EndTurn || option == Kind::PassRound;
    draw_button(frame, ends_turn ? last : area.cut_bottom(height - 6, 6), option);
  }
}

std::string status_text(const Frame& frame) {
  const client::MarsTable& table = frame.table;
  if (frame.beat != nullptr) return frame.is_tumbling() ? "…" : frame.beat->caption;
  if (table.outcome) return client::result_text(*table.outcome);
  if (frame.chrome.occasion.setting == Setting::Replay) {
    return table.log.empty() ? tr("The game is being set up.") : table.log.back().text;
  }
  if (table.briefing) return question_text(frame.content, table.view, table.briefing->prompt);
  return waiting_text(table.view);
}

void draw_replay(Frame& frame) {
  const Setup& setup = frame.field.setup;
  draw_replay_controls(frame.chrome, place::kPrompt, status_text(frame));
  draw_vantages(frame.chrome, Rect(place::kButtons).cut_bottom(124),
                {{seat_of(setup, {Side::Martians}), "view:martians", tr("The Martians' view")},
                 {seat_of(setup, {Side::Humans}), "view:humans", tr("The Humans' view")},
                 {game::kSpectator, "view:both", tr("Both hands")}});
}

void draw_back(Frame& frame, Rect rect) {
  Canvas& canvas = frame.canvas;
  frame.offer(rect, Kind::Back);
  canvas.fill(rect, canvas.hovered(rect) ? colour::kHover : colour::kInk, rect.h / 2);
  canvas.outline(rect, colour::kMuted, rect.h / 2);
  canvas.text(rect.inset(8, 0), tr("Back (Esc)"), {Font::Small, colour::kText, Align::Centre});
  if (canvas.backed_out()) frame.chosen = Kind::Back;
}

}  // namespace

void draw_prompt(Frame& frame) {
  if (frame.chrome.occasion.setting == Setting::Replay) {
    draw_replay(frame);
    return;
  }
  Canvas& canvas = frame.canvas;
  const Rect box = place::kPrompt;
  canvas.fill(box, frame.asking ? colour::kHover.faded(0.9F) : colour::kPanel, box.h / 2);
  canvas.outline(box, frame.asking ? colour::kLit : colour::kLine, box.h / 2, 1.4F);
  Rect bar = box.inset(14, 0);

  draw_buttons(frame);
  if (frame.asking && frame.chrome.occasion.has_hints) {
    draw_hint_button(frame.chrome, bar.cut_left(130).inset(0, 12), false);
  }
  if (frame.is_lit(Kind::Back)) draw_back(frame, bar.cut_right(130).inset(0, 12));
  if (frame.beat != nullptr &&
      (button(canvas, bar.cut_right(210).inset(0, 12), "skip", tr("Skip (Space)")) ||
       canvas.key(Key::Space) || canvas.key(Key::Escape) || canvas.pressed(place::kBoard))) {
    frame.chrome.wish(Skip{});
  }

  const std::string status = status_text(frame);
  canvas.landmark(bar, "prompt", status);
  bar = bar.inset(12, 6);
  if (frame.asking && frame.hint) {
    const std::string hint = tr("Hint: {}", frame.table.text_of(*frame.hint));
    const Rect line = bar.cut_bottom(22);
    canvas.text(line, hint, {Font::Label, colour::kHint, Align::Centre});
    canvas.landmark(line, "hint", hint);
  }
  const Style style{Font::Body, frame.asking ? colour::kText : colour::kSoft, Align::Centre,
                    frame.asking ? Author::Us : Author::Anyone};
  if (canvas.width_of(status, Font::Body) > bar.w) {
    canvas.paragraph(bar, status, style);
  } else {
    canvas.text(bar, status, style);
  }
}

}  // namespace desktop::skirmish
