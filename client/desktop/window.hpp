#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <vector>

#include "client/desktop/widgets/canvas.hpp"
#include "common/base/result.hpp"

struct GLFWwindow;

namespace desktop {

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

  // True once for each time that the user has asked to close the window.
  bool take_close_request();
  void draw(const std::function<void(Canvas&)>& paint);

 private:
  void on_key(int key, int scancode, int action, int modifiers);

  GLFWwindow* window_;
  std::vector<int> keys_just_pressed_;
  std::vector<int> late_releases_;
  Toolkit toolkit_;
};

}  // namespace desktop
