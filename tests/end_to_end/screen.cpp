#include "tests/end_to_end/screen.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "tests/end_to_end/close_window.hpp"

namespace end_to_end {

using support::eventually;

Screen::Screen(const std::string& settings) {
  profile_.write("settings.toml",
                 "format = 1\npace_ms = 0\nhost_address = \"127.0.0.1\"\n" + settings);
  launch();
}

void Screen::launch(const std::vector<std::string>& arguments) {
  program_.reset();
  // Under a sanitizer, Mesa leaks when it is unloaded, and its own threads cannot be followed.
  std::vector<std::string> command{"env",
                                   "ASAN_OPTIONS=detect_leaks=0",
                                   "LP_NUM_THREADS=0",
                                   "DISPLAY=" + display_,
                                   support::program_path("invaders"),
                                   "--profile",
                                   profile_.path(),
                                   "--describe",
                                   profile_.write("screen", "")};
  command.insert(command.end(), arguments.begin(), arguments.end());
  program_.emplace(command);
}

void Screen::ask_to_close() const { ask_windows_to_close(display_); }

std::string Screen::description() const { return support::contents_of(profile_.path() / "screen"); }

std::vector<Screen::Landmark> Screen::landmarks() const {
  std::vector<Landmark> all;
  std::istringstream lines(description());
  for (Landmark mark; std::getline(lines, mark.name, '\t');) {
    std::getline(lines, mark.x, '\t');
    std::getline(lines, mark.y, '\t');
    std::getline(lines, mark.text);
    all.push_back(mark);
  }
  return all;
}

int Screen::count_of(const std::string& name) const {
  return static_cast<int>(std::ranges::count(landmarks(), name, &Landmark::name));
}

bool Screen::shows(const std::string& name) const { return count_of(name) > 0; }

Screen::Landmark Screen::find(const std::string& name) const {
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
  arguments.insert(arguments.begin(), {"env", "DISPLAY=" + display_, "xdotool"});
  support::Process xdotool(arguments);
  if (xdotool.exit_code() != 0) throw std::runtime_error("xdotool failed: " + xdotool.errors());
}

// A click is rightly ignored if it looks like the second half of a double click.
bool Screen::click_changes_screen(const Landmark& landmark) const {
  const std::string before = description();
  xdotool({"mousemove", landmark.x, landmark.y, "click", "1"});
  return eventually([&] { return description() != before; }, std::chrono::seconds(2));
}

void Screen::click(const std::string& name) {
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

bool Screen::make_a_move(game::Random& whim) {
  std::vector<Landmark> moves;
  for (const Landmark& mark : landmarks()) {
    const bool warned = mark.name == "accept" && mark.text == "Do it anyway";
    if (!warned && (!mark.name.starts_with("option:") || mark.name == "option:back")) continue;
    // Cards are favoured, or a random Invader would spend its whole plot track in three turns.
    const bool card = mark.name == "option:play" || mark.name == "option:discard";
    const bool thrifty = card || mark.name == "option:end_turn";
    moves.insert(moves.end(), thrifty ? 12 : 1, mark);
  }
  if (!moves.empty()) click_changes_screen(moves[whim.below(moves.size())]);
  return !moves.empty();
}

std::optional<std::string> Screen::result() const {
  for (const Landmark& mark : landmarks()) {
    if (mark.name == "dialog" && mark.text.contains("The game ended")) return mark.text;
  }
  return std::nullopt;
}

}  // namespace end_to_end
