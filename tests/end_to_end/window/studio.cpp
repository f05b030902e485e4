#include "tests/end_to_end/window/studio.hpp"

#include <cstdlib>
#include <thread>

namespace end_to_end {

using namespace invaders;

Studio::Studio(int width, int height)
    : xvfb_({"Xvfb", "-displayfd", "1", "-screen", "0", fmt::format("{}x{}x24", width, height),
             "-nolisten", "tcp", "-fbdir", folder_.path()}) {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): there is no other thread yet
  setenv("DISPLAY", (":" + xvfb_.first_line()).c_str(), 1);
  window_ = ui::Window::open().value();
  window_->follow({.scale = client::kLargestScale});
  support::eventually([&] {
    float scale = 0;
    ui::Window::wait({});
    window_->compose([&](ui::Canvas& canvas) { scale = canvas.toolkit().scale(); });
    return scale * ui::kStage.w > ui::times(width) - 1;
  });
}

std::vector<std::string> Studio::clipped_in(const std::function<void(ui::Canvas&)>& paint,
                                            ui::Point pointer) {
  std::vector<std::string> clipped;
  window_->compose([&](ui::Canvas& whole) {
    ui::Focus unused;
    ui::Canvas canvas(whole.toolkit(), unused,
                      {.pointer = whole.to_pixels({pointer.x, pointer.y}).centre()});
    paint(canvas);
    for (const ui::Landmark& mark : canvas.landmarks()) {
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

client::InvadersModel table_for(const State& state, std::span<const Event> events) {
  const Side viewer = state.board.asking ? state.board.asking->side : Side::Mankind;
  std::vector<SeenEvent> seen;
  for (const Event& event : events) seen.push_back(redact(event, viewer));
  client::InvadersModel table;
  table.show(view_of(state, viewer), std::move(seen));
  if (state.board.asking) table.briefing = brief(table.cards(), table.view);
  table.outcome = Invaders::outcome(state);
  return table;
}

void draw(ui::Canvas& canvas, const client::InvadersModel& table,
          const client::Animation& animation, ui::TableUi ui) {
  const client::Settings settings;
  const ui::TableContext context{.setting = ui::Setting::Lesson,
                                 .settings = settings,
                                 .players = {{.name = "Ada"}, {.name = "Bob"}},
                                 .asking = table.briefing.has_value(),
                                 .has_hints = true};
  ui::draw_table(canvas, {context, table, animation}, ui);
}

}  // namespace end_to_end
