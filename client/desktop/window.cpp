#include "client/desktop/window.hpp"

#include <algorithm>
#include <cmath>

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

namespace desktop {
namespace {

constexpr int kSmallestWidth = 1024;
constexpr int kSmallestHeight = 576;

std::string glfw_error() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description ? description : "no reason was given";
}

// The stage at the monitor's own scale, or as much of that as there is room for.
float opening_scale() {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (!monitor) return 1;
  int width = 0;
  int height = 0;
  float scale = 1;
  glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &width, &height);
  glfwGetMonitorContentScale(monitor, &scale, nullptr);
  return std::min({scale, times(width) / kStage.w, times(height) / kStage.h});
}

}  // namespace

base::Result<std::unique_ptr<Window>> Window::open() {
  if (glfwInit() == GLFW_FALSE) {
    return base::failure("cannot open a window ({}). invaders-cli plays without a display",
                         glfw_error());
  }
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "invaders");
  const float scale = opening_scale();
  GLFWwindow* window =
      glfwCreateWindow(static_cast<int>(kStage.w * scale), static_cast<int>(kStage.h * scale),
                       "Invaders Online", nullptr, nullptr);
  if (window) return std::make_unique<Window>(window);
  const std::string cause = glfw_error();
  glfwTerminate();
  return base::failure("cannot open a window with OpenGL 3 ({}). Check the graphics driver", cause);
}

Window::Window(GLFWwindow* window) : window_(window) {
  glfwSetWindowSizeLimits(window_, kSmallestWidth, kSmallestHeight, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwMakeContextCurrent(window_);
  glfwSwapInterval(1);
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetStyle().WindowBorderSize = 0;
  ImGui::GetStyle().WindowPadding = {0, 0};

  ImGui_ImplGlfw_InitForOpenGL(window_, /*install_callbacks=*/true);
  ImGui_ImplOpenGL3_Init("#version 130");
  glfwSetWindowUserPointer(window_, this);
  glfwSetKeyCallback(window_,
                     [](GLFWwindow* source, int key, int scancode, int action, int modifiers) {
                       static_cast<Window*>(glfwGetWindowUserPointer(source))
                           ->on_key(key, scancode, action, modifiers);
                     });
}

// ImGui 1.86 looks at keys once a frame, and would miss one that went down and up in between.
void Window::on_key(int key, int scancode, int action, int modifiers) {
  if (action == GLFW_PRESS) keys_just_pressed_.push_back(key);
  if (action == GLFW_RELEASE && std::ranges::count(keys_just_pressed_, key) > 0) {
    late_releases_.push_back(key);
  } else {
    ImGui_ImplGlfw_KeyCallback(window_, key, scancode, action, modifiers);
  }
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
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

bool Window::take_close_request() {
  const bool requested = glfwWindowShouldClose(window_) == GLFW_TRUE;
  glfwSetWindowShouldClose(window_, GLFW_FALSE);
  return requested;
}

void Window::draw(const std::function<void(Canvas&)>& paint) {
  int width = 0;
  int height = 0;
  glfwGetWindowSize(window_, &width, &height);
  // In steps, so that dragging the window's edge does not rebuild the fonts on every frame.
  const float fit = std::min(times(width) / kStage.w, times(height) / kStage.h);
  toolkit_.set_scale(std::clamp(std::floor(fit * 40 + 0.01F) / 40, 0.5F, 4.0F));

  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin("stage", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse);
  Canvas canvas(toolkit_);
  paint(canvas);
  ImGui::End();
  ImGui::Render();
  keys_just_pressed_.clear();
  for (const int key : std::exchange(late_releases_, {})) on_key(key, 0, GLFW_RELEASE, 0);

  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  glfwSwapBuffers(window_);
}

}  // namespace desktop
