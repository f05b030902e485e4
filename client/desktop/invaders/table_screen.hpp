#pragma once

#include "client/desktop/intent.hpp"
#include "client/desktop/invaders/table_frame.hpp"

namespace desktop {

struct TableScreen {
  const client::TableModel& table;
  const Gathering& gathering;
  bool asking = false;
};

std::optional<Intent> draw_table(Canvas& canvas, const TableScreen& screen, TableUi& ui);

}  // namespace desktop
