#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "client/core/hint_provider.hpp"
#include "client/games/invaders/model/animation.hpp"
#include "client/games/invaders/model/lesson.hpp"
#include "client/games/invaders/table/card_face.hpp"
#include "client/games/invaders/table/library.hpp"
#include "client/ui/chrome/chrome.hpp"
#include "client/ui/chrome/intent.hpp"

namespace ui {

// All that the table shows.
struct TableScreen : TableContext {
  const client::InvadersModel& table;
  const client::Animation& animation;
  const client::Lesson* lesson = nullptr;
};

using Readable = std::variant<CardFace, invaders::Strategy, Topic>;

// What the player has opened on a compact stage, where not everything is in view.
struct CompactUi {
  struct Enlarged {
    Readable what;
    std::optional<invaders::Option> action;  // that a click on it would have begun
    std::string remark;
  };

  std::optional<Enlarged> enlarged;
  bool shows_sidebar = false;
  std::size_t hand_page = 0;
  std::size_t pile_scrolled = 0;
  std::string dismissed_guidance;  // the text of a lesson's step, or of a scene's note
  std::size_t chat_heard = 0;
  std::optional<base::Time> chat_shown_at;
  std::optional<base::Time> banner_folded_at;
};

// What the player has opened or half chosen. None of it is known to the server.
struct TableUi : ChromeUi {
  std::optional<invaders::Side> open_pile;
  std::optional<LibraryUi> library;
  CompactUi compact;
  bool coach_dismissed = false;
  std::optional<float> invaders_chance;     // while a spectator has its bar shown
  std::optional<invaders::Option> losing;   // clicked, and waiting for a second thought (I10.3)
  std::optional<invaders::Option> instead;  // to be picked once the draft has been backed out of
  std::optional<invaders::CardId> carried;  // while the button that picked it up is down
  std::optional<Point> clicked_at;          // while the pointer rests where it gave an answer
  Rect inspector_place;                     // in the last frame
  Rect terms_place;                         // beside it
  Rect inspector_subject;  // which it may cover on a phone, and a tap must still reach
  // Which of several copies in hand were clicked, since an option names only the design.
  std::vector<std::size_t> clicked_in_hand;

  bool has_sheet() const { return open_pile || library || compact.shows_sidebar; }
};

std::optional<Intent> draw_table(Canvas& canvas, const TableScreen& screen, TableUi& ui);

}  // namespace ui
