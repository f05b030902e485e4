#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "client/core/clip_queue.hpp"
#include "client/games/invaders/model/model.hpp"

namespace client {

// One thing that is shown happening: an event, or a run of draws, drains or discards.
struct Clip {
  std::vector<invaders::SeenEvent> events;
  invaders::View before;
  invaders::View after;
  std::string caption;
  std::size_t log_lines = 0;  // how much of the log has happened by its end
  base::Duration length{};

  const invaders::SeenEvent& event() const { return events.front(); }
};

class Animation : public ClipQueue<Clip> {
 public:
  // Call it each time that the table may have taken in an update.
  void follow(const InvadersModel& table);

  // Whether something that the viewer could not foresee has yet to be seen: a draw, or what the
  // other side did.
  bool has_news() const;

 private:
  std::optional<invaders::View> latest_;
};

}  // namespace client
