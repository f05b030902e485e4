#pragma once

// What the parts of the Invaders table share while one frame is drawn.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "client/core/adviser.hpp"
#include "client/core/table_model.hpp"
#include "client/desktop/invaders/card_face.hpp"
#include "client/desktop/screens/social.hpp"

namespace desktop {

namespace layout {

inline constexpr Rect kFarBar{20, 14, 1280, 62};
inline constexpr Rect kBanner{518, 19, 776, 52};  // over the far strategies, which take no clicks
inline constexpr Rect kTracks{20, 88, 1280, 32};
inline constexpr Rect kZoneRow{20, 130, 1280, 384};
inline constexpr Rect kPrompt{20, 522, 1280, 56};
inline constexpr Rect kPending{20, 588, 104, 230};
inline constexpr Rect kHand{132, 602, 984, 216};
inline constexpr Rect kOpenHands{140, 612, 1160, 200};
inline constexpr Rect kMainButton{1130, 720, 170, 58};
inline constexpr Rect kNearBar{20, 826, 1280, 62};
inline constexpr Rect kSidebar{1316, 14, 268, 874};
inline constexpr Rect kSheet{20, 88, 1280, 728};  // a pile or the rules, laid over the table

}  // namespace layout

// Something other than a card that the sidebar can explain.
struct Topic {
  std::string title;
  std::string body;
  Colour accent = colour::kText;
};

// What the player has opened or half chosen. None of it is known to the server.
struct TableUi {
  enum class Tab : std::uint8_t { Log, Chat, People };

  Tab tab = Tab::Log;
  std::optional<invaders::Side> open_pile;
  bool rules_open = false;
  bool menu_open = false;
  std::optional<base::Time> take_back_shown;  // when the question about it came up
  std::optional<wire::TakeBackId> take_back_answered;
  bool result_dismissed = false;
  std::optional<invaders::Option> losing;   // clicked, and waiting for a second thought (I10.3)
  std::optional<invaders::Option> instead;  // to be picked once the draft has been backed out of
  // Which of several copies in hand were clicked, since an option names only the design.
  std::vector<std::size_t> clicked_in_hand;
  std::optional<std::size_t> log_end;  // while scrolled back: how many lines are above the foot
};

struct TableFrame {
  Canvas& canvas;
  const client::TableModel& table;
  const Gathering& gathering;
  const client::Adviser& adviser;
  TableUi& ui;
  bool asking = false;  // options can be clicked
  bool has_hints = false;

  // Filled in as the parts are drawn.
  std::optional<invaders::Option> chosen;
  std::variant<std::monostate, CardFace, Topic> inspected;
  std::string remark;             // about what is under the pointer
  std::optional<Rect> hinted_at;  // where to click to follow the hint
  bool wants_a_hint = false;

  const client::Roster& roster() const { return gathering.session.roster(); }
  const invaders::Board& board() const { return table.view.board; }
  const invaders::CardSet& cards() const { return table.cards(); }
  // The side at the foot of the table.
  invaders::Side near_side() const { return table.view.viewer.value_or(invaders::Side::Mankind); }

  bool is_lit(invaders::Option option) const { return asking && table.offer(option) != nullptr; }
  // Lets a click on `rect` choose the option if it is on offer, and says whether it is. Either way,
  // pointing there gives its forecast, or the reason that it is barred.
  bool offer(Rect rect, invaders::Option option);
  void explain(Rect rect, Topic topic);
};

}  // namespace desktop
