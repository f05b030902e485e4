#pragma once

#include <functional>
#include <optional>

#include "client/ui/chrome/chrome.hpp"
#include "common/base/id_set.hpp"

namespace ui {

// What the player has opened.
struct BoardUi : ChromeUi {
  std::optional<std::size_t> rules;  // while they are open: how far they are scrolled
  bool warns_of_size = true;
};

// What a game that is played on a board draws of its own. The rest is the same for all of them.
struct BoardParts {
  Rect banner;
  Rect rules_sheet;
  float inspector_height = 0;
  std::function<void()> draw_game;
  std::function<void(Rect)> draw_inspector;
  std::function<void(Rect&)> draw_guide;  // takes up that room, while it has something to say
  Log log;
  bool (*draw_rules)(Canvas&, Rect, std::size_t& scrolled) = nullptr;
  std::function<ResultLook()> result;
};

// Says whether the game may act on what was clicked. If not, what the player wants is in `chrome`.
bool draw_board_screen(Chrome& chrome, BoardUi& ui, BoardParts parts);

// What the prompt bar says while something is being shown, after the end, and in a replay.
std::optional<std::string> status_without_a_question(const Chrome& chrome,
                                                     const std::string* caption, bool is_tumbling);

// A frame is a board game's own, and has `chrome`, `table`, `ui`, `clip`, `asking` and `chosen`.

// Nothing is told of dice that are still in the air.
std::size_t log_lines_shown(const auto& frame) {
  const std::size_t told =
      std::min(frame.table.log.size(), frame.clip == nullptr ? SIZE_MAX : frame.clip->log_lines);
  return frame.is_tumbling() && told > 0 ? told - 1 : told;
}

// `had_menu`: a menu that has just opened or closed needs another frame.
std::optional<Intent> answer_in(const auto& frame, bool had_menu) {
  const auto answer = frame.chosen ? frame.table.index_of(*frame.chosen) : std::nullopt;
  if (answer) return Answer{*answer};
  return had_menu == frame.ui.menu.has_value() ? std::nullopt : std::optional<Intent>(Skip{});
}

// Dice cannot be scripted into a lesson, so each tip is shown when it first applies. A move counts
// as having read it if `is_followed` says so.
template <class Tip>
void draw_first_tip(auto& frame, Rect& pages, const auto& tips, base::IdSet<Tip>& read,
                    const auto& applies, const auto& is_followed) {
  const auto unread = base::IdSet<Tip>::first(tips.values.size()) - read;
  const auto due = unread.where([&](Tip tip) { return frame.asking && applies(frame, tip); });
  if (due.empty()) return;
  const GuideAction action = draw_guide(frame.canvas, pages, tips[due.front()]);
  frame.ui.has_guide = action != GuideAction::End;
  if (action == GuideAction::Next || is_followed(due.front())) read.add(due.front());
}

// With the controls as the first article. Says whether the sheet was closed.
bool draw_rules_sheet(Canvas& canvas, Rect rect, std::string_view title, std::string controls,
                      std::vector<game::Article> rules, Colour accent, std::size_t& scrolled);

// With the question and the Back button, or in a replay with its controls. `question` is asked for
// its text only while there is nothing else to say.
void draw_board_prompt(auto& frame, Rect box, Rect board, auto back, const auto& question,
                       const std::optional<std::string>& hint = {}) {
  const std::string* caption = frame.clip == nullptr ? nullptr : &frame.clip->caption;
  std::optional<std::string> status =
      status_without_a_question(frame.chrome, caption, frame.is_tumbling());
  if (!status) status = question(frame);
  if (frame.chrome.context.setting == Setting::Replay) {
    draw_replay_controls(frame.chrome, box, *status);
    return;
  }
  const std::optional<Rect> place = draw_prompt_bar(frame.chrome, box,
                                                    {.status = *status,
                                                     .asking = frame.asking,
                                                     .may_go_back = frame.is_lit(back),
                                                     .hint = hint,
                                                     .board = board});
  if (place && frame.offer(*place, back) && frame.canvas.backed_out()) frame.chosen = back;
}

}  // namespace ui
