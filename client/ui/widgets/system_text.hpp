#pragma once

#include <map>
#include <utility>

#include "client/ui/widgets/system_fonts.hpp"

namespace ui {

// Keeps what the system's fonts have measured and drawn. It needs a current OpenGL context.
class SystemText {
 public:
  static constexpr std::size_t kMostWidths = 8192;
  static constexpr std::size_t kMostIdleImages = 64;  // besides those on screen
  static constexpr int kWidestImage = 4096;

  struct Image {
    void* texture = nullptr;
    SystemFonts::Box box;
  };

  explicit SystemText(SystemFonts& fonts) : fonts_(fonts) {}

  void begin_frame();
  float width_of(const SystemFonts::Line& line);  // in pixels
  Image image_of(const SystemFonts::Line& line, Colour ink);

 private:
  struct CachedImage {
    unsigned texture = 0;
    SystemFonts::Box box;
    bool is_on_screen = false;
  };

  SystemFonts& fonts_;
  std::map<SystemFonts::Line, float> widths_;
  std::map<std::pair<SystemFonts::Line, std::uint32_t>, CachedImage> images_;  // by line and ink
};

}  // namespace ui
