#include "client/ui/widgets/qr_code.hpp"

#include <cmath>

#include <qrcodegen.hpp>

namespace ui {

void qr_code(Canvas& canvas, Rect rect, const std::string& text) {
  using qrcodegen::QrCode;
  constexpr int kMargin = 4;
  // Picking the best mask takes several times as long as a frame.
  static std::optional<std::pair<std::string, QrCode>> last;
  if (!last || last->first != text)
    last.emplace(text, QrCode::encodeText(text.c_str(), QrCode::Ecc::MEDIUM));
  const QrCode& code = last->second;

  // Each square is a whole number of pixels, or a camera would see them as uneven.
  const float scale = canvas.toolkit().scale();
  const float across = times(code.getSize() + 2 * kMargin);
  const float square =
      std::max(1.0F, std::floor(std::min(rect.w, rect.h) * scale / across)) / scale;
  const Rect whole = Rect::around(rect.centre(), across * square, across * square);
  const Rect inside = whole.inset(kMargin * square);
  canvas.fill(whole, colour::kWhite);
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) {
      const Rect place{inside.x + square * times(x), inside.y + square * times(y), square, square};
      if (code.getModule(x, y)) canvas.fill(place, colour::kInk);
    }
  }
  canvas.landmark(whole, "qr_code", text);
}

}  // namespace ui
