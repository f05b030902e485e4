#pragma once

#include "client/games/invaders/table/table_screen.hpp"
#include "client/ui/game/game_screen.hpp"

namespace ui {

class InvadersScreen final : public ScreenOf<client::InvadersModel, client::Animation, TableUi> {
 public:
  explicit InvadersScreen(const client::Lesson* lesson = nullptr) : lesson_(lesson) {}

  bool has_compact_layout() const override { return true; }
  std::optional<Sound> advance(const client::MatchModel& table, base::Time now) override;
  std::optional<Intent> draw(Canvas& canvas, const client::MatchModel& table,
                             const TableContext& context) override;

 private:
  const client::Lesson* lesson_;
};

}  // namespace ui
