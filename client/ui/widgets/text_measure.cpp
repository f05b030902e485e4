#include "client/ui/widgets/text_measure.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include <imgui.h>

namespace ui {
namespace {

// The length of the first word, with its hyphen and the spaces before it.
std::size_t first_word(std::string_view text) {
  const std::size_t end = text.find_first_of(" -", text.find_first_not_of(" -"));
  if (end == std::string_view::npos) return text.size();
  return text[end] == '-' ? end + 1 : end;
}

}  // namespace

std::string_view without_last_character(std::string_view utf8) {
  const auto continues = [](char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
  };
  while (utf8.size() > 1 && continues(utf8.back())) utf8.remove_suffix(1);
  return utf8.substr(0, utf8.size() - 1);
}

float TextMeasure::width_of(std::string_view text, Font font) const {
  if (text.empty()) return 0;
  const ImFont& face = *fonts_.font(font);
  return face.CalcTextSizeA(face.FontSize, FLT_MAX, 0, text.data(), text.data() + text.size()).x /
         fonts_.scale();
}

std::vector<std::string_view> TextMeasure::wrap(std::string_view text, Font font,
                                                float width) const {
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

float TextMeasure::height_of(std::string_view text, Font font, float width) const {
  return line_height(font) * times(wrap(text, font, width).size());
}

bool TextMeasure::fits(Rect rect, std::string_view text, Font font) const {
  return height_of(text, font, rect.w / kNarrowestParagraph) <= rect.h + 1;
}

}  // namespace ui
