#pragma once

#include <optional>
#include <string>

#include "client/ui/game/game_screen.hpp"

namespace ui {

// Something that the window does at a table: a game on a server, a lesson, or a replay.
class Scene {
 public:
  enum class Parting : std::uint8_t { Leave, StepAway, CloseWindow, ShutDown };

  Scene() = default;
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;
  virtual ~Scene() = default;

  virtual void catch_up(base::Time now, std::chrono::milliseconds pace) = 0;
  virtual std::optional<Intent> draw(Canvas& canvas, const client::Settings& settings,
                                     base::Time now) = 0;
  virtual void carry_out(const Intent& intent, base::Time now) = 0;
  // Both, once the match has begun.
  virtual const client::MatchModel* table() const = 0;
  virtual GameScreen* screen() const = 0;

  // If not, as in a waiting room, the app adds its button for the settings.
  virtual bool shows_table() const { return screen() != nullptr; }
  bool is_moving() const { return screen() != nullptr && screen()->is_moving(); }

  // When a frame is next needed, animation aside.
  virtual base::Time next_due(base::Time /*now*/) const { return base::kNever; }
  // Whether something waits for this player, who may be in another window.
  virtual bool awaits_player() const { return false; }
  // The way back to this table, if it is on a server elsewhere.
  virtual std::optional<wire::Invite> own_invite() const { return std::nullopt; }
  virtual void set_games_waiting(int /*count*/) {}            // for this player, at other tables
  virtual bool is_a_finished_match() const { return false; }  // to which a replay can come back
  virtual bool is_cooperative() const { return false; }
  // With no table to look at, a failure belongs under the form that led to it.
  virtual std::optional<client::Failure> failure_to_arrive() const { return std::nullopt; }
  // What leaving now would risk, if anything.
  virtual std::optional<std::string> risk_of_leaving() const { return std::nullopt; }
  // One that has been dropped on the window. Says whether it has a use for it.
  virtual bool take_file(const std::filesystem::path& /*file*/) { return false; }
  virtual void part(Parting /*how*/) {}
};

}  // namespace ui
