#pragma once

// What the parts of the Invaders table share while one frame is drawn.

#include <string>

#include "client/games/invaders/table/card_face.hpp"
#include "client/games/invaders/table/table_screen.hpp"

namespace ui {

// What is being pointed at, to be read.
struct Inspected {
  Rect place;
  Readable what;
};

struct TableFrame {
  Canvas& canvas;
  const TableScreen& screen;
  TableUi& ui;
  const client::InvadersModel& table = screen.table;
  // The table as far as the animation has got. Questions are still about the model's own view.
  const client::Clip* clip = screen.animation.clip();
  const invaders::View& view;
  invaders::Tally tally;
  bool asking = false;  // options are lit
  Places places = canvas.is_compact() ? Places::compact(canvas.stage(), near_side())
                                      : Places::full(canvas.window(), near_side());
  // A finger cannot point, and the cards are small. So a tap enlarges one before it can be played.
  bool taps_enlarge = canvas.is_compact() && canvas.input().is_touch;

  // Filled in as the parts are drawn.
  std::optional<invaders::Option> chosen;
  Chrome chrome{canvas, screen, table, ui, clip != nullptr};
  std::optional<invaders::Option> tapped;  // to be offered again, beside its enlarged card
  std::optional<Inspected> inspected;
  std::string remark;                        // about what is under the pointer
  const invaders::Offer* weighed = nullptr;  // the option under it
  std::optional<Rect> hinted_at;             // where to click to follow the hint

  const invaders::Board& board() const { return view.board; }
  const invaders::CardSet& cards() const { return table.cards(); }
  // The side at the foot of the table.
  invaders::Side near_side() const { return view.viewer.value_or(invaders::Side::Mankind); }
  bool reduces_motion() const { return screen.settings.reduce_motion; }
  bool is_guided() const { return screen.lesson != nullptr && screen.lesson->is_guided(); }

  // The card from the hand that the player has begun to play.
  std::optional<invaders::CardId> card_being_played() const {
    if (!view.draft || view.draft->action.kind() != invaders::Option::Kind::Play)
      return std::nullopt;
    return view.draft->action.card();
  }
  Fan own_fan() const { return {places, view.hand.size(), ui.compact.hand_page}; }
  bool is_lit(invaders::Option option) const { return asking && table.offer(option) != nullptr; }
  // Lets a click on `rect` choose the option if it is on offer, and says whether it is lit. Either
  // way, pointing there gives its forecast, or the reason that it is barred.
  bool offer(Rect rect, invaders::Option option);
  // Lets it be read by pointing at `rect`, and says whether it is being.
  bool explain(Rect rect, Readable what);
  // The card in play that would block the player's action, with this option or as it stands.
  const invaders::Card* blocker(std::optional<invaders::Option> option) const;
  void set_intent(std::optional<Intent> requested) { chrome.set_intent(std::move(requested)); }
};

}  // namespace ui
