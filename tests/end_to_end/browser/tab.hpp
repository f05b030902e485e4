#pragma once

#include "tests/end_to_end/browser/chromium.hpp"
#include "tests/end_to_end/window/landmarks.hpp"

namespace end_to_end {

struct Device {
  int width = 0;
  int height = 0;
  double density = 1;
  bool has_touch = false;  // and no mouse
};

// Frames are drawn in software, so few pixels are much the quickest.
inline constexpr Device kSmallScreen{1280, 720, 0.5};
inline constexpr Device kPhone{844, 390, 1, true};
inline constexpr Device kTablet{1024, 768, 1, true};

// The page in a tab, worked by a real pointer or finger. A step that cannot be taken throws.
class Tab {
 public:
  struct Spot {
    double x = 0;
    double y = 0;
  };

  explicit Tab(Chromium& browser, Device device = kSmallScreen);

  void go_to(const std::string& url);  // without waiting for it
  void reload();
  void resize(Device device);
  nlohmann::json call(const std::string& method,
                      const nlohmann::json& parameters = nlohmann::json::object());
  nlohmann::json evaluate(const std::string& script);  // null if it fails

  std::vector<Landmark> landmarks();
  bool shows(const std::string& name);
  Landmark find(const std::string& name);        // waits for it
  std::string text_of(const std::string& name);  // waits for it
  bool comes_to_say(const std::string& name, const std::string& words);
  std::string cover_text();  // waits until the page has given up
  Spot spot_of(const std::string& name);
  // If INVADERS_SCREENSHOTS names a folder, keeps the screen there as NAME.png.
  void photograph(const std::string& name);

  void click(const std::string& name);  // or taps it
  void click(const Landmark& mark);
  void answer_dialog(const std::string& button);  // which takes no click in its first moment
  void type(const std::string& field, const std::string& text);  // as a tablet's keyboard does
  void touch(const std::string& kind, const std::vector<Spot>& fingers,
             std::chrono::system_clock::time_point at = std::chrono::system_clock::now());
  void swipe_to(const std::string& name);               // down a page that scrolls
  void choose_file(const std::filesystem::path& file);  // with the button for that
  // Picks something lit, if there is anything, and says whether there was.
  bool make_a_move(game::Random& bot_random);

 private:
  Spot spot_of(const Landmark& mark) const;

  Chromium& browser_;
  Device device_;
  std::string session_;
  Spot last_click_;
  std::chrono::steady_clock::time_point last_click_at_;
};

// From the home screen, so that no game waits for them.
void turn_animations_off(Tab& tab);
// At random.
void make_moves(Tab& tab, int count);
void play_until(Tab& tab, const std::function<bool()>& holds);
// For the board games, in which random clicks can go round in circles.
void follow_hints_until(Tab& tab, const std::function<bool()>& holds);

}  // namespace end_to_end
