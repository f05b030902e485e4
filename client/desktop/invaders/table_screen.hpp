#pragma once

#include "client/desktop/intent.hpp"
#include "client/desktop/invaders/table_frame.hpp"

namespace desktop {

struct TableScreen {
  const client::TableModel& table;
  const client::Roster& roster;
  bool asking = false;
  bool solo = false;  // against the computer, so there is nobody to invite
  bool invite_copied = false;
};

std::optional<Intent> draw_table(Canvas& canvas, const TableScreen& screen, TableUi& ui);

}  // namespace desktop
