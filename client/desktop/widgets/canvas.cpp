#include "client/desktop/widgets/canvas.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include <imgui.h>

namespace desktop {
namespace {

ImVec2 top_left(Rect pixels) { return {pixels.x, pixels.y}; }
ImVec2 bottom_right(Rect pixels) { return {pixels.right(), pixels.bottom()}; }

// ImGui picks too few by itself for a circle as large as the Earth's rim.
int segments_for(float radius) { return 24 + static_cast<int>(radius / 6); }

void drop_last_character(std::string& utf8) {
  const auto continues = [](char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
  };
  while (utf8.size() > 1 && continues(utf8.back())) utf8.pop_back();
  utf8.pop_back();
}

}  // namespace

std::uint32_t packed(Colour colour) {
  const auto alpha = static_cast<std::uint32_t>(std::lround(255 * colour.alpha));
  return IM_COL32(colour.rgb >> 16U, (colour.rgb >> 8U) & 0xFFU, colour.rgb & 0xFFU, alpha);
}

Canvas::Canvas(Toolkit& toolkit)
    : toolkit_(toolkit),
      list_(*ImGui::GetWindowDrawList()),
      scale_(toolkit.scale()),
      origin_{std::round((ImGui::GetIO().DisplaySize.x - kStage.w * scale_) / 2),
              std::round((ImGui::GetIO().DisplaySize.y - kStage.h * scale_) / 2)} {}

Rect Canvas::window() const {
  return kStage.inset(-origin_.x / scale_ - 1, -origin_.y / scale_ - 1);
}

Rect Canvas::to_pixels(Rect rect) const {
  const float x = std::round(rect.x * scale_);
  const float y = std::round(rect.y * scale_);
  return {origin_.x + x, origin_.y + y, std::round(rect.right() * scale_) - x,
          std::round(rect.bottom() * scale_) - y};
}

void Canvas::fill(Rect rect, Colour colour, float rounding) {
  const Rect at = to_pixels(rect);
  list_.AddRectFilled(top_left(at), bottom_right(at), packed(colour), rounding * scale_);
}

void Canvas::gradient(Rect rect, Colour top, Colour bottom) {
  const Rect at = to_pixels(rect);
  list_.AddRectFilledMultiColor(top_left(at), bottom_right(at), packed(top), packed(top),
                                packed(bottom), packed(bottom));
}

void Canvas::outline(Rect rect, Colour colour, float rounding, float thickness) {
  const Rect at = to_pixels(rect);
  list_.AddRect(top_left(at), bottom_right(at), packed(colour), rounding * scale_, 0,
                std::max(1.0F, thickness * scale_));
}

void Canvas::glow(Rect rect, Colour colour, float rounding) {
  for (const float reach : {6.0F, 4.0F, 2.0F}) {
    outline(rect.inset(-reach), colour.faded(0.55F / reach), rounding + reach, 2.4F);
  }
  outline(rect, colour, rounding, 2.2F);
}

void Canvas::dashed_outline(Rect rect, Colour colour) {
  constexpr float kPeriod = 10;
  const auto dashes = [](float length) { return static_cast<int>(length / kPeriod); };
  for (int dash = 0; dash < dashes(rect.w); ++dash) {
    const float x = rect.x + 4 + kPeriod * times(dash);
    for (const float y : {rect.y, rect.bottom() - 1.3F}) fill({x, y, 5, 1.3F}, colour);
  }
  for (int dash = 0; dash < dashes(rect.h); ++dash) {
    const float y = rect.y + 3 + kPeriod * times(dash);
    for (const float x : {rect.x, rect.right() - 1.3F}) fill({x, y, 1.3F, 5}, colour);
  }
}

void Canvas::disc(Point centre, float radius, Colour colour) {
  list_.AddCircleFilled(top_left(to_pixels({centre.x, centre.y})), radius * scale_, packed(colour),
                        segments_for(radius));
}

void Canvas::ring(Point centre, float radius, Colour colour, float thickness) {
  list_.AddCircle(top_left(to_pixels({centre.x, centre.y})), radius * scale_, packed(colour),
                  segments_for(radius), thickness * scale_);
}

void Canvas::picture(Rect rect, const Picture& picture, float rounding) {
  const float excess = picture.aspect * rect.h / rect.w;
  const ImVec2 crop(std::max(0.0F, 1 - 1 / excess) / 2, std::max(0.0F, 1 - excess) / 2);
  const Rect at = to_pixels(rect);
  list_.AddImageRounded(picture.texture, top_left(at), bottom_right(at), crop,
                        {1 - crop.x, 1 - crop.y}, IM_COL32_WHITE, rounding * scale_);
}

float Canvas::width_of(std::string_view text, Font font) const {
  if (text.empty()) return 0;
  const ImFont& face = *toolkit_.font(font);
  return face.CalcTextSizeA(face.FontSize, FLT_MAX, 0, text.begin(), text.end()).x / scale_;
}

std::vector<std::string_view> Canvas::wrap(std::string_view text, Font font, float width) const {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view rest = text.substr(0, text.find('\n'));
    const char* end =
        toolkit_.font(font)->CalcWordWrapPositionA(1, rest.begin(), rest.end(), width * scale_);
    lines.emplace_back(rest.begin(), end == rest.begin() ? rest.end() : end);
    text.remove_prefix(lines.back().size());
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

void Canvas::text(Rect rect, std::string_view text, Style style) {
  std::string shown(text);
  std::string kept = shown;
  while (!kept.empty() && width_of(shown, style.font) > rect.w + 1) {
    drop_last_character(kept);
    shown = kept + "…";
  }
  const float spare = rect.w - width_of(shown, style.font);
  const float x = rect.x + spare * times(std::to_underlying(style.align)) / 2;
  const ImFont* face = toolkit_.font(style.font);
  const Rect at = to_pixels({x, rect.centre().y - face->FontSize / scale_ / 2});
  list_.AddText(face, face->FontSize, top_left(at), packed(style.colour), shown.c_str());
}

float Canvas::paragraph(Rect rect, std::string_view text, Style style) {
  const float line_height =
      kTypefaces[style.font].height * (style.font <= Font::TinyBold ? 1 : 1.12F);
  const float top = rect.y;
  for (const std::string_view line : wrap(text, style.font, rect.w)) {
    if (rect.h < line_height) break;
    const Rect row = rect.cut_top(line_height);
    // The last line that fits is given all that is left, and so ends in an ellipsis if need be.
    const std::string_view rest(line.begin(), text.end());
    this->text(row, rect.h < line_height ? rest.substr(0, rest.find('\n')) : line, style);
  }
  return rect.y - top;
}

void Canvas::rotated(Point centre, float radians, const std::function<void()>& draw) {
  const int first = list_.VtxBuffer.Size;
  draw();
  const Rect pivot = to_pixels({centre.x, centre.y});
  const float cos = std::cos(radians);
  const float sin = std::sin(radians);
  for (int index = first; index < list_.VtxBuffer.Size; ++index) {
    ImVec2& at = list_.VtxBuffer[index].pos;
    const ImVec2 arm(at.x - pivot.x, at.y - pivot.y);
    at = {pivot.x + arm.x * cos - arm.y * sin, pivot.y + arm.x * sin + arm.y * cos};
  }
}

bool Canvas::hovered(Rect rect) const {
  const ImVec2 mouse = ImGui::GetIO().MousePos;
  return input_ && to_pixels(rect).contains({mouse.x, mouse.y});
}

bool Canvas::pressed(Rect rect) const {
  return hovered(rect) && ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
         !ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
}

bool Canvas::clickable(Rect rect, std::string name, std::string_view text) {
  landmark(rect, std::move(name), text);
  if (hovered(rect)) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return pressed(rect);
}

bool Canvas::backed_out() const {
  return key(Key::Escape) || (input_ && ImGui::IsMouseClicked(ImGuiMouseButton_Right));
}

float Canvas::scrolled(Rect rect) const { return hovered(rect) ? ImGui::GetIO().MouseWheel : 0; }

bool Canvas::had_input() {
  const ImGuiIO& io = ImGui::GetIO();
  return ImGui::IsMouseClicked(ImGuiMouseButton_Left) ||
         ImGui::IsMouseClicked(ImGuiMouseButton_Right) || io.MouseWheel != 0 || any_key_pressed();
}

void Canvas::landmark(Rect rect, std::string name, std::string_view text) {
  if (input_) landmarks_.push_back({std::move(name), std::string(text), to_pixels(rect).centre()});
}

}  // namespace desktop
