#include "tests/end_to_end/window/screen.hpp"

#include <algorithm>
#include <stdexcept>
#include <thread>

#include "client/core/settings.hpp"
#include "tests/end_to_end/window/close_window.hpp"

namespace end_to_end {

using support::eventually;

Screen::Screen(const std::string& settings, std::vector<std::string> launcher)
    : launcher_(std::move(launcher)) {
  const std::string pace = settings.contains("pace_ms") ? "" : "pace_ms = 0\n";
  const bool needs_address = launcher_.empty() && !settings.contains("host_address");
  const std::string address = needs_address ? "host_address = '127.0.0.1'\n" : "";
  const std::filesystem::path file =
      profile_.write("settings.toml", "format = 1\nscale = 400\n" + address + pace + settings);
  // The window would go on with its defaults, and host on this computer's network.
  if (const auto loaded = client::load_settings(file); !loaded)
    throw std::invalid_argument(loaded.error());
  launch();
}

void Screen::launch(const std::vector<std::string>& arguments) {
  // Under a sanitizer, Mesa leaks when it is unloaded, and its own threads cannot be followed.
  std::vector<std::string> command{"env",
                                   "ASAN_OPTIONS=detect_leaks=0",
                                   "LP_NUM_THREADS=0",
                                   "ALSOFT_DRIVERS=null",
                                   support::program_path("invaders"),
                                   "--profile",
                                   profile_.path()};
  command.insert(command.end(), arguments.begin(), arguments.end());
  command.insert(command.begin(), launcher_.begin(), launcher_.end());
  run(std::move(command));
}

void Screen::run(std::vector<std::string> command) {
  program_.reset();
  command.insert(command.end(), {"--describe", profile_.write("screen", "")});
  program_.emplace(beside(std::move(command)));
}

void Screen::follow_link(const std::string& invite) {
  launch({invite});
  click("accept");
}

std::vector<std::string> Screen::beside(std::vector<std::string> command) const {
  constexpr const char* kNoDesktop =
      "DBUS_SESSION_BUS_ADDRESS=disabled:";  // to send notifications to
  command.insert(command.begin(), {"env", "DISPLAY=" + display_, kNoDesktop});
  return command;
}

std::string Screen::screen_size() {
  const char* size = secure_getenv("INVADERS_SCREEN");
  return size == nullptr ? "1280x720" : size;
}

void Screen::photograph(const std::string& name) const {
  const char* album = secure_getenv("INVADERS_SCREENSHOTS");
  if (album == nullptr) return;
  std::this_thread::sleep_for(std::chrono::milliseconds(400));
  std::filesystem::copy_file(frame_buffer_.path() / "Xvfb_screen0",
                             std::filesystem::path(album) / (name + ".xwd"),
                             std::filesystem::copy_options::skip_existing);
}

void Screen::ask_to_close() const { ask_windows_to_close(display_); }

std::string Screen::description() const { return support::contents_of(profile_.path() / "screen"); }

std::vector<Landmark> Screen::landmarks() const { return landmarks_in(description()); }

std::vector<std::string> Screen::texts_of(const std::string& name) const {
  std::vector<std::string> texts;
  for (const Landmark& mark : landmarks()) {
    if (mark.name == name) texts.push_back(mark.text);
  }
  return texts;
}

int Screen::count_of(const std::string& name) const {
  return static_cast<int>(texts_of(name).size());
}

bool Screen::shows(const std::string& name) const { return count_of(name) > 0; }

Landmark Screen::find(const std::string& name) const {
  Landmark found;
  const bool appeared = eventually([&] {
    for (const Landmark& mark : landmarks()) {
      if (mark.name == name) found = mark;
    }
    return !found.name.empty();
  });
  if (!appeared) {
    throw std::runtime_error("no '" + name + "' in:\n" + description() + program_->errors());
  }
  return found;
}

std::string Screen::text_of(const std::string& name) const { return find(name).text; }

void Screen::xdotool(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), "xdotool");
  support::Process xdotool(beside(arguments));
  if (xdotool.exit_code() != 0) throw std::runtime_error("xdotool failed: " + xdotool.errors());
}

bool Screen::changes_screen(std::vector<std::string> arguments) const {
  const std::string before = description();
  xdotool(std::move(arguments));
  return eventually([&] { return description() != before; }, std::chrono::seconds(2));
}

