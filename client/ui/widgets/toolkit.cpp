#include "client/ui/widgets/toolkit.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <memory>

#include <GL/gl.h>
#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>
#include <stb_image.h>

#include "client/assets/assets.hpp"

namespace ui {
namespace {

// Latin, Greek and Cyrillic for names; then dashes and quotes, and the minus sign.
constexpr std::array<ImWchar, 9> kLetters{0x20,   0x17f,  0x386,  0x45f,
                                          0x2010, 0x2026, 0x2212, 0x2212};
constexpr std::array<ImWchar, 3> kAsciiOnly{0x20, 0x7e};
constexpr float kSmallPictureScale = 1.25F;  // as client/assets rasterises them

void add_font(std::string_view file, float height, const ImWchar* glyphs, bool merged) {
  const std::string_view bytes =
      std::ranges::find(assets::fonts(), file, &base::EmbeddedFile::name)->bytes;
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;  // so it is only read, despite the cast below
  config.MergeMode = merged;
  config.OversampleH = 2;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
      const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()), height, &config, glyphs);
}

}  // namespace

void Toolkit::set_scale(float scale) {
  if (std::exchange(scale_, scale) == scale) return;
  ImFontGlyphRangesBuilder builder;
  for (const std::string_view glyph : icon::kAll)
    builder.AddText(glyph.data(), glyph.data() + glyph.size());
  ImVector<ImWchar> icons;
  builder.BuildRanges(&icons);

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  for (std::size_t index = 0; index < fonts_.values.size(); ++index) {
    const Typeface& face = kTypefaces.values[index];
    const float height = std::round(face.height * scale);
    const bool title = static_cast<Font>(index) == Font::Title;
    add_font(face.file, height, title ? kAsciiOnly.data() : kLetters.data(), false);
    if (!title) add_font("fontawesome-webfont", std::round(0.85F * height), icons.Data, true);
    fonts_.values[index] = atlas.Fonts.back();
  }
  // The back end makes these again, with the new atlas, at the start of the next frame.
  atlas.Build();
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
}

std::optional<Picture> Toolkit::picture(std::string_view subject) {
  const std::string name = std::string(subject) + (scale_ > kSmallPictureScale ? "_large" : "");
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
