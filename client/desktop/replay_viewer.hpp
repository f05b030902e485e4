#pragma once

#include "client/core/replay.hpp"
#include "client/desktop/scene.hpp"

namespace desktop {

class ReplayViewer final : public Scene {
 public:
  explicit ReplayViewer(client::Replay replay);

  void catch_up(base::Time now, std::chrono::milliseconds pace) override;
  std::optional<Intent> draw(Canvas& canvas, const client::Settings& settings,
                             base::Time now) override;
  void carry_out(const Intent& intent, base::Time now) override;
  const client::Table* table() const override { return table_.get(); }
  Show* show() const override { return show_.get(); }
  base::Time next_due(base::Time now) const override;

 private:
  void wind(Wind wind);
  // One step forwards is shown happening. Any other is a jump.
  void go_to(std::size_t step);

  client::Replay replay_;
  game::Viewer vantage_;
  std::size_t step_ = 0;
  std::unique_ptr<client::Table> table_ = replay_.table_at(step_, vantage_);
  std::unique_ptr<Show> show_ = show_for(*table_);
  bool is_running_ = false;
  base::Time next_step_at_;
};

}  // namespace desktop
