#pragma once

#include "client/core/clip_queue.hpp"
#include "client/games/mars/model/model.hpp"

namespace client {

// One event, shown happening.
struct MarsClip {
  mars::SeenEvent happened;
  mars::Field before;
  mars::Field after;
  // The attack that it is part of, and then the rolls that have been made for it, its own included.
  std::vector<mars::SeenEvent> attack;
  std::string caption;
  std::size_t log_lines = 0;  // how much of the log has happened by its end
  base::Duration length{};

  const mars::SeenEvent& event() const { return happened; }
};

class MarsAnimation : public ClipQueue<MarsClip> {
 public:
  // Call it each time that the table may have taken in an update.
  void follow(const MarsModel& table);

 private:
  void follow_attack(const mars::SeenEvent& event);

  std::optional<mars::Field> latest_;
  std::vector<mars::SeenEvent> attack_;
};

}  // namespace client
