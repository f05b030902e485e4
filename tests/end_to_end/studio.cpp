#include "tests/end_to_end/studio.hpp"

#include <cstdlib>
#include <thread>

namespace end_to_end {

using namespace invaders;

Studio::Studio(int width, int height)
    : xvfb_({"Xvfb", "-displayfd", "1", "-screen", "0", fmt::format("{}x{}x24", width, height),
             "-nolisten", "tcp", "-fbdir", folder_.path()}) {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): there is no other thread yet
  setenv("DISPLAY", (":" + xvfb_.first_line()).c_str(), 1);
  window_ = desktop::Window::open().value();
  window_->follow({.scale = client::kLargestScale});
  support::eventually([&] {
    float scale = 0;
    desktop::Window::wait({});
    window_->compose([&](desktop::Canvas& canvas) { scale = canvas.toolkit().scale(); });
    return scale * desktop::kStage.w > desktop::times(width) - 1;
  });
}

std::vector<std::string> Studio::clipped_in(const std::function<void(desktop::Canvas&)>& paint,
                                            desktop::Point pointer) {
  std::vector<std::string> clipped;
  window_->compose([&](desktop::Canvas& whole) {
    desktop::Focus unused;
    desktop::Canvas canvas(whole.toolkit(), unused,
                           {.pointer = whole.to_pixels({pointer.x, pointer.y}).centre()});
    paint(canvas);
    for (const desktop::Landmark& mark : canvas.landmarks()) {
      if (mark.name == "clipped") clipped.push_back(mark.text);
    }
  });
  return clipped;
}

void Studio::photograph(const std::string& name) {
  const char* album = secure_getenv("INVADERS_SCREENSHOTS");
  if (album == nullptr) return;
  window_->present();
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
  std::filesystem::copy_file(folder_.path() / "Xvfb_screen0",
                             std::filesystem::path(album) / (name + ".xwd"),
                             std::filesystem::copy_options::overwrite_existing);
}

client::InvadersTable table_for(const State& state, std::span<const Event> events) {
  const Side viewer = state.board.asking ? state.board.asking->side : Side::Mankind;
  std::vector<SeenEvent> seen;
  for (const Event& event : events) seen.push_back(redact(event, viewer));
  client::InvadersTable table;
  table.show(view_of(state, viewer), std::move(seen));
  if (state.board.asking) table.briefing = brief(table.cards(), table.view);
  table.outcome = Invaders::outcome(state);
  return table;
}

void draw(desktop::Canvas& canvas, const client::InvadersTable& table,
          const client::Animation& animation, desktop::TableUi ui) {
  const client::Settings settings;
  const desktop::Occasion occasion{.setting = desktop::Setting::Lesson,
                                   .settings = settings,
                                   .players = {{.name = "Ada"}, {.name = "Bob"}},
                                   .asking = table.briefing.has_value(),
                                   .has_hints = true};
  desktop::draw_table(canvas, {occasion, table, animation}, ui);
}

}  // namespace end_to_end
