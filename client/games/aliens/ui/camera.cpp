#include "client/games/aliens/ui/camera.hpp"

#include <algorithm>
#include <cmath>

namespace ui::aliens_table {
namespace {

constexpr float kZoomPerNotch = 1.2F;
constexpr float kOpeningSquare = 56;
constexpr float kSquaresRoundTheScene = 3;

}  // namespace

void Camera::frame(const aliens::Plan& plan, Rect window, aliens::Square start) {
  if (plan.width == columns_ && plan.height == rows_ && window == window_) return;
  window_ = window;
  columns_ = plan.width;
  rows_ = plan.height;
  size_ = std::max(fitting_size(), kOpeningSquare);
  centre_on(start);
}

Rect Camera::rect_of(aliens::Square square) const {
  return {corner_.x + size_ * times(x_of(square)), corner_.y + size_ * times(y_of(square)), size_,
          size_};
}

std::optional<aliens::Square> Camera::square_at(Point point) const {
  const Rect map{corner_.x, corner_.y, size_ * times(columns_), size_ * times(rows_)};
  if (!window_.contains(point) || !map.contains(point)) return std::nullopt;
  return aliens::square_at(std::min(static_cast<int>((point.x - map.x) / size_), columns_ - 1),
                           std::min(static_cast<int>((point.y - map.y) / size_), rows_ - 1));
}

bool Camera::shows(aliens::Square square) const {
  return window_.inset(size_ / 2 - 1).contains(rect_of(square).centre());
}

void Camera::zoom(float notches, Point about) { enlarge(std::pow(kZoomPerNotch, notches), about); }

void Camera::enlarge(float factor, Point about) {
  const float size = std::clamp(size_ * factor, fitting_size(), kLargestSquare);
  corner_ = between(about, corner_, size / size_);
  size_ = size;
  keep_in_bounds();
}

void Camera::pan(Point by) {
  corner_ = {corner_.x + by.x, corner_.y + by.y};
  keep_in_bounds();
}

void Camera::show_all() {
  size_ = fitting_size();
  keep_in_bounds();
}

void Camera::bring_into_view(aliens::Square square) {
  const float margin = std::min(kSquaresRoundTheScene * size_, window_.h / 3);
  if (!window_.inset(margin).contains(rect_of(square).centre())) centre_on(square);
}

void Camera::centre_on(aliens::Square square) {
  const Point centre = rect_of(square).centre();
  pan({window_.centre().x - centre.x, window_.centre().y - centre.y});
}

float Camera::fitting_size() const {
  return std::min({std::floor(window_.w / times(std::max(columns_, 1))),
                   std::floor(window_.h / times(std::max(rows_, 1))), kLargestSquare});
}

// Along each axis the map is centred if it fits, and otherwise fills the window.
void Camera::keep_in_bounds() {
  const auto bounded = [](float corner, float length, float start, float room) {
    return length <= room ? start + (room - length) / 2
                          : std::clamp(corner, start + room - length, start);
  };
  corner_ = {bounded(corner_.x, size_ * times(columns_), window_.x, window_.w),
             bounded(corner_.y, size_ * times(rows_), window_.y, window_.h)};
}

}  // namespace ui::aliens_table
