#include <algorithm>

#include "client/core/wording.hpp"
#include "client/games/aliens/ui/frame.hpp"
#include "common/games/aliens/text/card_text.hpp"
#include "common/games/aliens/text/prompt_text.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;

constexpr float kWidestButton = 210;

// Those that have no square, figure or card of their own to click.
bool needs_a_button(const Frame& frame, Option option) {
  const Do kind = option.kind();
  // A shot out of turn has few targets, and the eye is on the question.
  if (kind == Do::Attack) return frame.is_asked(Prompt::DefensiveFire);
  return (kind > Do::Back && kind < Do::Move) || (kind >= Do::Player && kind <= Do::Recycle) ||
         kind == Do::Use;
}

// The one that E presses: it declines, except in a Rest, which is taken for its cards.
std::optional<Option> main_of(const Frame& frame, const Options& options) {
  // With a character on show, End turn would be taken for the end of its activation.
  if (options.empty() || frame.preselection) return std::nullopt;
  const Do first = options.front().kind();
  if (first == Do::Recycle || first == Do::Draw) return options.front();
  if (frame.is_asked(Prompt::DefensiveFire)) return std::nullopt;
  const Option last = options.back();
  return last == Do::Done || last == Do::Pass ? std::optional(last) : std::nullopt;
}

void draw_button(Frame& frame, Rect rect, Option option, bool is_main) {
  frame.offer(rect, option);
  const std::string label = option.kind() == Do::Player
                                ? frame.name_of(option.seat())
                                : option_label(frame.position_for(option), option);
  if (draw_answer(frame.canvas, rect, label, is_main,
                  option.kind() == Do::Player ? Author::Anyone : frame.author(),
                  stakes_text(*frame.offer_of(option)))) {
    frame.chosen = option;
  }
  if (option.kind() != Do::Use || !frame.canvas.hovered(rect)) return;
  if (const Ability* const ability = frame.position.ability(option.character(), option.slot())) {
    frame.chrome.topic = {label, ability_text(*ability), colour::kMarine};
  }
}

// Declining has a place of its own, so that a late click on another button cannot do it.
void draw_buttons(Frame& frame) {
  const Options options = frame.lit([&](Option it) { return needs_a_button(frame, it); });
  const std::optional<Option> main = main_of(frame, options);
  Rect area = place::kButtons;
  draw_march_button(frame, area);
  const float width = std::min(kWidestButton, (area.w + 6) / times(options.size() + 1) - 6);
  const Rect last = area.cut_right(std::max(width, kWidestButton * 0.8F), 6);
  const float each =
      std::min(width, (area.w + 6) / times(std::max<std::size_t>(options.size(), 1)) - 6);
  for (const Option option : options) {
    const bool declines = option == Do::Done || option == Do::Pass;
    draw_button(frame, declines ? last : area.cut_left(each, 6), option, option == main);
  }
}

std::string question_of(const Frame& frame) {
  const client::AliensModel& table = frame.table;
  if (frame.preselection) {
    const std::string& who = frame.content[frame.preselection->character].name;
    const Ask& ask = table.view.board.flow.asking.value();
    if (ask.prompt == Prompt::Activate)
      return tr("{} is next. Choose an action, or click someone else.", who);
    return question_text(table.position()) + " " + tr("These are the actions of {}.", who);
  }
  if (table.briefing) return question_text(frame.position);
  const std::optional<Ask>& ask = frame.board.flow.asking;
  return ask ? waiting_text(frame.position, frame.name_of(ask->task.seat)) : "";
}

// That of a preselected character is for its first action.
std::optional<std::string> hint_of(const Frame& frame) {
  if (!frame.preselection || !frame.hint) return std::nullopt;
  return tr("Hint: {}", option_text(frame.position_for(*frame.hint), *frame.hint));
}

}  // namespace

void draw_prompt(Frame& frame) {
  draw_buttons(frame);
  Rect row = place::kPrompt;
  draw_weapon_button(frame, row);
  draw_board_prompt(frame, row, Rect{}, Option(Do::Back), question_of, hint_of(frame));
}

}  // namespace ui::aliens_table
