#pragma once

#include "client/games/aliens/ui/frame.hpp"
#include "client/ui/game/game_screen.hpp"

namespace ui::aliens_table {

class AliensScreen final : public ScreenOf<client::AliensModel, client::AliensAnimation, Ui> {
 public:
  void follow(const client::MatchModel& table) override;
  std::optional<Sound> advance(const client::MatchModel& table, base::Time now) override;
  base::Time next_frame(base::Time now) const override;
  std::optional<Intent> draw(Canvas& canvas, const client::MatchModel& shown,
                             const TableContext& context) override;

 private:
  int updates_ = 0;
  std::size_t log_size_ = 0;
  bool is_fresh_ = false;  // the latest update has yet to be shown
  bool has_enemies_near_ = false;
  base::Time last_moved_;
  std::optional<aliens::Option> weighed_;  // in the last frame
};

}  // namespace ui::aliens_table