// Pointing alone may change the screen, so the click waits for the window to have seen it.
bool Screen::click_changes_screen(const Landmark& landmark) {
  xdotool({"mousemove", landmark.x, landmark.y});
  eventually([&] { return text_of("pointer") == landmark.x + " " + landmark.y; },
             std::chrono::seconds(2));
  // A second click too soon in the same place would rightly be ignored.
  const Landmark last = std::exchange(last_clicked_, landmark);
  const bool again =
      !last.x.empty() && std::abs(std::stoi(last.x) - std::stoi(landmark.x)) +
                                 std::abs(std::stoi(last.y) - std::stoi(landmark.y)) <
                             16;
  return changes_screen({"sleep", again ? "0.45" : "0", "click", "1"});
}

void Screen::point_at(const std::string& name) const {
  const Landmark mark = find(name);
  xdotool({"mousemove", mark.x, mark.y});
  eventually([&] { return text_of("pointer") == mark.x + " " + mark.y; });
}

void Screen::resize(int width, int height) const {
  find("pointer");
  changes_screen({"search", "--class", "invaders", "windowsize", std::to_string(width),
                  std::to_string(height)});
}

bool Screen::scroll_down() const {
  return std::ranges::any_of(landmarks(), has_more_below) && changes_screen({"key", "Next"});
}

void Screen::double_click(const std::string& name) const {
  point_at(name);
  xdotool({"click", "--repeat", "2", "--delay", "1", "1"});
}

void Screen::drag(const std::string& from, const std::string& to) const {
  point_at(from);
  xdotool({"mousedown", "1"});
  point_at(to);
  xdotool({"mouseup", "1"});
}

bool Screen::tab_to(const Landmark& landmark) const {
  constexpr int kMostTabs = 80;
  const auto focus = [&] {
    const std::vector<Landmark> all = landmarks();
    const auto found = std::ranges::find(all, "focus", &Landmark::name);
    return found == all.end() ? "" : found->x + " " + found->y;
  };
  for (int tabs = 0; tabs < kMostTabs && shows(landmark.name); ++tabs) {
    const std::string before = focus();
    if (before == landmark.x + " " + landmark.y) return true;
    press("Tab");
    eventually([&] { return focus() != before; }, std::chrono::seconds(10));
  }
  return false;
}

void Screen::focus_on(const std::string& name) const {
  if (!tab_to(find(name))) throw std::runtime_error("Tab never reaches '" + name + "'");
}

void Screen::press_control(const std::string& name) const {
  focus_on(name);
  if (!eventually([&] { return changes_screen({"key", "Return"}); })) {
    throw std::runtime_error("Enter on '" + name + "' does nothing");
  }
}

void Screen::type_here(const std::string& text) const { xdotool({"type", text}); }

void Screen::click(const std::string& name) {
  // These ignore clicks at first, and the screen may meanwhile change by itself.
  find(name);
  if (shows("result") || name == "unready")
    std::this_thread::sleep_for(std::chrono::milliseconds(850));
  if (!eventually([&] { return click_changes_screen(find(name)); })) {
    throw std::runtime_error("clicking '" + name + "' does nothing");
  }
}

void Screen::type(const std::string& field, const std::string& text) {
  const Landmark box = find(field);
  const bool typed = eventually([&] {
    xdotool({"mousemove", box.x, box.y, "click", "1", "sleep", "0.4", "key", "ctrl+a", "sleep",
             "0.4", "type", text});
    const std::string shown = field == "password" ? std::string(text.size(), '*') : text;
    return eventually([&] { return text_of(field) == shown; }, std::chrono::seconds(3));
  });
  if (!typed) throw std::runtime_error("cannot type into '" + field + "'");
}

void Screen::press(const std::string& key) const { xdotool({"key", key}); }

bool Screen::make_a_move(game::Random& bot_random, Hand hand) {
  const std::optional<Landmark> picked = random_move(landmarks(), bot_random);
  if (!picked) return false;
  const Landmark& move = *picked;
  if (hand == Hand::Mouse) {
    click_changes_screen(move);
  } else if (tab_to(move)) {
    changes_screen({"sleep", "0.2", "key", "Return"});
  }
  return true;
}

std::optional<std::string> Screen::result() const {
  for (const Landmark& mark : landmarks()) {
    if (mark.name == "result") return mark.text;
  }
  return std::nullopt;
}

}  // namespace end_to_end
