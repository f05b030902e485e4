#include "tests/end_to_end/browser/tab.hpp"

#include <cmath>
#include <fstream>
#include <thread>

#include <sodium.h>

namespace end_to_end {

using nlohmann::json;
using support::eventually;

Tab::Tab(Chromium& browser, Device device) : browser_(browser) {
  const json target =
      browser.call("Target.createTarget", {{"url", "about:blank"}, {"newWindow", true}});
  session_ = browser.call("Target.attachToTarget",
                          {{"targetId", target["targetId"]}, {"flatten", true}})["sessionId"];
  call("Page.enable");
  call("Emulation.setFocusEmulationEnabled", {{"enabled", true}});
  resize(device);
}

void Tab::resize(Device device) {
  device_ = device;
  call("Emulation.setDeviceMetricsOverride", {{"width", device.width},
                                              {"height", device.height},
                                              {"deviceScaleFactor", device.density},
                                              {"mobile", device.has_touch}});
  call("Emulation.setTouchEmulationEnabled",
       {{"enabled", device.has_touch}, {"maxTouchPoints", 5}});
}

json Tab::call(const std::string& method, const json& parameters) {
  return browser_.call(method, parameters, session_);
}

json Tab::evaluate(const std::string& script) try {
  return call(
      "Runtime.evaluate",
      {{"expression", script}, {"returnByValue", true}, {"awaitPromise", true}})["result"]["value"];
} catch (const std::runtime_error&) {
  return nullptr;  // the page is being replaced
}

void Tab::go_to(const std::string& url) { call("Page.navigate", {{"url", url}}); }

void Tab::reload() {
  evaluate("delete globalThis.describe");
  call("Page.reload");
}

std::vector<Landmark> Tab::landmarks() {
  const json description = evaluate("globalThis.describe?.()");
  return landmarks_in(description.is_string() ? description.get<std::string>() : "");
}

bool Tab::shows(const std::string& name) {
  return std::ranges::count(landmarks(), name, &Landmark::name) > 0;
}

Landmark Tab::find(const std::string& name) {
  Landmark found;
  const bool appeared = eventually([&] {
    for (const Landmark& mark : landmarks()) {
      if (mark.name == name && found.name.empty()) found = mark;
    }
    return !found.name.empty();
  });
  if (appeared) return found;
  throw std::runtime_error("no '" + name + "' in:\n" +
                           evaluate("document.body.innerText + globalThis.describe?.()").dump());
}

std::string Tab::text_of(const std::string& name) { return find(name).text; }

bool Tab::comes_to_say(const std::string& name, const std::string& words) {
  return eventually([&] { return text_of(name).contains(words); });
}

std::string Tab::cover_text() {
  eventually([&] { return evaluate("document.getElementById('again')?.hidden") == false; });
  return evaluate("document.getElementById('message').textContent");
}

Tab::Spot Tab::spot_of(const Landmark& mark) const {
  return {std::stod(mark.x) / device_.density, std::stod(mark.y) / device_.density};
}
Tab::Spot Tab::spot_of(const std::string& name) { return spot_of(find(name)); }

void Tab::photograph(const std::string& name) {
  const char* album = secure_getenv("INVADERS_SCREENSHOTS");
  if (album == nullptr) return;
  std::this_thread::sleep_for(std::chrono::seconds(1));
  const std::string coded = call("Page.captureScreenshot")["data"];
  std::string png(coded.size(), '\0');
  std::size_t size = 0;
  sodium_base642bin(reinterpret_cast<unsigned char*>(png.data()), png.size(), coded.data(),
                    coded.size(), nullptr, &size, nullptr, sodium_base64_VARIANT_ORIGINAL);
  std::ofstream(std::filesystem::path(album) / (name + ".png")) << png.substr(0, size);
}

void Tab::touch(const std::string& kind, const std::vector<Spot>& fingers,
                std::chrono::system_clock::time_point at) {
  json points = json::array();
  for (const Spot finger : fingers)
    points.push_back({{"x", finger.x}, {"y", finger.y}, {"id", points.size()}});
  call("Input.dispatchTouchEvent",
       {{"type", kind},
        {"touchPoints", points},
        {"timestamp", std::chrono::duration<double>(at.time_since_epoch()).count()}});
}

void Tab::click(const Landmark& mark) {
  const Spot spot = spot_of(mark);
  // A second click too soon in the same place would rightly be ignored.
  if (std::hypot(spot.x - last_click_.x, spot.y - last_click_.y) < 10)
    std::this_thread::sleep_until(last_click_at_ + std::chrono::milliseconds(420));
  if (device_.has_touch) {
    const auto now = std::chrono::system_clock::now();
    touch("touchStart", {spot}, now);
    touch("touchEnd", {}, now);
  } else {
    for (const char* kind : {"mousePressed", "mouseReleased"}) {
      call("Input.dispatchMouseEvent",
           {{"type", kind}, {"x", spot.x}, {"y", spot.y}, {"button", "left"}, {"clickCount", 1}});
    }
  }
  last_click_ = spot;
  last_click_at_ = std::chrono::steady_clock::now();
}

void Tab::click(const std::string& name) { click(find(name)); }

void Tab::answer_dialog(const std::string& button) {
  const Landmark mark = find(button);
  const auto is_gone = [&] {
    click(mark);
    return !shows(button);
  };
  if (!eventually(is_gone)) throw std::runtime_error("clicking '" + button + "' does nothing");
}

void Tab::type(const std::string& field, const std::string& text) {
  const std::size_t letters = text_of(field).size();
  if (letters == 0 || evaluate("document.activeElement.id") != "typing") click(field);
  call("Input.insertText", {{"text", text}});
}

void Tab::swipe_to(const std::string& name) {
  const bool is_found = eventually([&] {
    if (shows(name)) return true;
    const Spot middle = spot_of("scroll");
    touch("touchStart", {{middle.x, middle.y + 60}});
    for (const double down : {30, 0, -30, -60}) touch("touchMove", {{middle.x, middle.y + down}});
    touch("touchEnd", {});
    return false;
  });
  if (!is_found) throw std::runtime_error("no swipe brings up '" + name + "'");
}

void Tab::choose_file(const std::filesystem::path& file) {
  call("Page.setInterceptFileChooserDialog", {{"enabled", true}});
  click("choose_file");
  std::vector<json> asked;
  if (!eventually(
          [&] { return !(asked = browser_.take_events("Page.fileChooserOpened")).empty(); }))
    throw std::runtime_error("no file is asked for");
  call("DOM.setFileInputFiles",
       {{"files", json::array({file})}, {"backendNodeId", asked[0]["backendNodeId"]}});
}

bool Tab::make_a_move(game::Random& bot_random) {
  const std::optional<Landmark> move = random_move(landmarks(), bot_random);
  if (move) click(*move);
  return move.has_value();
}

void turn_animations_off(Tab& tab) {
  for (const char* control : {"settings", "pace:none", "back"}) tab.click(control);
  // The page goes back in its history, which must not cross whatever the test does next.
  eventually([&] { return tab.evaluate("history.state.isAway") == false; });
}

void make_moves(Tab& tab, int count) {
  game::FastRandom bot_random(2);
  for (; count > 0; --count) {
    if (!eventually([&] { return tab.shows("result") || tab.make_a_move(bot_random); }))
      throw std::runtime_error("there is no move to make");
  }
}

void play_until(Tab& tab, const std::function<bool()>& holds) {
  game::FastRandom bot_random(1);
  for (int clicks = 0; !holds(); ++clicks) {
    if (clicks == 5000 || !eventually([&] { return holds() || tab.make_a_move(bot_random); }))
      throw std::runtime_error(
          "the game does not go on: " +
          tab.evaluate("document.body.innerText + globalThis.describe?.()").dump());
  }
}

void follow_hints_until(Tab& tab, const std::function<bool()>& holds) {
  const auto follow_a_hint = [&] {
    const std::vector<Landmark> all = tab.landmarks();
    if (const auto hinted = std::ranges::find(all, "hinted", &Landmark::name);
        hinted != all.end()) {
      tab.click(*hinted);
      return true;
    }
    if (std::ranges::count(all, "ask_hint", &Landmark::name) > 0)
      tab.call("Input.dispatchKeyEvent", {{"type", "keyDown"}, {"key", "h"}});
    return false;
  };
  for (int clicks = 0; !holds(); ++clicks) {
    if (clicks == 3000 || !eventually([&] { return holds() || follow_a_hint(); }))
      throw std::runtime_error("the game does not go on: " + tab.evaluate("describe()").dump());
  }
}

}  // namespace end_to_end
