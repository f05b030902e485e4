#pragma once

#include "client/desktop/scene.hpp"

namespace desktop {

class Tutorial final : public Scene {
 public:
  explicit Tutorial(invaders::Side pupil) : lesson_(pupil) {}

  void catch_up(base::Time now) override;
  std::optional<Intent> draw(Canvas& canvas, const client::Settings& settings,
                             base::Time now) override;
  void carry_out(const Intent& intent, base::Time now) override;
  const client::TableModel* table() const override { return &lesson_.table(); }
  std::optional<std::string> risk_of_leaving() const override;

 private:
  client::Lesson lesson_;
  std::optional<client::Hint> hint_;  // that was asked for
  TableUi ui_;
};

}  // namespace desktop
