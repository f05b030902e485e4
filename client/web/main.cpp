// What the page's script calls. client/web/page/program.d.ts declares the same.

#include <cctype>
#include <limits>

#include <spdlog/spdlog.h>

#include "client/web/tab.hpp"
#include "common/base/enums.hpp"
#include "common/platform/browser/imports.hpp"
#include "common/wire/subnet.hpp"

namespace {

using ui::Gestures;
using ui::KeyPress;

// As the browser names them.
constexpr auto kKeyNames = base::enum_names<KeyPress::Code>(
    "Escape", "Enter", " ", "Tab", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp",
    "PageDown", "F11", "Backspace", "Delete", "Insert", "Home", "End");

std::optional<ui::Tab> tab;

double ms_until(base::Time time) {
  if (time == base::kNever) return std::numeric_limits<double>::infinity();
  return std::chrono::duration<double, std::milli>(time - base::Clock::now()).count();
}

// `game_port` is as server::web::Site wrote it into the page.
ui::Browser::Facts facts_of(const wire::PageUrl& page, std::string_view game_port) {
  const std::string& host = page.server().host;
  ui::Browser::Facts facts{.is_unprotected = !page.is_https() && wire::is_on_the_internet(host)};
  if (!game_port.empty()) facts.server = {host, wire::parse_port(game_port).value_or(page.port())};
  return facts;
}

}  // namespace

extern "C" {

[[gnu::used]] void start(const char* origin, const char* game_port) {
  spdlog::set_level(spdlog::level::warn);
  const wire::PageUrl page = wire::PageUrl::parse(origin).value();
  tab.emplace(facts_of(page, game_port), page);
}
[[gnu::used]] void open_link(const char* link) { tab->open_link(link); }
[[gnu::used]] void resume(const char* folder) { tab->resume(folder); }

[[gnu::used]] double update() { return ms_until(tab->update()); }
[[gnu::used]] void draw() { tab->draw(); }
[[gnu::used]] double work() { return ms_until(ui::Tab::work()); }
[[gnu::used]] bool take_wake() { return tab->take_wake(); }
[[gnu::used]] const char* description() {
  static std::string text;
  text = tab->description();
  return text.c_str();
}

[[gnu::used]] void resize(float width, float height, float density) {
  tab->resize({width, height}, density);
}
[[gnu::used]] void picture_loaded(unsigned texture, float aspect) {
  tab->picture_loaded(texture, aspect);
}
[[gnu::used]] void file_dropped(const char* path) { tab->file_dropped(path); }
[[gnu::used]] void go_back() { tab->go_back(); }

[[gnu::used]] void mouse_moved(float x, float y) { tab->input().on_pointer({x, y}); }
[[gnu::used]] void mouse_pressed() { tab->input().on_click(ui::Input::Click::Press); }
[[gnu::used]] void mouse_released() { tab->input().on_click(ui::Input::Click::Release); }
[[gnu::used]] void right_clicked() { tab->input().on_click(ui::Input::Click::Right); }
[[gnu::used]] void wheel_turned(float notches) { tab->input().on_wheel(notches); }

[[gnu::used]] void finger_pressed(Gestures::FingerId finger, float x, float y) {
  tab->gestures().press(finger, {x, y}, base::Clock::now());
}
[[gnu::used]] void finger_moved(Gestures::FingerId finger, float x, float y) {
  tab->gestures().move(finger, {x, y});
}
[[gnu::used]] void finger_released(Gestures::FingerId finger, unsigned held_ms) {
  tab->gestures().release(finger, base::from_ms(held_ms));
}
[[gnu::used]] void fingers_cancelled() { tab->gestures().cancel(); }

// Says whether it means something here, so that the browser should leave it alone.
[[gnu::used]] bool key_pressed(const char* name, bool shift, bool control, bool is_held) {
  const std::string_view key = name;
  const KeyPress press{.code = kKeyNames.find(key).value_or(KeyPress::Code::Other),
                       .letter = key.size() == 1 ? static_cast<char>(std::toupper(key[0])) : '\0',
                       .shift = shift,
                       .control = control,
                       .is_held = is_held};
  tab->input().on_key(press);
  return press.key() || press.edit();
}
[[gnu::used]] void character_typed(char32_t character) { tab->input().on_character(character); }
}
