#include "client/desktop/window.hpp"

#include <algorithm>
#include <cmath>

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <imgui.h>

#include "client/desktop/glfw_keys.hpp"
#include "common/platform/system.hpp"

namespace ui {
namespace {

constexpr int kSmallestWidth = 1024;
constexpr int kSmallestHeight = 576;

std::string glfw_error() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description ? description : tr("no reason was given");
}

float factor(client::Percent percent) { return times(std::to_underlying(percent)) / 100; }
int whole(float pixels) { return static_cast<int>(std::lround(pixels)); }

// The part of the main monitor that the inside of this window can have, with its frame in view.
Rect room_for(GLFWwindow* window, GLFWmonitor* monitor) {
  std::array<int, 4> area{};
  std::array<int, 4> frame{};
  glfwGetMonitorWorkarea(monitor, area.data(), &area[1], &area[2], &area[3]);
  // X11 would first have to ask the window manager, which fits the window anyway.
  if (platform::kIsWindows)
    glfwGetWindowFrameSize(window, frame.data(), &frame[1], &frame[2], &frame[3]);
  const auto [x, y, width, height] = area;
  const auto [left, top, right, bottom] = frame;
  return {times(x + left), times(y + top), times(width - left - right),
          times(height - top - bottom)};
}

// To the stage at the scale asked for, or else at the monitor's own, as far as there is room.
void resize(GLFWwindow* window, std::optional<client::Percent> requested) {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (!monitor) return;
  const Rect room = room_for(window, monitor);
  float scale = 1;
  glfwGetMonitorContentScale(monitor, &scale, nullptr);
  scale = std::min({requested ? factor(*requested) : std::max(scale, 0.75F * room.h / kStage.h),
                    room.w / kStage.w, room.h / kStage.h});
  const Point size{kStage.w * scale, kStage.h * scale};
  glfwSetWindowSize(window, whole(size.x), whole(size.y));
  // Windows would leave a part of it off the screen.
  if (platform::kIsWindows)
    glfwSetWindowPos(window, whole(room.x + (room.w - size.x) / 2),
                     whole(room.y + (room.h - size.y) / 2));
}

Window& owner_of(GLFWwindow* window) {
  return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

}  // namespace

base::Result<std::unique_ptr<Window>> Window::open() {
  if (glfwInit() == GLFW_FALSE) {
    return base::failure("cannot open a window ({}). invaders-cli plays without a display",
                         glfw_error());
  }
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "invaders");
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  if (GLFWwindow* window =
          glfwCreateWindow(whole(kStage.w), whole(kStage.h), "Invaders Online", nullptr, nullptr)) {
    resize(window, std::nullopt);
    glfwShowWindow(window);
    return std::make_unique<Window>(window);
  }
  const std::string cause = glfw_error();
  glfwTerminate();
  return base::failure(
      "cannot open a window with OpenGL 3 ({}). Check the graphics driver, or play with "
      "invaders-cli",
      cause);
}

Window::Window(GLFWwindow* window) : window_(window) {
  glfwSetWindowSizeLimits(window_, kSmallestWidth, kSmallestHeight, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwMakeContextCurrent(window_);
  glfwSwapInterval(1);
  composer_.emplace("#version 130", pictures_, *fonts_, nullptr);
  ImGui_ImplGlfw_InitForOpenGL(window_, /*install_callbacks=*/true);
  listen();
}

void Window::listen() {
  glfwSetWindowUserPointer(window_, this);
  glfwSetKeyCallback(window_, [](GLFWwindow* source, int key, int, int action, int modifiers) {
    owner_of(source).input().on_key(key_press_from(key, action, modifiers));
  });
  glfwSetCharCallback(window_, [](GLFWwindow* source, unsigned character) {
    owner_of(source).input().on_character(character);
  });
  glfwSetMouseButtonCallback(window_, [](GLFWwindow* source, int button, int action, int) {
    using enum Input::Click;
    InputQueue& input = owner_of(source).input();
    if (button == GLFW_MOUSE_BUTTON_LEFT) input.on_click(action == GLFW_PRESS ? Press : Release);
    if (button == GLFW_MOUSE_BUTTON_RIGHT && action == GLFW_PRESS) input.on_click(Right);
  });
  glfwSetCursorPosCallback(window_, [](GLFWwindow* source, double x, double y) {
    owner_of(source).input().on_pointer({times(x), times(y)});
  });
  glfwSetScrollCallback(window_, [](GLFWwindow* source, double, double notches) {
    owner_of(source).input().on_wheel(times(notches));
  });
  glfwSetDropCallback(window_, [](GLFWwindow* source, int count, const char** paths) {
    if (count > 0) owner_of(source).dropped_ = *paths;
  });
  glfwSetWindowRefreshCallback(
      window_, [](GLFWwindow* source) { owner_of(source).composer_->forget_screen(); });
}

Window::~Window() {
  ImGui_ImplGlfw_Shutdown();
  composer_.reset();
  glfwTerminate();
}

void Window::wait(std::chrono::duration<double> longest) {
  if (longest.count() > 0) {
    glfwWaitEventsTimeout(longest.count());
  } else {
    glfwPollEvents();
  }
}

void Window::wake() { glfwPostEmptyEvent(); }

void Window::follow(const client::Settings& settings) {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (monitor != nullptr &&
      std::exchange(full_screen_, settings.full_screen) != settings.full_screen) {
    if (full_screen_) {
      std::array<int, 4> was{};
      glfwGetWindowPos(window_, was.data(), &was[1]);
      glfwGetWindowSize(window_, &was[2], &was[3]);
      windowed_ = {times(was[0]), times(was[1]), times(was[2]), times(was[3])};
      const GLFWvidmode& mode = *glfwGetVideoMode(monitor);
      glfwSetWindowMonitor(window_, monitor, 0, 0, mode.width, mode.height, mode.refreshRate);
    } else {
      glfwSetWindowMonitor(window_, nullptr, whole(windowed_.x), whole(windowed_.y),
                           whole(windowed_.w), whole(windowed_.h), GLFW_DONT_CARE);
      scale_.reset();  // it may have been changed since
    }
  }
  if (std::exchange(scale_, settings.scale) == settings.scale || !scale_ || full_screen_) return;
  resize(window_, scale_);
}

bool Window::has_focus() const { return glfwGetWindowAttrib(window_, GLFW_FOCUSED) == GLFW_TRUE; }

void Window::ask_for_attention() {
  if (!has_focus()) glfwRequestWindowAttention(window_);
}

bool Window::take_close_request() {
  const bool requested = glfwWindowShouldClose(window_) == GLFW_TRUE;
  glfwSetWindowShouldClose(window_, GLFW_FALSE);
  return requested;
}

std::optional<std::filesystem::path> Window::take_dropped_file() {
  return std::exchange(dropped_, std::nullopt);
}

bool Window::compose(const std::function<void(Canvas&)>& paint) {
  ImGui_ImplGlfw_NewFrame();
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  const float largest = factor(scale_.value_or(client::kLargestScale));
  // One that is minimised has no size, and its screens must not be laid out afresh for that.
  const Point pixels{std::max(size.x, times(kSmallestWidth)),
                     std::max(size.y, times(kSmallestHeight))};
  return composer_->compose({.pixels = pixels, .largest_scale = largest}, paint);
}

void Window::present() {
  if (!composer_->take_change()) return;
  // Some drivers notice a new size only at the next swap.
  const Rect size{0, 0, ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y};
  if (std::exchange(size_on_screen_, size) != size) glfwSwapBuffers(window_);
  Composer::draw();
  glfwSwapBuffers(window_);
}

}  // namespace ui
