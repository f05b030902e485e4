#pragma once
// What the parts of the Mars Attacks table share while one frame is drawn.

#include <variant>

#include "client/games/mars/model/animation.hpp"
#include "client/games/mars/ui/look.hpp"
#include "client/ui/chrome/chrome.hpp"
#include "client/ui/game/board_screen.hpp"

namespace ui::mars_table {

enum class Tip : std::uint8_t;

inline constexpr float kDiceLand = 0.7F;  // of their clip

// What the player has opened or half chosen.
struct Ui : BoardUi {
  std::optional<mars::Square> menu;     // of what can be done to that square
  std::optional<mars::Option> instead;  // to be picked once the draft has been backed out of
  base::IdSet<Tip> tips_read;
  bool saw_the_town_turn = false;
};

struct CardFace {
  mars::CardId card{};
  mars::Side side{};
};

struct Frame {
  Chrome chrome;
  const client::MarsModel& table;
  Ui& ui;
  const client::MarsClip* clip = nullptr;
  float progress = 0;
  // The table as far as the animation has got. Questions are still about the model's own view.
  mars::Board board;
  bool asking = false;  // options are lit
  std::optional<mars::Option> hint;

  Canvas& canvas = chrome.canvas;
  const mars::Content& content = table.content();
  const mars::Position position{content, board};
  const mars::Field& field = board.field;

  // Filled in as the parts are drawn.
  std::optional<mars::Option> chosen;
  std::optional<mars::Option> weighed;  // the one under the pointer
  std::optional<Rect> hinted_at;
  std::variant<std::monostate, mars::FigureId, CardFace, mars::Square> inspected;

  mars::Side near_side() const { return table.view.side().value_or(mars::Side::Humans); }
  bool is_lit(mars::Option option) const { return asking && table.offer(option) != nullptr; }
  // Dice are in the air, so nothing may yet say how they fell.
  bool is_tumbling() const {
    return clip != nullptr && !clip->happened.roll.faces.empty() && progress < kDiceLand;
  }
  std::vector<mars::Option> lit() const;
  // The figure that the open question is about, if it is about one of the viewer's.
  std::optional<mars::FigureId> actor() const;
  // Lets a click on `rect` choose the option if it is on offer, and says whether it is.
  bool offer(Rect rect, mars::Option option);
  bool has_only_selected() const;
  // The figures that could be activated in place of one that has only been selected.
  mars::Figures alternatives() const;
  // Lets a click take that selection back, and choose this option if it is then on offer.
  void offer_instead(Rect rect, mars::Option option);
};

// The parts, each in a file of its own name unless another is given.
void draw_town(Frame& frame);
void draw_sight_marks(Frame& frame);  // town.cpp; over the figures
void draw_figures(Frame& frame);
void draw_figure(Frame& frame, Rect rect, mars::FigureId figure);  // its token, which can be picked
void draw_choices(Frame& frame);      // those that are made on the board
void draw_square_menu(Frame& frame);  // choices.cpp
void draw_aim(Frame& frame);          // choices.cpp; after all that offers an option
void draw_heading(Frame& frame);      // sides.cpp
void draw_side(Frame& frame, Rect rect, mars::Side side);
std::string score_text(const mars::Position& position, mars::Side side);  // sides.cpp
// Its figures by their profiles, in as much detail as there is room for.
void draw_roster(Frame& frame, Rect area, mars::Side side);
// division.cpp: a team's figures, over the board while the partners divide them.
bool shows_division(const Frame& frame, mars::Side side);
void draw_division(Frame& frame);
void draw_hand(Frame& frame);
void draw_large_card(Canvas& canvas, Rect rect, const mars::Content& content, CardFace face);
void draw_prompt(Frame& frame);
void draw_motion(Frame& frame);
void draw_dice(Frame& frame);
void draw_inspector(Frame& frame, Rect rect);
void draw_coach(Frame& frame, Rect& pages);  // takes up that room, while it has something to say

// rules_sheet.cpp. Says whether it was closed.
bool draw_rules(Canvas& canvas, Rect rect, std::size_t& scrolled);

}  // namespace ui::mars_table
