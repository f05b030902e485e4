#include <algorithm>
#include <cfloat>
#include <cmath>

#include <imgui.h>

#include "client/desktop/widgets/canvas.hpp"

namespace desktop {
namespace {

// Of its natural width. A line stands alone; a whole paragraph is harder to read when narrowed.
constexpr float kNarrowestLine = 0.76F;
constexpr float kNarrowestParagraph = 0.86F;

// No line has room for more, and each that is measured costs time.
constexpr std::size_t kLongestLine = 400;

std::string_view without_last_character(std::string_view utf8) {
  const auto continues = [](char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
  };
  while (utf8.size() > 1 && continues(utf8.back())) utf8.remove_suffix(1);
  return utf8.substr(0, utf8.size() - 1);
}

// The length of the first word, with its hyphen and the spaces before it.
std::size_t first_word(std::string_view text) {
  const std::size_t end = text.find_first_of(" -", text.find_first_not_of(" -"));
  if (end == std::string_view::npos) return text.size();
  return text[end] == '-' ? end + 1 : end;
}

Font smaller(Font font) {
  if (font == Font::Body) return Font::Small;
  if (font == Font::Label || font == Font::Name) return Font::TinyBold;
  return font == Font::Small ? Font::Tiny : font;
}

}  // namespace

float Canvas::width_of(std::string_view text, Font font) const {
  if (text.empty()) return 0;
  const ImFont& face = *toolkit_.font(font);
  return face.CalcTextSizeA(face.FontSize, FLT_MAX, 0, text.begin(), text.end()).x / scale_;
}

std::vector<std::string_view> Canvas::wrap(std::string_view text, Font font, float width) const {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view rest = text.substr(0, text.find('\n'));
    std::string_view line = rest.substr(0, std::min(first_word(rest), kLongestLine));
    float used = width_of(line, font);
    while (line.size() < rest.size()) {
      const std::string_view word = rest.substr(line.size(), first_word(rest.substr(line.size())));
      used += width_of(word, font);
      if (used > width) break;
      line = rest.substr(0, line.size() + word.size());
    }
    // A word that no narrowing would fit is broken anywhere.
    while (line.size() > 4 && width_of(line, font) * kNarrowestLine > width) {
      line = without_last_character(line);
    }
    lines.push_back(line);
    text.remove_prefix(line.size());
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

float Canvas::height_of(std::string_view text, Font font, float width) const {
  return line_height(font) * times(wrap(text, font, width).size());
}

bool Canvas::fits(Rect rect, std::string_view text, Font font) const {
  return height_of(text, font, rect.w / kNarrowestParagraph) <= rect.h + 1;
}

void Canvas::text(Rect rect, std::string_view text, Style style) {
  std::string_view kept =
      text.size() > kLongestLine ? without_last_character(text.substr(0, kLongestLine)) : text;
  std::string shown(kept);
  while (!kept.empty() && width_of(shown, style.font) * kNarrowestLine > rect.w + 1) {
    kept = without_last_character(kept);
    shown = std::string(kept) + "…";
  }
  if (shown != text && style.author == Author::Us) {
    landmarks_.push_back({"clipped", std::string(text), to_pixel(rect.centre())});
  }
  const float natural = width_of(shown, style.font);
  const float width = std::min(natural, rect.w + 1);
  const float x = rect.x + (rect.w - width) * times(std::to_underlying(style.align)) / 2;
  const ImFont* face = toolkit_.font(style.font);
  const Rect at = to_pixels({x, rect.centre().y - face->FontSize / scale_ / 2});
  const int first = list_.VtxBuffer.Size;
  // Unclipped, since it may be narrowed or posed back into the window.
  constexpr float kFar = 1e6F;
  face->RenderText(&list_, face->FontSize, {at.x, at.y}, packed(style.colour),
                   {-kFar, -kFar, kFar, kFar}, shown.data(), shown.data() + shown.size());
  for (int index = first; width < natural && index < list_.VtxBuffer.Size; ++index) {
    list_.VtxBuffer[index].pos.x = std::lerp(at.x, list_.VtxBuffer[index].pos.x, width / natural);
  }
}

float Canvas::paragraph(Rect rect, std::string_view text, Style style) {
  const auto is_too_tall = [&] { return height_of(text, style.font, rect.w) > rect.h + 1; };
  while (smaller(style.font) != style.font && is_too_tall()) style.font = smaller(style.font);
  const float width = is_too_tall() ? rect.w / kNarrowestParagraph : rect.w;
  const float step = line_height(style.font);
  const float top = rect.y;
  for (const std::string_view line : wrap(text, style.font, width)) {
    const Rect row = rect.cut_top(step);
    if (rect.h + 1 >= step) {
      this->text(row, line, style);
      continue;
    }
    // The last line that fits is given all that is left, and so ends in an ellipsis if need be.
    std::string rest(line.begin(), text.end());
    std::ranges::replace(rest, '\n', ' ');
    this->text(row, rest, style);
    break;
  }
  return rect.y - top;
}

}  // namespace desktop
