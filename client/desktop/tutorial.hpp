#pragma once

#include "client/desktop/invaders/show.hpp"
#include "client/desktop/scene.hpp"

namespace desktop {

class Tutorial final : public Scene {
 public:
  explicit Tutorial(invaders::Side pupil) : lesson_(pupil) {}

  void catch_up(base::Time now, std::chrono::milliseconds pace) override;
  std::optional<Intent> draw(Canvas& canvas, const client::Settings& settings,
                             base::Time now) override;
  void carry_out(const Intent& intent, base::Time now) override;
  const client::Table* table() const override { return &lesson_.table(); }
  Show* show() const override { return show_.get(); }
  std::optional<std::string> risk_of_leaving() const override;

 private:
  client::Lesson lesson_;
  std::optional<client::Hint> hint_;  // that was asked for
  std::unique_ptr<InvadersShow> show_ = std::make_unique<InvadersShow>();
};

}  // namespace desktop
