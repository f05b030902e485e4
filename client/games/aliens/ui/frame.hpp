#pragma once
// What the parts of the Aliens table share while one frame is drawn.

#include <variant>

#include "client/games/aliens/model/animation.hpp"
#include "client/games/aliens/model/assistant.hpp"
#include "client/games/aliens/ui/camera.hpp"
#include "client/games/aliens/ui/light.hpp"
#include "client/games/aliens/ui/look.hpp"
#include "client/games/aliens/ui/rooms.hpp"
#include "client/ui/chrome/chrome.hpp"
#include "client/ui/game/board_screen.hpp"

namespace ui::aliens_table {

enum class Tip : std::uint8_t;

inline constexpr float kDiceLand = 0.45F;  // of their clip

// The options that one thing on the table stands for.
struct Menu {
  Rect beside;
  aliens::Options options;
};

// What the player has opened or half chosen.
struct Ui : BoardUi {
  client::Assistant assistant;
  Camera camera;
  Rooms rooms;
  Light light;
  std::optional<aliens::Square> followed;    // the last that the camera went to by itself
  std::optional<aliens::Briefing> question;  // the last whose choices it brought into view
  std::optional<Point> grip;                 // where the map was last, while it is dragged
  std::optional<aliens::Square> pressed;     // chosen on release, unless that ends a drag

  bool is_pointing = false;  // the next tap on the map points there

  std::optional<client::Preselection> preselection;  // for the open question
  std::optional<Menu> menu;
  std::optional<aliens::CharacterId> outfitted;  // at set-up
  std::size_t first_card = 0;                    // on show in the tray
  base::IdSet<Tip> tips_read;
};

struct Frame {
  Chrome chrome;
  const client::AliensModel& table;
  Ui& ui;
  const client::AliensClip* clip = nullptr;
  float progress = 0;
  // The table as far as the animation has got. While that runs, nothing is being done or asked.
  aliens::Board board;
  bool asking = false;  // options are lit
  std::optional<aliens::Option> hint;
  const std::optional<client::Preselection>& preselection;  // `board` is then its own

  Canvas& canvas = chrome.canvas;
  const aliens::Content& content = table.content();
  const aliens::Position position{content, board};
  const aliens::Field& field = board.field;

  // Filled in as the parts are drawn.
  std::optional<aliens::Option> chosen;
  std::optional<aliens::Option> weighed;  // the one under the pointer
  std::optional<Rect> hinted_at;
  std::variant<std::monostate, aliens::CharacterId, aliens::EnemyId, aliens::CardId, aliens::Square>
      inspected;

  Rect rect_of(aliens::Square square) const { return ui.camera.rect_of(square); }
  // The question as it is shown. There must be one.
  const aliens::Briefing& briefing() const {
    return preselection ? preselection->briefing : table.briefing.value();
  }
  const aliens::Offer* offer_of(aliens::Option option) const;
  bool is_asked(aliens::Prompt prompt) const { return asking && briefing().prompt == prompt; }
  bool is_lit(aliens::Option option) const { return offer_of(option) != nullptr; }
  // In which to put the option into words.
  aliens::Position position_for(aliens::Option option) const {
    return option == aliens::Do::Done ? table.position() : position;
  }
  bool is_showing(aliens::Happened kind) const {
    return clip != nullptr && clip->happened.kind == kind;
  }
  // Dice are in the air, so nothing may yet say how they fell.
  bool is_tumbling() const;
  aliens::Options lit(const std::function<bool(aliens::Option)>& wanted) const;
  // The character that is acting, or that the open question is about.
  std::optional<aliens::CharacterId> actor() const;
  std::string name_of(game::Seat seat) const;  // with its number, which the log goes by
  // Of words that come from the content.
  Author author() const { return table.is_custom ? Author::Anyone : Author::Us; }

  // Lets a click on `rect` choose the option if it is on offer, and says whether it is.
  bool offer(Rect rect, aliens::Option option);
  // The same for any number: of several, a click opens a menu. `is_clicked` may put the click off.
  bool offer_any(Rect rect, const aliens::Options& options,
                 const std::function<bool(bool)>& is_clicked = std::identity());
};

// Where on the map an option is chosen, if it is.
std::optional<aliens::Square> square_of(const aliens::Field& field, aliens::Option option);

// The parts, each in a file of its own name unless another is given.
void steer(Frame& frame);          // viewport.cpp: pans and zooms
void draw_rulers(Frame& frame);    // viewport.cpp; and the buttons that zoom
void draw_pointers(Frame& frame);  // viewport.cpp; and lets this player point
void draw_ground(Frame& frame);
void draw_tokens(Frame& frame);                                               // ground.cpp
void draw_ammunition(Frame& frame);                                           // ground.cpp
void draw_walls(Frame& frame);                                                // ground.cpp
void offer_squares(Frame& frame);                                             // choices.cpp
void draw_menu(Frame& frame);                                                 // choices.cpp
bool is_square_chosen(Frame& frame, aliens::Square square, bool is_pressed);  // choices.cpp
void offer_far_squares(Frame& frame);                                         // orders.cpp
void draw_orders(Frame& frame);
// orders.cpp. It answers if the player has left that to it, and is told of what the player chose.
void consult_assistant(Frame& frame);
// weapon.cpp
void draw_weapon_button(Frame& frame, Rect& row);
bool needs_another_weapon(const Frame& frame, aliens::Option option);
std::string terms_of(const Frame& frame, aliens::Option option);  // with a weapon's keywords
void draw_march_button(Frame& frame, Rect& row);                  // orders.cpp
void draw_darkness(Frame& frame);                                 // ground.cpp
void draw_board_names(Frame& frame);                              // ground.cpp
void draw_sight(Frame& frame);                                    // forecast.cpp; under the figures
void draw_odds(Frame& frame);                                     // forecast.cpp; over them
void draw_figures(Frame& frame);
void draw_motion(Frame& frame);
void draw_dice(Frame& frame);
void draw_mission(Frame& frame);
void draw_roster(Frame& frame);
void draw_endurance(Frame& frame);
void draw_tracker(Frame& frame);
int enemies_near(const aliens::Position& position);  // tracker.cpp
void draw_hand(Frame& frame);
void draw_prompt(Frame& frame);
bool has_sheet(const Frame& frame);  // sheets.cpp: heroes to choose from, or a mission's end
void draw_sheet(Frame& frame);
void draw_tally(const Frame& frame, Rect rect);  // sheets.cpp: how each character fared
void draw_inspector(Frame& frame, Rect rect);
// inspector.cpp
void draw_large_card(Canvas& canvas, Rect rect, const aliens::Card& card);
void draw_large_card(Canvas& canvas, Rect rect, const aliens::TrackerCard& card);
void draw_coach(Frame& frame, Rect& pages);  // takes up that room, while it has something to say

// coach.cpp. Says whether it was closed.
bool draw_rules(Canvas& canvas, Rect rect, std::size_t& scrolled);

}  // namespace ui::aliens_table
