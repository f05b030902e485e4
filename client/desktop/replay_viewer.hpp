#pragma once

#include "client/core/replay.hpp"
#include "client/desktop/scene.hpp"

namespace desktop {

class ReplayViewer final : public Scene {
 public:
  explicit ReplayViewer(client::Replay replay);

  void catch_up(base::Time now) override;
  std::optional<Intent> draw(Canvas& canvas, const client::Settings& settings,
                             base::Time now) override;
  void carry_out(const Intent& intent, base::Time now) override;
  const client::TableModel* table() const override { return &table_; }
  base::Time next_due(base::Time now) const override;

 private:
  void wind(Wind wind);
  // One step forwards is shown happening. Any other is a jump.
  void go_to(std::size_t step);

  client::Replay replay_;
  client::Replay::Vantage vantage_;
  std::size_t step_ = 0;
  client::TableModel table_ = replay_.table_at(step_, vantage_);
  client::Course course_ = replay_.table_at(replay_.last_step(), vantage_).course;
  bool is_running_ = false;
  base::Time next_step_at_;
  TableUi ui_{.result_dismissed = true};
};

}  // namespace desktop
