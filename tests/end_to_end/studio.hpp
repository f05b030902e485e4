#pragma once

#include <memory>
#include <string>
#include <vector>

#include "client/desktop/invaders/table_screen.hpp"
#include "client/desktop/window.hpp"
#include "tests/support/process.hpp"

namespace end_to_end {

// A real window in this process, on a virtual display of its own, to draw any table in.
class Studio {
 public:
  Studio(int width, int height);

  desktop::Window& window() { return *window_; }
  // Builds a frame with the pointer at a point of the stage, and gives the texts that did not fit.
  std::vector<std::string> clipped_in(const std::function<void(desktop::Canvas&)>& paint,
                                      desktop::Point pointer = {-1, -1});
  // If INVADERS_SCREENSHOTS names a folder, keeps the last frame there as NAME.xwd.
  void photograph(const std::string& name);

 private:
  support::TempDir folder_;
  support::Process xvfb_;
  std::unique_ptr<desktop::Window> window_;
};

// The table of a game with no server, as the side being asked sees it.
client::InvadersTable table_for(const invaders::State& state,
                                std::span<const invaders::Event> events);
void draw(desktop::Canvas& canvas, const client::InvadersTable& table,
          const client::Animation& animation = {}, desktop::TableUi ui = {});

}  // namespace end_to_end
