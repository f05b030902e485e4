#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "client/core/adviser.hpp"
#include "client/core/animation.hpp"
#include "client/core/lesson.hpp"
#include "client/desktop/intent.hpp"
#include "client/desktop/invaders/library.hpp"
#include "client/desktop/screens/social.hpp"

namespace desktop {

enum class Setting : std::uint8_t { Server, Lesson, Replay };

struct Seated {
  std::string name;
  std::string absence;  // empty while they are there
  std::optional<client::GameClock> clock;
};

// Where a replay has got to.
struct Playhead {
  int step = 0;
  int last_step = 0;
  bool is_running = false;
};

// All that the table shows.
struct TableScreen {
  Setting setting{};
  const client::TableModel& table;
  const client::Animation& animation;
  const client::Settings& settings;
  base::Time now;
  invaders::PerSide<Seated> players;
  bool asking = false;

  bool has_hints = false;
  bool is_thinking = false;
  std::optional<client::Hint> hint;

  const client::Course* course = &table.course;
  std::optional<match::Verdict> verdict;  // of the finished match's record
  std::filesystem::path replay;           // where that is kept

  // One of these, by the setting.
  const Gathering* gathering = nullptr;
  const client::Lesson* lesson = nullptr;
  Playhead playhead;
};

// What the player has opened or half chosen. None of it is known to the server.
struct TableUi {
  enum class Tab : std::uint8_t { Log, Chat, People };

  Tab tab = Tab::Log;
  std::optional<invaders::Side> open_pile;
  std::optional<LibraryUi> library;
  bool menu_open = false;
  std::optional<base::Time> dialog_shown;  // when one came up unasked
  std::optional<wire::TakeBackId> take_back_answered;
  bool result_dismissed = false;
  bool coach_dismissed = false;
  std::optional<invaders::Option> losing;   // clicked, and waiting for a second thought (I10.3)
  std::optional<invaders::Option> instead;  // to be picked once the draft has been backed out of
  std::optional<invaders::CardId> carried;  // while the button that picked it up is down
  // Which of several copies in hand were clicked, since an option names only the design.
  std::vector<std::size_t> clicked_in_hand;
  std::optional<std::size_t> log_end;  // while scrolled back: how many lines are above the foot
};

std::optional<Intent> draw_table(Canvas& canvas, const TableScreen& screen, TableUi& ui);

}  // namespace desktop
