#include <memory>
#include <span>
#include <string>

#include <boost/locale/encoding_utf.hpp>

#include "client/desktop/desktop_fonts.hpp"
#include "client/ui/widgets/geometry.hpp"
#include "common/platform/windows_api.hpp"

namespace ui {
namespace {

// GDI's DrawText shapes a line, and finds a font for each script in it. Its emoji have one colour.
class GdiLine {
 public:
  explicit GdiLine(const SystemFonts::Line& line)
      : text_(boost::locale::conv::utf_to_utf<wchar_t>(line.text)),
        font_(CreateFontW(-line.size, 0, 0, 0, line.is_bold ? FW_SEMIBOLD : FW_NORMAL, FALSE, FALSE,
                          FALSE, DEFAULT_CHARSET, OUT_TT_PRECIS, CLIP_DEFAULT_PRECIS,
                          ANTIALIASED_QUALITY, DEFAULT_PITCH, L"Segoe UI")) {
    if (line.direction == TextDirection::RightToLeft) format_ |= DT_RTLREADING;
    SelectObject(context_, font_);
  }
  GdiLine(const GdiLine&) = delete;
  GdiLine& operator=(const GdiLine&) = delete;
  ~GdiLine() {
    DeleteDC(context_);
    DeleteObject(font_);
    if (bitmap_ != nullptr) DeleteObject(bitmap_);
  }

  float width() {
    RECT place{};
    DrawTextW(context_, text_.c_str(), -1, &place, format_ | DT_CALCRECT);
    return times(place.right);
  }

  // White on black. It is empty if Windows has no room for it.
  std::span<const RGBQUAD> draw(SystemFonts::Box box) {
    const BITMAPINFO shape{.bmiHeader = {.biSize = sizeof(BITMAPINFOHEADER),
                                         .biWidth = box.width,
                                         .biHeight = -box.height,  // from the top down
                                         .biPlanes = 1,
                                         .biBitCount = 32}};
    void* pixels = nullptr;
    bitmap_ = CreateDIBSection(context_, &shape, DIB_RGB_COLORS, &pixels, nullptr, 0);
    if (bitmap_ == nullptr) return {};
    SelectObject(context_, bitmap_);
    SetTextColor(context_, RGB(255, 255, 255));
    SetBkMode(context_, TRANSPARENT);
    TEXTMETRICW metrics{};
    GetTextMetricsW(context_, &metrics);
    RECT place{0, box.baseline - metrics.tmAscent, box.width, box.height};
    DrawTextW(context_, text_.c_str(), -1, &place, format_);
    GdiFlush();
    return {static_cast<const RGBQUAD*>(pixels), box.pixels()};
  }

 private:
  std::wstring text_;
  UINT format_ = DT_SINGLELINE | DT_NOPREFIX | DT_NOCLIP;
  HDC context_ = CreateCompatibleDC(nullptr);
  HFONT font_;
  HBITMAP bitmap_ = nullptr;
};

class GdiFonts final : public SystemFonts {
 public:
  float width_of(const Line& line) override { return GdiLine(line).width(); }

  std::vector<std::uint8_t> draw(const Line& line, Colour ink, Box box) override {
    std::vector<std::uint8_t> rgba;
    GdiLine drawn(line);
    for (const RGBQUAD pixel : drawn.draw(box)) {
      for (const unsigned shift : {16U, 8U, 0U})
        rgba.push_back(static_cast<std::uint8_t>(ink.rgb >> shift));
      rgba.push_back(pixel.rgbGreen);
    }
    rgba.resize(4 * box.pixels());
    return rgba;
  }
};

}  // namespace

std::unique_ptr<SystemFonts> open_system_fonts() { return std::make_unique<GdiFonts>(); }

}  // namespace ui
