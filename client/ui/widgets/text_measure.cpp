#include "client/ui/widgets/text_measure.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include <imgui.h>

#include "common/base/unicode.hpp"

namespace ui {
namespace {

// The length of the first word, with its hyphen and the spaces before it.
std::size_t first_word(std::string_view text) {
  const std::size_t end = text.find_first_of(" -", text.find_first_not_of(" -"));
  if (end == std::string_view::npos) return text.size();
  return text[end] == '-' ? end + 1 : end;
}

// Where each of what a reader sees as characters ends, as far as a line can go.
std::vector<std::size_t> character_ends(std::string_view text) {
  const std::u32string characters = base::decode(text.substr(0, 2 * kLongestLine));
  std::vector<std::size_t> ends;
  // Flags in a row all look joined, two code points to each. No real character is this long.
  constexpr std::size_t kMostJoined = 12;
  std::size_t joined = 0;
  std::size_t end = 0;
  for (std::size_t index = 0; index < characters.size(); ++index) {
    end += base::encode({&characters[index], 1}).size();
    if (end > kLongestLine) break;
    if (index + 1 == characters.size() || ++joined == kMostJoined ||
        !base::is_joined(characters[index], characters[index + 1])) {
      ends.push_back(end);
      joined = 0;
    }
  }
  return ends;
}

}  // namespace

TextDirection direction_of(std::string_view text) {
  return base::reads_right_to_left(text) ? TextDirection::RightToLeft : TextDirection::LeftToRight;
}

bool TextMeasure::has_glyphs_for(std::string_view text, Font font) const {
  constexpr char32_t kFirstBeyondAscii = 0x80;
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < kFirstBeyondAscii; }))
    return true;
  return std::ranges::all_of(base::decode(text), [&](char32_t c) {
    return c < kFirstBeyondAscii ||
           (c <= IM_UNICODE_CODEPOINT_MAX &&
            fonts_.font(font)->FindGlyphNoFallback(static_cast<ImWchar>(c)) != nullptr);
  });
}

std::vector<TextMeasure::Run> TextMeasure::runs_of(std::string_view text, Font font,
                                                   TextDirection direction) const {
  if (direction == TextDirection::RightToLeft) return {{text, true}};
  if (has_glyphs_for(text, font)) return {{text}};
  std::vector<Run> runs;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t begin = std::min(text.find_first_not_of(' ', at), text.size());
    const std::size_t end = std::min(text.find(' ', begin), text.size());
    const std::string_view word = text.substr(begin, end - begin);
    // A number belongs to the words before it, and follows them in their direction.
    const bool is_number =
        !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
    const bool is_foreign =
        is_number ? !runs.empty() && runs.back().needs_system_fonts : !has_glyphs_for(word, font);
    if (!runs.empty() && !word.empty() && runs.back().needs_system_fonts == is_foreign) {
      const std::size_t run_begin = at - runs.back().text.size();
      runs.back().text = text.substr(run_begin, end - run_begin);
    } else {
      if (begin > at) runs.push_back({text.substr(at, begin - at)});
      if (!word.empty()) runs.push_back({word, is_foreign});
    }
    at = end;
  }
  return runs;
}

SystemFonts::Line TextMeasure::system_line(std::string_view text, Font font,
                                           TextDirection direction) const {
  // Encoding it again replaces any bytes that are not UTF-8.
  return {
      .text = base::encode(base::decode(text)),
      .size = std::max(1, static_cast<int>(std::lround(fonts_.font(font)->FontSize * kEmToHeight))),
      .is_bold = kTypefaces[font].file.ends_with("Bold"),
      .direction = direction};
}

float TextMeasure::pixels_across(Run run, Font font) const {
  if (run.needs_system_fonts) return fonts_.system_text().width_of(system_line(run.text, font, {}));
  const ImFont& face = *fonts_.font(font);
  const char* const begin = run.text.data();
  return face.CalcTextSizeA(face.FontSize, FLT_MAX, 0, begin, begin + run.text.size()).x;
}

float TextMeasure::width_of(std::string_view text, Font font, TextDirection direction) const {
  if (text.empty()) return 0;
  if (direction == TextDirection::LeftToRight && has_glyphs_for(text, font))
    return pixels_across({text}, font) / fonts_.scale();
  float pixels = 0;
  for (const Run run : runs_of(text, font, direction)) pixels += pixels_across(run, font);
  return pixels / fonts_.scale();
}

std::string_view TextMeasure::start_within(std::string_view text, Font font, float width) const {
  const std::vector<std::size_t> ends = character_ends(text);
  const auto too_wide = std::ranges::partition_point(
      ends, [&](std::size_t end) { return width_of(text.substr(0, end), font) <= width; });
  return text.substr(0, too_wide == ends.begin() ? 0 : *std::prev(too_wide));
}

std::vector<std::string_view> TextMeasure::wrap(std::string_view text, Font font,
                                                float width) const {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view rest = text.substr(0, text.find('\n'));
    std::string_view line = rest.substr(0, first_word(rest));
    float used = line.size() > kLongestLine ? FLT_MAX : width_of(line, font);
    while (line.size() < rest.size()) {
      const std::string_view word = rest.substr(line.size(), first_word(rest.substr(line.size())));
      if (used > width || line.size() + word.size() > kLongestLine) break;
      const float longer = used + width_of(word, font);
      if (longer > width) break;
      used = longer;
      line = rest.substr(0, line.size() + word.size());
    }
    // A word that no narrowing would fit is broken anywhere, as is a script that has no spaces.
    if (used > width && (used * kNarrowestLine > width || !has_glyphs_for(line, font))) {
      const std::string_view start = start_within(line, font, width);
      line = start.empty() ? line : start;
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
