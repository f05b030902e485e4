#pragma once

#include <functional>
#include <string>

#include "client/ui/frame/input_queue.hpp"
#include "client/ui/widgets/canvas.hpp"

namespace ui {

// Builds frames with Dear ImGui, and draws them with the current OpenGL context, for any shell.
class Composer {
 public:
  // `glsl` is the first line of a shader.
  Composer(const char* glsl, Pictures& pictures, SystemFonts& fonts, Browser* browser);
  Composer(const Composer&) = delete;
  Composer& operator=(const Composer&) = delete;
  ~Composer();

  float scale() const { return toolkit_.scale(); }  // of the last frame
  InputQueue& input() { return input_; }
  // In pixels, if one has the keyboard.
  const std::optional<Rect>& text_field() const { return text_field_; }
  void stop_typing() { focus_ = {}; }

  // The shell must have told Dear ImGui the window's size. Says whether another frame must follow
  // at once, to show what input led to.
  bool compose(WindowSize window, const std::function<void(Canvas&)>& paint);
  // Says whether that frame differs from the one on screen, and so must now be drawn.
  bool take_change();
  static void draw();
  void forget_screen() { on_screen_.clear(); }

 private:
  InputQueue input_;
  Focus focus_;
  Toolkit toolkit_;
  std::optional<Rect> text_field_;
  std::string on_screen_;  // that frame's vertices
};

// What is on the canvas, for scripts: see --describe in docs/window.md.
std::string description_of(const Canvas& canvas);

}  // namespace ui
