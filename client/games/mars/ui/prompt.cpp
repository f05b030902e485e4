#include <algorithm>

#include "client/core/wording.hpp"
#include "client/games/mars/ui/frame.hpp"
#include "common/games/mars/rules/seats.hpp"
#include "common/games/mars/text/names.hpp"
#include "common/games/mars/text/prompt_text.hpp"

namespace ui::mars_table {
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
  frame.offer(rect, option);
  if (draw_answer(frame.canvas, rect, frame.table.text_of(option), goes_on(option),
                  option.kind() == Kind::Choose ? Author::Anyone : Author::Us)) {
    frame.chosen = option;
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

std::string question_of(const Frame& frame) {
  const client::MarsModel& table = frame.table;
  if (table.briefing) return question_text(frame.content, table.view, table.briefing->prompt);
  return waiting_text(table.view);
}

void draw_mars_vantages(Frame& frame) {
  const Setup& setup = frame.field.setup;
  draw_vantages(frame.chrome, Rect(place::kButtons).cut_bottom(124),
                {{seat_of(setup, {Side::Martians}), "view:martians", tr("The Martians' view")},
                 {seat_of(setup, {Side::Humans}), "view:humans", tr("The Humans' view")},
                 {game::kSpectator, "view:both", tr("Both hands")}});
}

}  // namespace

void draw_prompt(Frame& frame) {
  if (frame.chrome.context.setting == Setting::Replay) draw_mars_vantages(frame);
  draw_buttons(frame);
  draw_board_prompt(frame, place::kPrompt, place::kBoard, Option(Kind::Back), question_of);
}

}  // namespace ui::mars_table
