#pragma once

#include <memory>
#include <string>
#include <vector>

#include "client/desktop/window.hpp"
#include "client/games/invaders/table/table_screen.hpp"
#include "tests/support/process.hpp"

namespace end_to_end {

// With the largest text, a window of this size has the stage of a phone of 844 by 390.
inline constexpr int kPhoneLikeWidth = 1266;
inline constexpr int kPhoneLikeHeight = 585;

// A real window in this process, on a virtual display of its own, to draw any table in.
class Studio {
 public:
  Studio(int width, int height, float text_size = 1);

  ui::Window& window() { return *window_; }
  // Builds a frame with the pointer at a point of the stage.
  std::vector<ui::Landmark> landmarks_in(const std::function<void(ui::Canvas&)>& paint,
                                         ui::Point pointer = {-1, -1});
  // The faults of such a frame.
  std::vector<std::string> clipped_in(const std::function<void(ui::Canvas&)>& paint,
                                      ui::Point pointer = {-1, -1});
  // On the landmark with that name and text. Throws if there is none.
  void click(std::string_view name, std::string_view text,
             const std::function<void(ui::Canvas&)>& paint);
  void press(char letter, const std::function<void(ui::Canvas&)>& paint);
  // The RGB of a frame's pixels, row by row from the foot.
  std::vector<std::uint32_t> pixels_of(const std::function<void(ui::Canvas&)>& paint);
  // If INVADERS_SCREENSHOTS names a folder, keeps the last frame there as NAME.xwd.
  void photograph(const std::string& name);

 private:
  support::TempDir folder_;
  support::Process xvfb_;
  std::unique_ptr<ui::Window> window_;
};

// The texts that did not fit, and the controls that are too close for a finger.
std::vector<std::string> faults_in(const std::vector<ui::Landmark>& marks);
std::vector<std::string> texts_named(std::string_view name, const std::vector<ui::Landmark>& marks);

// The table of a game with no server, as the side being asked sees it.
client::InvadersModel table_for(const invaders::State& state,
                                std::span<const invaders::Event> events);
void draw(ui::Canvas& canvas, const client::InvadersModel& table,
          const client::Animation& animation = {});
void draw(ui::Canvas& canvas, const client::InvadersModel& table,
          const client::Animation& animation, ui::TableUi& ui);

}  // namespace end_to_end
