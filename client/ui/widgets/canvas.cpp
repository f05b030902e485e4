#include "client/ui/widgets/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <imgui.h>

namespace ui {
namespace {

Font smaller(Font font) {
  if (font == Font::Body) return Font::Small;
  if (font == Font::Label || font == Font::Name) return Font::TinyBold;
  return font == Font::Small ? Font::Tiny : font;
}

ImVec2 top_left(Rect pixels) { return {pixels.x, pixels.y}; }
ImVec2 bottom_right(Rect pixels) { return {pixels.right(), pixels.bottom()}; }

// ImGui picks too few by itself for a circle as large as the Earth's rim.
int segments_for(float radius) { return 24 + static_cast<int>(radius / 6); }

// The share of a picture's width and height that is cut from each edge, so that it fills `rect`.
ImVec2 crop_of(const Picture& picture, Rect rect) {
  const float excess = picture.aspect * rect.h / rect.w;
  return {std::max(0.0F, 1 - 1 / excess) / 2, std::max(0.0F, 1 - excess) / 2};
}

}  // namespace

std::uint32_t packed(Colour colour) {
  const auto alpha =
      static_cast<std::uint32_t>(std::lround(255 * std::clamp(colour.alpha, 0.0F, 1.0F)));
  return IM_COL32(colour.rgb >> 16U, (colour.rgb >> 8U) & 0xFFU, colour.rgb & 0xFFU, alpha);
}

Style as_written(std::string_view text, Font font, Colour colour) {
  const TextDirection direction = direction_of(text);
  return {font, colour, direction == TextDirection::RightToLeft ? Align::Right : Align::Left,
          Author::Anyone, direction};
}

Canvas::Canvas(Toolkit& toolkit, Focus& focus, const Input& input)
    : TextMeasure(toolkit),
      toolkit_(toolkit),
      focus_(focus),
      input_(input),
      list_(*ImGui::GetWindowDrawList()),
      scale_(toolkit.scale()),
      origin_{std::round((ImGui::GetIO().DisplaySize.x - stage().w * scale_) / 2),
              std::round((ImGui::GetIO().DisplaySize.y - stage().h * scale_) / 2)},
      pointer_(from_pixel(input.pointer)) {
  constexpr Point kNowhere{-1e4F, -1e4F};
  if (focus.is_in_use()) pointer_ = focus.current() ? focus.current()->rect.centre() : kNowhere;
}

Point Canvas::to_pixel(Point point) const {
  return {origin_.x + point.x * scale_, origin_.y + point.y * scale_};
}

Point Canvas::from_pixel(Point pixel) const {
  return {(pixel.x - origin_.x) / scale_, (pixel.y - origin_.y) / scale_};
}

Rect Canvas::window() const {
  return stage().inset(-origin_.x / scale_ - 1, -origin_.y / scale_ - 1);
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

void Canvas::polygon(std::span<const Point> clockwise, Colour colour) {
  for (const Point point : clockwise) list_.PathLineTo({to_pixel(point).x, to_pixel(point).y});
  list_.PathFillConvex(packed(colour));
}

void Canvas::line(std::span<const Point> points, Colour colour, float thickness) {
  for (const Point point : points) list_.PathLineTo({to_pixel(point).x, to_pixel(point).y});
  list_.PathStroke(packed(colour), 0, std::max(1.0F, thickness * scale_));
}

void Canvas::band(std::span<const Point> first, std::span<const Point> second, Colour at_first,
                  Colour at_second) {
  const auto count = static_cast<unsigned>(first.size());
  list_.PrimReserve(static_cast<int>(6 * (count - 1)), static_cast<int>(2 * count));
  const unsigned start = list_._VtxCurrentIdx;
  const ImVec2 blank = ImGui::GetFontTexUvWhitePixel();
  for (unsigned index = 0; index < count; ++index) {
    const Point one = to_pixel(first[index]);
    const Point other = to_pixel(second[index]);
    list_.PrimWriteVtx({one.x, one.y}, blank, packed(at_first));
    list_.PrimWriteVtx({other.x, other.y}, blank, packed(at_second));
    if (index == 0) continue;
    for (const unsigned corner : {0U, 1U, 2U, 2U, 1U, 3U}) {
      list_.PrimWriteIdx(static_cast<ImDrawIdx>(start + 2 * (index - 1) + corner));
    }
  }
}

void Canvas::halo(Point centre, float radius, Colour colour) {
  constexpr std::size_t kSides = 16;
  std::array<Point, kSides + 1> middle;
  std::array<Point, kSides + 1> rim;
  middle.fill(centre);
  for (std::size_t index = 0; index < rim.size(); ++index) {
    const float angle = 2 * std::numbers::pi_v<float> * times(index) / kSides;
    rim[index] = {centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)};
  }
  band(middle, rim, colour, colour.faded(0));
}

bool Canvas::picture(Rect rect, std::string_view name, std::span<const Point> clockwise) {
  const std::optional<Picture> picture = toolkit_.picture(name);
  if (!picture) return false;
  const ImVec2 crop = crop_of(*picture, rect);
  const int first = list_.VtxBuffer.Size;
  list_.PushTextureID(picture->texture);
  polygon(clockwise, colour::kWhite);
  list_.PopTextureID();
  for (int index = first; index < list_.VtxBuffer.Size; ++index) {
    ImDrawVert& vertex = list_.VtxBuffer[index];
    const Point at = from_pixel({vertex.pos.x, vertex.pos.y});
    vertex.uv = {std::lerp(crop.x, 1 - crop.x, (at.x - rect.x) / rect.w),
                 std::lerp(crop.y, 1 - crop.y, (at.y - rect.y) / rect.h)};
  }
  return true;
}

bool Canvas::picture(Rect rect, std::string_view name, float rounding, Colour tint) {
  const std::optional<Picture> picture = toolkit_.picture(name);
  if (!picture) return false;
  const ImVec2 crop = crop_of(*picture, rect);
  const Rect at = to_pixels(rect);
  list_.AddImageRounded(picture->texture, top_left(at), bottom_right(at), crop,
                        {1 - crop.x, 1 - crop.y}, packed(tint), rounding * scale_);
  return true;
}

void Canvas::posed(Point centre, Pose pose, const std::function<void()>& draw) {
  const int first = list_.VtxBuffer.Size;
  draw();
  const Rect pivot = to_pixels({centre.x, centre.y});
  const float cos = pose.scale * std::cos(pose.radians);
  const float sin = pose.scale * std::sin(pose.radians);
  for (int index = first; index < list_.VtxBuffer.Size; ++index) {
    ImDrawVert& vertex = list_.VtxBuffer[index];
    const ImVec2 arm(vertex.pos.x - pivot.x, vertex.pos.y - pivot.y);
    vertex.pos = {pivot.x + pose.offset.x * scale_ + arm.x * cos - arm.y * sin,
                  pivot.y + pose.offset.y * scale_ + arm.x * sin + arm.y * cos};
    const auto alpha =
        static_cast<std::uint32_t>(times(vertex.col >> 24U) * std::clamp(pose.opacity, 0.0F, 1.0F));
    vertex.col = (vertex.col & 0xFFFFFFU) | (alpha << 24U);
  }
}

void Canvas::clipped(Rect rect, const std::function<void()>& draw) {
  const Rect at = to_pixels(rect);
  const std::optional<Rect> before = std::exchange(clip_, rect);
  list_.PushClipRect(top_left(at), bottom_right(at), true);
  draw();
  list_.PopClipRect();
  clip_ = before;
}

std::optional<Rect> Canvas::clipped_for_scrolling(Rect rect, const std::function<void()>& draw) {
  const std::optional<Scrolling> before = std::exchange(scrolling_, Scrolling{});
  clipped(rect, draw);
  return std::exchange(scrolling_, before).value().focus;
}

bool Canvas::pressed(Rect rect) const {
  return hovered(rect) &&
         (focus_pressed_ || (input_.click == Input::Click::Press && !input_.is_repeat));
}

bool Canvas::dropped_on(Rect rect) const {
  return hovered(rect) && input_.click == Input::Click::Release && input_.is_dragging;
}

bool Canvas::grabbed(Rect rect) const {
  return pressed(rect) || (hovered(rect) && input_.click == Input::Click::Grab);
}

bool Canvas::holds(Rect rect) {
  // Where a finger's drag scrolls, it does nothing else.
  if (scrolling_ ? pressed(rect) : grabbed(rect)) focus_.grabbed() = rect;
  return input_on_ && input_.is_held && focus_.grabbed() == rect;
}

bool Canvas::readable(Rect rect) {
  if (is_live(rect.centre())) focus_.add({.rect = rect});
  return hovered(rect);
}

bool Canvas::clickable(Rect rect, std::string name, std::string_view text, Stop::Kind kind) {
  if (is_reachable(rect)) focus_.add({rect, name, kind});
  if (scrolling_ && has_focus(rect)) {
    scrolling_->focus = rect;
    is_focus_hidden_ = !is_live(rect.centre());
  }
  if (!is_live(rect.centre())) return !uses_keyboard() && pressed(rect);
  if (is_compact()) check_room_for_a_finger(rect, name);
  if (uses_keyboard() && has_focus(rect)) landmark(rect, "focus", name);
  landmark(rect, std::move(name), text);
  if (hovered(target(rect)) && !uses_keyboard() && kind != Stop::Kind::Field)
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return uses_keyboard() ? focus_pressed_ && has_focus(rect) : pressed(target(rect));
}

// Things that lie on each other do so on purpose, as a card does on its zone.
void Canvas::check_room_for_a_finger(Rect rect, const std::string& name) {
  const Rect needed = target(rect).inset(0.5F);
  const bool is_cramped = std::ranges::any_of(clickables_, [&](Rect other) {
    return !other.overlaps(rect.inset(0.5F)) && target(other).overlaps(needed);
  });
  const bool is_in_view = clip_ || (window().contains({needed.x, needed.y}) &&
                                    window().contains({needed.right(), needed.bottom()}));
  if (is_cramped || !is_in_view) landmark(rect, "cramped", name);
  if (!clip_) {
    clickables_.push_back(rect);
    return;
  }
  // What has scrolled out of view is in nothing's way.
  const Rect whole = target(rect);
  if (whole.y >= clip_->y && whole.bottom() <= clip_->bottom()) clickables_.push_back(rect);
}

bool Canvas::has_focus(Rect rect) const {
  return input_on_ && focus_.current() && focus_.current()->rect == rect;
}

bool Canvas::backed_out() const {
  return key(Key::Escape) || (input_on_ && input_.click == Input::Click::Right);
}

float Canvas::scrolled(Rect rect) const {
  constexpr float kNotchesAPage = 3;
  if (key(Key::PageUp)) return kNotchesAPage;
  if (key(Key::PageDown)) return -kNotchesAPage;
  return hovered(rect) ? input_.wheel + input_.swipe : 0;
}

bool Canvas::finish() {
  if (focus_.is_in_use() && focus_.current() && !is_focus_hidden_) {
    const Rect ring = focus_.current()->rect.inset(-4);
    outline(ring, colour::kInk, 12, 7);
    outline(ring, colour::kWhite, 12, 3);
  }
  return focus_.end_frame() || is_out_of_date_;
}

void Canvas::landmark(Rect rect, std::string name, std::string_view text) {
  if (is_live(rect.centre()))
    landmarks_.push_back({std::move(name), std::string(text), to_pixels(rect).centre()});
}

void Canvas::draw_run(Run run, Point pixel, Style style) {
  const ImFont& face = *toolkit_.font(style.font);
  if (!run.needs_system_fonts) {
    // Unclipped, since it may be narrowed or posed back into the window.
    constexpr float kFar = 1e6F;
    face.RenderText(&list_, face.FontSize, {pixel.x, pixel.y}, packed(style.colour),
                    {-kFar, -kFar, kFar, kFar}, run.text.data(), run.text.data() + run.text.size());
    return;
  }
  const auto [texture, box] = toolkit_.system_text().image_of(
      system_line(run.text, style.font, style.direction), style.colour);
  const Rect at{pixel.x, pixel.y + std::round(face.Ascent) - times(box.baseline), times(box.width),
                times(box.height)};
  list_.AddImage(texture, top_left(at), bottom_right(at), {0, 0}, {1, 1},
                 packed(colour::kWhite.faded(style.colour.alpha)));
}

void Canvas::text(Rect rect, std::string_view text, Style style) {
  if (text.empty()) return;
  const float room = (rect.w + 1) / kNarrowestLine;
  std::string cut;
  if (text.size() > kLongestLine || width_of(text, style.font) > room) {
    if (style.author == Author::Us)
      landmarks_.push_back({"clipped", std::string(text), to_pixel(rect.centre())});
    cut = std::string(start_within(text, style.font, room - width_of("…", style.font))) + "…";
    text = cut;
  }
  const float natural = width_of(text, style.font, style.direction);
  const float width = std::min(natural, rect.w + 1);
  const float x = rect.x + (rect.w - width) * times(std::to_underlying(style.align)) / 2;
  const Rect at =
      to_pixels({x, rect.centre().y - toolkit_.font(style.font)->FontSize / scale_ / 2});

  const int first = list_.VtxBuffer.Size;
  const std::vector<Run> runs = runs_of(text, style.font, style.direction);
  for (float left = at.x; const Run run : runs) {
    draw_run(run, {std::round(left), at.y}, style);
    if (runs.size() > 1) left += pixels_across(run, style.font);
  }
  for (int index = first; width < natural && index < list_.VtxBuffer.Size; ++index) {
    list_.VtxBuffer[index].pos.x = std::lerp(at.x, list_.VtxBuffer[index].pos.x, width / natural);
  }
}

void Canvas::centred_text(Rect rect, std::string_view text, Style style) {
  if (rect.h < 2 * line_height(Font::Tiny) ||
      width_of(text, style.font) * kNarrowestParagraph <= rect.w) {
    this->text(rect, text, style);
    return;
  }
  if (style.font == Font::Heading) style.font = Font::Name;
  while (smaller(style.font) != style.font && height_of(text, style.font, rect.w) > rect.h + 1)
    style.font = smaller(style.font);
  const float height = std::min(rect.h, height_of(text, style.font, rect.w));
  paragraph(Rect::around(rect.centre(), rect.w, height), text, style);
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
    std::string rest(text.substr(static_cast<std::size_t>(line.data() - text.data())));
    std::ranges::replace(rest, '\n', ' ');
    this->text(row, rest, style);
    break;
  }
  return rect.y - top;
}

}  // namespace ui
