#pragma once
// The parts of a table's screen that every game shares: its log, menu, result and the like.

#include <functional>

#include "client/core/match_model.hpp"
#include "client/ui/chrome/layout.hpp"
#include "client/ui/chrome/table_context.hpp"
#include "client/ui/widgets/controls.hpp"
#include "common/game/words.hpp"

namespace ui {

// Something that the sidebar can explain.
struct Topic {
  std::string title;
  std::string body;
  Colour accent = colour::kText;
};

// What the player has opened. None of it is known to the server.
struct ChromeUi {
  enum class Tab : std::uint8_t { Log, Chat, People };

  Tab tab = Tab::Log;
  bool menu_open = false;
  std::optional<base::Time> dialog_shown;  // when one came up unasked
  std::optional<wire::TakeBackId> take_back_answered;
  bool result_dismissed = false;
  bool has_guide = false;              // to a first game, in which every move is hinted
  std::optional<std::size_t> log_end;  // while scrolled back: how many lines are above the foot
};

// For one frame.
struct Chrome {
  Canvas& canvas;
  const TableContext& context;
  const client::MatchModel& table;
  ChromeUi& ui;
  bool is_moving = false;  // something is being shown happening

  // Filled in as the parts are drawn.
  std::optional<Intent> intent;
  std::optional<Topic> topic;
  Rect topic_place;

  bool is_playing() const {
    return table.seat() && !table.outcome && context.setting != Setting::Replay;
  }
  bool is_cooperative() const {
    return context.online != nullptr && context.online->session.roster().is_cooperative();
  }
  void explain(Rect rect, Topic about) {
    if (!canvas.readable(rect)) return;
    topic = std::move(about);
    topic_place = rect;
  }
  void set_intent(std::optional<Intent> requested) {
    if (requested) intent = std::move(requested);
  }
};

// sidebar.cpp. This cuts its buttons off the foot of the area, and says whether Rules was pressed.
bool draw_table_buttons(Chrome& chrome, Rect& area);
// The tabs, and the chat or the people. Gives the room for the log, if that is the open tab.
std::optional<Rect> draw_pages(Chrome& chrome, Rect area);
bool has_banner(const Chrome& chrome);
void draw_banner(Chrome& chrome, Rect rect);
void draw_clock(const Chrome& chrome, Rect rect, const SeatView& player, Colour colour);
void draw_hint_button(Chrome& chrome, Rect rect);

// log.cpp
struct LogEntry {
  std::string_view text;
  game::Tone tone{};
  Colour colour;
  std::string player;  // whose turn a heading begins
  float least_height = 0;
};
struct Log {
  std::size_t size = 0;
  std::function<LogEntry(std::size_t)> at;
  // Is given each line but a heading, before its words are drawn, with the place for its bullet.
  std::function<void(std::size_t, Rect, Point)> decorate;
  float picture_width = 0;  // if `decorate` draws pictures, which then mark harm too
  bool takes_the_wheel = true;
};
void draw_log(Chrome& chrome, Rect rect, const Log& log);

// prompt_bar.cpp: for the games that are played on a board.
struct PromptBar {
  std::string status;
  bool asking = false;
  bool may_go_back = false;
  std::optional<std::string> hint;  // in place of the words of the one that was given
  Rect board;                       // a click there skips the animation
};
// Gives the place of the Back button, for the game to offer.
std::optional<Rect> draw_prompt_bar(Chrome& chrome, Rect box, const PromptBar& bar);
// Only the look of one. The main one goes on with the game, and E presses it: says whether it did.
bool draw_answer(Canvas& canvas, Rect rect, std::string_view label, bool is_main,
                 Author author = Author::Us, std::string_view caption = {});

// guidance.cpp
enum class GuideAction : std::uint8_t { None, Next, End };
GuideAction draw_guide(Canvas& canvas, Rect& pages, std::string_view tip);  // takes up that room
// Says whether the sheet was closed.
bool draw_articles(Canvas& canvas, Rect rect, std::string_view title,
                   const std::vector<Topic>& articles, std::size_t& scrolled);

// replay_controls.cpp
void draw_replay_controls(Chrome& chrome, Rect box, const std::string& caption);
void draw_vantages(Chrome& chrome, Rect area, const std::vector<Choice<game::Viewer>>& vantages);

// A game's own part of the result.
struct ResultLook {
  std::string picture;
  Colour accent = colour::kLine;
  float height = 0;
  std::function<void(Rect)> draw_body;
  std::optional<Choice<std::optional<Intent>>> further_choice;
  bool is_further_choice_main = false;
};

// dialogs.cpp: the menu, a take-back, or the result.
bool has_dialog(const Chrome& chrome);
std::optional<Intent> draw_dialog(Chrome& chrome, const ResultLook& look);
// For one that comes up unasked: a click that was meant for the table must not answer it.
bool has_been_noticed(Chrome& chrome);

// result.cpp
std::optional<Intent> draw_result(Chrome& chrome, const ResultLook& look);
std::optional<Intent> rematch(const Chrome& chrome);  // if one can be offered

}  // namespace ui
