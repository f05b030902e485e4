#pragma once

#include <memory>

#include "client/core/replay.hpp"
#include "client/core/table_client.hpp"
#include "client/ui/chrome/chrome.hpp"
#include "client/ui/sound/sounds.hpp"

namespace ui {

// One match in the window, as its game shows it: moving, sounding and drawn. Every table that it is
// given must be of that game.
class GameScreen {
 public:
  GameScreen() = default;
  GameScreen(const GameScreen&) = delete;
  GameScreen& operator=(const GameScreen&) = delete;
  virtual ~GameScreen() = default;

  virtual void set_pace(std::chrono::milliseconds pace) = 0;
  // Call it each time that the table may have taken in an update.
  virtual void follow(const client::MatchModel& table) = 0;
  // Gives the sound of whatever has begun to happen since the last call.
  virtual std::optional<Sound> advance(const client::MatchModel& table, base::Time now) = 0;
  virtual bool is_moving() const = 0;
  virtual void finish() = 0;
  // For what stirs while nothing happens.
  virtual base::Time next_frame(base::Time /*now*/) const { return base::kNever; }

  virtual ChromeUi& ui() = 0;
  virtual bool has_compact_layout() const { return false; }
  virtual std::optional<Intent> draw(Canvas& canvas, const client::MatchModel& table,
                                     const TableContext& context) = 0;
};

// The part of a screen that is the same for every game.
template <class Model, class Animation, class Ui>
class ScreenOf : public GameScreen {
 public:
  void set_pace(std::chrono::milliseconds pace) final { animation_.set_pace(pace); }
  void follow(const client::MatchModel& table) override { animation_.follow(*table.as<Model>()); }
  bool is_moving() const final { return animation_.clip() != nullptr; }
  void finish() final { animation_.finish(); }
  Ui& ui() final { return ui_; }

 protected:
  Animation& animation() { return animation_; }
  const Animation& animation() const { return animation_; }

 private:
  Animation animation_;
  Ui ui_;
};

}  // namespace ui
