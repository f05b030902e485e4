#include "client/desktop/embedded_pictures.hpp"

#include <algorithm>
#include <bit>
#include <memory>

#include <GL/gl.h>
#include <stb_image.h>

#include "client/assets/assets.hpp"

namespace ui {

std::optional<Picture> EmbeddedPictures::find(std::string_view subject, Size size) {
  const std::string name = std::string(subject) + (size == Size::Large ? "_large" : "");
  if (const auto known = pictures_.find(name); known != pictures_.end()) return known->second;
  const auto file = std::ranges::find(assets::pictures(), name, &base::EmbeddedFile::name);
  if (file == assets::pictures().end()) return std::nullopt;

  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file->bytes.data()),
                            static_cast<int>(file->bytes.size()), &width, &height, nullptr, 4),
      stbi_image_free);
  if (!pixels) return std::nullopt;

  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -0.5F);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               pixels.get());
  const Picture picture{.texture = std::bit_cast<void*>(std::uintptr_t{texture}),
                        .aspect = static_cast<float>(width) / static_cast<float>(height)};
  pictures_.emplace(name, picture);
  return picture;
}

}  // namespace ui
