#pragma once

#include "client/desktop/intent.hpp"
#include "client/desktop/invaders/table_frame.hpp"

namespace desktop {

struct TableScreen {
  const client::TableModel& table;
  const Gathering& gathering;
  const client::Adviser& adviser;
  bool asking = false;
  bool has_hints = false;
};

std::optional<Intent> draw_table(Canvas& canvas, const TableScreen& screen, TableUi& ui);

}  // namespace desktop
