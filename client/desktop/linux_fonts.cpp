#include <memory>

#include <pango/pangocairo.h>

#include "client/desktop/desktop_fonts.hpp"
#include "client/ui/widgets/geometry.hpp"

namespace ui {
namespace {

template <auto kRelease>
struct Release {
  void operator()(auto* object) const { kRelease(object); }
};
template <class Object, auto kRelease>
using Owned = std::unique_ptr<Object, Release<kRelease>>;

// From Cairo's pixels, which are premultiplied and have alpha in the top byte.
std::vector<std::uint8_t> straight_rgba(const std::vector<std::uint32_t>& pixels, Colour ink) {
  std::vector<std::uint8_t> rgba;
  rgba.reserve(4 * pixels.size());
  for (const std::uint32_t pixel : pixels) {
    const std::uint32_t alpha = pixel >> 24U;
    for (const unsigned shift : {16U, 8U, 0U}) {
      const std::uint32_t level =
          alpha == 0 ? ink.rgb >> shift : ((pixel >> shift) & 0xFFU) * 255 / alpha;
      rgba.push_back(static_cast<std::uint8_t>(level));
    }
    rgba.push_back(static_cast<std::uint8_t>(alpha));
  }
  return rgba;
}

class PangoFonts final : public SystemFonts {
 public:
  float width_of(const Line& line) override {
    int width = 0;
    pango_layout_get_size(layout_of(line).get(), &width, nullptr);
    return times(width) / PANGO_SCALE;
  }

  std::vector<std::uint8_t> draw(const Line& line, Colour ink, Box box) override {
    std::vector<std::uint32_t> pixels(box.pixels());
    const Owned<cairo_surface_t, cairo_surface_destroy> surface(cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(pixels.data()), CAIRO_FORMAT_ARGB32, box.width, box.height,
        4 * box.width));
    const Owned<cairo_t, cairo_destroy> cairo(cairo_create(surface.get()));
    const auto level = [&](unsigned shift) { return ((ink.rgb >> shift) & 0xFFU) / 255.0; };
    cairo_set_source_rgb(cairo.get(), level(16), level(8), level(0));
    cairo_move_to(cairo.get(), 0, box.baseline);
    pango_cairo_show_layout_line(cairo.get(),
                                 pango_layout_get_line_readonly(layout_of(line).get(), 0));
    cairo_surface_flush(surface.get());
    return straight_rgba(pixels, ink);
  }

 private:
  using Layout = Owned<PangoLayout, g_object_unref>;

  // Most games never need it, and it reads the list of every font on the system.
  PangoContext* context() {
    if (context_ == nullptr) {
      context_.reset(pango_font_map_create_context(pango_cairo_font_map_get_default()));
      const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
          cairo_font_options_create());
      cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
      pango_cairo_context_set_font_options(context_.get(), options.get());
    }
    return context_.get();
  }

  Layout layout_of(const Line& line) {
    pango_context_set_base_dir(context(), line.direction == TextDirection::RightToLeft
                                              ? PANGO_DIRECTION_RTL
                                              : PANGO_DIRECTION_LTR);
    const Owned<PangoFontDescription, pango_font_description_free> font(
        pango_font_description_from_string(line.is_bold ? "Inter,Sans Bold" : "Inter,Sans"));
    pango_font_description_set_absolute_size(font.get(), line.size * PANGO_SCALE);
    Layout layout(pango_layout_new(context()));
    pango_layout_set_font_description(layout.get(), font.get());
    pango_layout_set_auto_dir(layout.get(), FALSE);
    pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
    pango_layout_set_text(layout.get(), line.text.c_str(), -1);
    return layout;
  }

  Owned<PangoContext, g_object_unref> context_;
};

}  // namespace

std::unique_ptr<SystemFonts> open_system_fonts() { return std::make_unique<PangoFonts>(); }

}  // namespace ui
