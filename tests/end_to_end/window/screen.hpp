#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/game/random.hpp"
#include "tests/end_to_end/window/landmarks.hpp"
#include "tests/support/process.hpp"

namespace end_to_end {

// The real desktop client on a virtual display of its own, worked by a real pointer. It finds
// things through the client's --describe file. A step that cannot be taken throws.
class Screen {
 public:
  // `settings` are further lines for the profile. `launcher` goes before the client's command.
  explicit Screen(const std::string& settings = "", std::vector<std::string> launcher = {});
  struct Blank {};
  explicit Screen(Blank /*until run*/) {}

  void run(std::vector<std::string> command);                   // another build of the client
  void launch(const std::vector<std::string>& arguments = {});  // again, with the same profile
  void follow_link(const std::string& invite);  // to a server that is new, and so asked about
  support::Process& program() { return *program_; }
  const std::filesystem::path& profile() const { return profile_.path(); }
  void ask_to_close() const;

  bool shows(const std::string& name) const;
  std::string text_of(const std::string& name) const;  // waits for it
  std::vector<std::string> texts_of(const std::string& name) const;
  int count_of(const std::string& name) const;
  // If INVADERS_SCREENSHOTS names a folder, keeps the screen there as NAME.xwd.
  void photograph(const std::string& name) const;

  // Waits for it, and clicks until the screen changes.
  void click(const std::string& name);
  void double_click(const std::string& name) const;
  void point_at(const std::string& name) const;
  void drag(const std::string& from, const std::string& to) const;
  void type(const std::string& field, const std::string& text);
  void press(const std::string& key) const;
  void resize(int width, int height) const;
  bool scroll_down() const;  // by a page; says whether there was further to go
  // Another program on the same display, such as one that holds the clipboard.
  std::vector<std::string> beside(std::vector<std::string> command) const;

  // By keyboard alone: Tab until it has the focus, and then Enter.
  void focus_on(const std::string& name) const;
  void press_control(const std::string& name) const;
  void type_here(const std::string& text) const;

  enum class Hand : std::uint8_t { Mouse, Keyboard };
  // Picks something lit, if there is anything, and says whether there was.
  bool make_a_move(game::Random& bot_random, Hand hand = Hand::Mouse);
  // The result dialog's words, once it is up.
  std::optional<std::string> result() const;

 private:
  static std::string screen_size();  // INVADERS_SCREEN, or 1280x720
  std::string description() const;
  std::vector<Landmark> landmarks() const;
  Landmark find(const std::string& name) const;
  void xdotool(std::vector<std::string> arguments) const;
  bool changes_screen(std::vector<std::string> arguments) const;
  bool click_changes_screen(const Landmark& landmark);
  bool tab_to(const Landmark& landmark) const;

  std::vector<std::string> launcher_;
  support::TempDir profile_;
  support::TempDir frame_buffer_;
  support::Process xvfb_{{"Xvfb", "-displayfd", "1", "-screen", "0", screen_size() + "x24",
                          "-nolisten", "tcp", "-noreset", "-fbdir", frame_buffer_.path()}};
  std::string display_ = ":" + xvfb_.first_line();
  std::optional<support::Process> program_;
  Landmark last_clicked_;
};

}  // namespace end_to_end
