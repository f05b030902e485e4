#pragma once

#include "client/games/invaders/table/screen.hpp"
#include "client/ui/game/scene.hpp"

namespace ui {

class Tutorial final : public Scene {
 public:
  explicit Tutorial(std::string_view side) : lesson_(invaders::kSideCodes.find(side).value()) {}

  void catch_up(base::Time now, std::chrono::milliseconds pace) override;
  std::optional<Intent> draw(Canvas& canvas, const client::Settings& settings,
                             base::Time now) override;
  void carry_out(const Intent& intent, base::Time now) override;
  const client::MatchModel* table() const override { return &lesson_.table(); }
  GameScreen* screen() const override { return screen_.get(); }
  std::optional<std::string> risk_of_leaving() const override;

 private:
  client::Hint advice() const;

  client::Lesson lesson_;
  std::optional<client::Hint> hint_;  // that was asked for
  std::unique_ptr<InvadersScreen> screen_ = std::make_unique<InvadersScreen>(&lesson_);
};

}  // namespace ui
