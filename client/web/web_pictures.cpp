#include "client/web/web_pictures.hpp"

#include <bit>
#include <ranges>

#include <GL/gl.h>

#include "common/platform/browser/imports.hpp"

namespace ui {

namespace {

void* handle_of(unsigned texture) { return std::bit_cast<void*>(std::uintptr_t{texture}); }

}  // namespace

std::optional<Picture> WebPictures::find(std::string_view name, Size size) {
  const auto [entry, is_new] = pictures_.try_emplace({std::string(name), size});
  const char* const subject = entry->first.first.c_str();
  if (is_new && page_has_picture(subject)) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    page_load_picture(subject, zoom_of(size), texture);
    entry->second = {.texture = handle_of(texture)};
  }
  return entry->second;
}

void WebPictures::note_loaded(unsigned texture, float aspect) {
  for (std::optional<Picture>& picture : pictures_ | std::views::values) {
    if (picture && picture->texture == handle_of(texture)) picture->aspect = aspect;
  }
}

}  // namespace ui
