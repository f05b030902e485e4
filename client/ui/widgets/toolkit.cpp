#include "client/ui/widgets/toolkit.hpp"

#include <algorithm>
#include <cmath>

#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

#include "client/assets/assets.hpp"

namespace ui {
namespace {

// Latin with Vietnamese, Greek and Cyrillic for names; then dashes and quotes, and the minus sign.
// The page has only these: see client/assets.
constexpr std::array<ImWchar, 13> kLetters{0x20,   0x17f,  0x1a0,  0x1b0,  0x386,  0x45f,
                                           0x1ea0, 0x1ef9, 0x2010, 0x2026, 0x2212, 0x2212};
constexpr std::array<ImWchar, 3> kAsciiOnly{0x20, 0x7e};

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

void Toolkit::begin_frame(WindowSize window) {
  system_text_.begin_frame();
  if (std::exchange(stage_, fit_stage(window, request_)).scale != stage_.scale) build_fonts();
}

// Type is rasterised for the exact scale, so that it stays sharp.
void Toolkit::build_fonts() {
  ImFontGlyphRangesBuilder builder;
  for (const std::string_view glyph : icon::kAll)
    builder.AddText(glyph.data(), glyph.data() + glyph.size());
  ImVector<ImWchar> icons;
  builder.BuildRanges(&icons);

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  for (std::size_t index = 0; index < fonts_.values.size(); ++index) {
    const Typeface& face = kTypefaces.values[index];
    const float height = type_height(face, stage_);
    const bool title = static_cast<Font>(index) == Font::Title;
    add_font(face.file, height, title ? kAsciiOnly.data() : kLetters.data(), false);
    if (!title) add_font("fontawesome-webfont", std::round(0.85F * height), icons.Data, true);
    fonts_.values[index] = atlas.Fonts.back();
  }
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
}

std::optional<Picture> Toolkit::picture(std::string_view subject) {
  using enum Pictures::Size;
  return pictures_.find(subject, scale() > Pictures::zoom_of(Small) ? Large : Small);
}

}  // namespace ui
