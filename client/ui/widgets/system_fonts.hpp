#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "client/ui/widgets/theme.hpp"

namespace ui {

enum class TextDirection : std::uint8_t { LeftToRight, RightToLeft };

// Shapes and draws the words that our own fonts lack. Each shell has its system do that.
class SystemFonts {
 public:
  struct Line {
    std::string text;
    int size = 0;  // of an em, in pixels
    bool is_bold = false;
    TextDirection direction{};  // of the paragraph that it is in

    friend auto operator<=>(const Line&, const Line&) = default;
  };
  // In pixels. The line starts at its left edge.
  struct Box {
    int width = 0;
    int height = 0;
    int baseline = 0;

    std::size_t pixels() const {
      return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    }
  };

  SystemFonts() = default;
  SystemFonts(const SystemFonts&) = delete;
  SystemFonts& operator=(const SystemFonts&) = delete;
  virtual ~SystemFonts() = default;

  virtual float width_of(const Line& line) = 0;
  // RGBA that is not premultiplied, row by row. An emoji may have colours of its own.
  virtual std::vector<std::uint8_t> draw(const Line& line, Colour ink, Box box) = 0;
};

}  // namespace ui
