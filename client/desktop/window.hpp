#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "client/core/settings.hpp"
#include "client/desktop/desktop_fonts.hpp"
#include "client/desktop/embedded_pictures.hpp"
#include "client/ui/frame/composer.hpp"
#include "common/base/result.hpp"

struct GLFWwindow;

namespace ui {

// The one GLFW window, with Dear ImGui running in it.
class Window {
 public:
  static base::Result<std::unique_ptr<Window>> open();

  explicit Window(GLFWwindow* window);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  // Sleeps until there is input or a wake(), for at most this long.
  static void wait(std::chrono::duration<double> longest);
  static void wake();  // from any thread

  void follow(const client::Settings& settings);  // its scale, and the full screen
  bool has_focus() const;
  void ask_for_attention();  // unless it has the keyboard already
  // Each is given once for each time that it happens.
  bool take_close_request();
  std::optional<std::filesystem::path> take_dropped_file();

  // Builds a frame. Says whether another must follow at once, to show what input led to.
  bool compose(const std::function<void(Canvas&)>& paint);
  // Draws that frame, unless it is the same as the one on screen.
  void present();

 private:
  void listen();
  InputQueue& input() { return composer_->input(); }

  GLFWwindow* window_;
  EmbeddedPictures pictures_;
  std::unique_ptr<SystemFonts> fonts_ = open_system_fonts();
  std::optional<Composer> composer_;
  std::optional<client::Percent> scale_;
  bool full_screen_ = false;
  Rect windowed_;  // where it was before that, in pixels
  std::optional<std::filesystem::path> dropped_;
  Rect size_on_screen_;
};

}  // namespace ui
