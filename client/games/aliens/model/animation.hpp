#pragma once

#include "client/core/clip_queue.hpp"
#include "client/games/aliens/model/model.hpp"

namespace client {

// One event shown happening, or all the steps that a figure takes in a row.
struct AliensClip {
  aliens::Event happened;  // the last of them
  aliens::Field before;
  aliens::Field after;
  std::vector<aliens::Square> path;  // of steps, from where they began
  std::string caption;               // the latest line of the log
  std::size_t log_lines = 0;         // how much of the log has happened by its end
  base::Duration length{};

  const aliens::Event& event() const { return happened; }
};

class AliensAnimation : public ClipQueue<AliensClip> {
 public:
  // Call it each time that the table may have taken in an update.
  void follow(const AliensModel& table);

 private:
  std::optional<aliens::Field> latest_;
  bool was_asked_ = false;
};

}  // namespace client
