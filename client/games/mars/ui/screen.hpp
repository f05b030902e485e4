#pragma once

#include "client/games/mars/ui/frame.hpp"
#include "client/ui/game/game_screen.hpp"

namespace ui::mars_table {

class MarsScreen final : public ScreenOf<client::MarsModel, client::MarsAnimation, Ui> {
 public:
  std::optional<Sound> advance(const client::MatchModel& table, base::Time now) override;
  std::optional<Intent> draw(Canvas& canvas, const client::MatchModel& shown,
                             const TableContext& context) override;

 private:
  int turning_ = 0;  // quarters, to show how the town would lie
};

}  // namespace ui::mars_table
