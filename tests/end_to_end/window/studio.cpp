#include "tests/end_to_end/window/studio.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <thread>

#include <GLFW/glfw3.h>
#include <dlfcn.h>
#include <imgui.h>
#include <link.h>

namespace end_to_end {

using namespace invaders;

namespace {

// Mesa's driver holds memory in its globals. Once it is unloaded, LeakSanitizer calls that a leak.
void keep_libraries_loaded() {
  std::vector<std::string> paths;
  dl_iterate_phdr(
      [](dl_phdr_info* library, std::size_t, void* all) {
        static_cast<decltype(paths)*>(all)->emplace_back(library->dlpi_name);
        return 0;
      },
      &paths);
  for (const std::string& path : paths) dlopen(path.c_str(), RTLD_LAZY | RTLD_NOLOAD);
}

}  // namespace

Studio::Studio(int width, int height, float text_size)
    : xvfb_({"Xvfb", "-displayfd", "1", "-screen", "0", fmt::format("{}x{}x24", width, height),
             "-nolisten", "tcp", "-fbdir", folder_.path()}) {
  // NOLINTBEGIN(concurrency-mt-unsafe): there is no other thread yet
  setenv("DISPLAY", (":" + xvfb_.first_line()).c_str(), 1);
  setenv("LP_NUM_THREADS", "0", 1);  // ThreadSanitizer cannot follow Mesa's own threads
  // NOLINTEND(concurrency-mt-unsafe)
  window_ = ui::Window::open().value();
  keep_libraries_loaded();
  window_->follow({.scale = client::kLargestScale});
  glfwSetWindowSize(glfwGetCurrentContext(), width, height);
  support::eventually([&] {
    ui::Window::wait({});
    const auto ask = [&](ui::Canvas& canvas) { canvas.request_stage({.text_size = text_size}); };
    const bool is_out_of_date = window_->compose(ask);
    return !is_out_of_date && ImGui::GetIO().DisplaySize.x == ui::times(width);
  });
}

std::vector<ui::Landmark> Studio::landmarks_in(const std::function<void(ui::Canvas&)>& paint,
                                               ui::Point pointer) {
  std::vector<ui::Landmark> marks;
  ui::Focus focus;
  for (bool is_out_of_date = true; is_out_of_date;) {
    window_->compose([&](ui::Canvas& whole) {
      ui::Canvas canvas(whole.toolkit(), focus,
                        {.pointer = whole.to_pixels({pointer.x, pointer.y}).centre()});
      paint(canvas);
      marks = canvas.landmarks();
      is_out_of_date = canvas.is_out_of_date();
    });
  }
  return marks;
}

std::vector<std::string> Studio::clipped_in(const std::function<void(ui::Canvas&)>& paint,
                                            ui::Point pointer) {
  return faults_in(landmarks_in(paint, pointer));
}

std::vector<std::string> faults_in(const std::vector<ui::Landmark>& marks) {
  std::vector<std::string> faults = texts_named("clipped", marks);
  for (const std::string& name : texts_named("cramped", marks))
    faults.push_back("cramped: " + name);
  return faults;
}

void Studio::click(std::string_view name, std::string_view text,
                   const std::function<void(ui::Canvas&)>& paint) {
  const std::vector<ui::Landmark> marks = landmarks_in(paint);
  const auto mark = std::ranges::find_if(
      marks, [&](const ui::Landmark& each) { return each.name == name && each.text == text; });
  if (mark == marks.end()) throw std::runtime_error("there is no " + std::string(name));
  ui::Focus focus;
  for (const ui::Input::Click click : {ui::Input::Click::Press, ui::Input::Click::Release}) {
    window_->compose([&](ui::Canvas& whole) {
      ui::Canvas canvas(whole.toolkit(), focus, {.pointer = mark->pixel, .click = click});
      paint(canvas);
    });
  }
}

void Studio::press(char letter, const std::function<void(ui::Canvas&)>& paint) {
  ui::Focus focus;
  window_->compose([&](ui::Canvas& whole) {
    ui::Canvas canvas(whole.toolkit(), focus, {.pointer = {-1, -1}, .letter = letter});
    paint(canvas);
  });
}

std::vector<std::string> texts_named(std::string_view name,
                                     const std::vector<ui::Landmark>& marks) {
  std::vector<std::string> texts;
  for (const ui::Landmark& mark : marks) {
    if (mark.name == name) texts.push_back(mark.text);
  }
  return texts;
}

std::vector<std::uint32_t> Studio::pixels_of(const std::function<void(ui::Canvas&)>& paint) {
  landmarks_in([&](ui::Canvas& canvas) {
    canvas.fill(canvas.window(), {});
    paint(canvas);
  });
  ui::Composer::draw();
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  std::vector<std::uint32_t> pixels(static_cast<std::size_t>(size.x * size.y));
  glReadPixels(0, 0, static_cast<int>(size.x), static_cast<int>(size.y), GL_BGRA, GL_UNSIGNED_BYTE,
               pixels.data());
  for (std::uint32_t& pixel : pixels) pixel &= 0xFFFFFFU;
  return pixels;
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
          const client::Animation& animation) {
  ui::TableUi ui;
  draw(canvas, table, animation, ui);
}

void draw(ui::Canvas& canvas, const client::InvadersModel& table,
          const client::Animation& animation, ui::TableUi& ui) {
  const client::Settings settings;
  const ui::TableContext context{.setting = ui::Setting::Lesson,
                                 .settings = settings,
                                 .players = {{.name = "Ada"}, {.name = "Bob"}},
                                 .asking = table.briefing.has_value(),
                                 .has_hints = true};
  ui::draw_table(canvas, {context, table, animation}, ui);
}

}  // namespace end_to_end
