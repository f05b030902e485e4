#include "client/ui/widgets/system_text.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>

#include <GL/gl.h>
#include <GL/glext.h>

namespace ui {
namespace {

GLuint texture_from(const std::vector<std::uint8_t>& rgba, SystemFonts::Box box) {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, box.width, box.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               rgba.data());
  return texture;
}

}  // namespace

void SystemText::begin_frame() {
  const auto is_idle = [](const auto& each) { return !each.second.is_on_screen; };
  if (std::cmp_greater(std::ranges::count_if(images_, is_idle), kMostIdleImages)) {
    for (const auto& each : images_ | std::views::filter(is_idle))
      glDeleteTextures(1, &each.second.texture);
    std::erase_if(images_, is_idle);
  }
  for (CachedImage& each : images_ | std::views::values) each.is_on_screen = false;
}

float SystemText::width_of(const SystemFonts::Line& line) {
  if (const auto known = widths_.find(line); known != widths_.end()) return known->second;
  if (widths_.size() == kMostWidths) widths_.clear();
  return widths_[line] = fonts_.width_of(line);
}

SystemText::Image SystemText::image_of(const SystemFonts::Line& line, Colour ink) {
  CachedImage& cached = images_[{line, ink.rgb}];
  if (cached.texture == 0) {
    // Marks that are piled higher than this are cut off, and so cannot cover other lines.
    cached.box = {.width = std::min(kWidestImage, static_cast<int>(std::ceil(width_of(line))) + 2),
                  .height = line.size * 8 / 5,
                  .baseline = line.size * 23 / 20};
    cached.texture = texture_from(fonts_.draw(line, ink, cached.box), cached.box);
  }
  cached.is_on_screen = true;
  return {std::bit_cast<void*>(std::uintptr_t{cached.texture}), cached.box};
}

}  // namespace ui
