#pragma once

// Which part of the map is on show, and how large.

#include <optional>

#include "client/ui/widgets/geometry.hpp"
#include "common/games/aliens/map/plan.hpp"

namespace ui::aliens_table {

class Camera {
 public:
  static constexpr float kLargestSquare = 110;

  // Call it before any other, whenever the map may have changed. A new one opens close on `start`.
  void frame(const aliens::Plan& plan, Rect window, aliens::Square start);

  Rect rect_of(aliens::Square square) const;
  std::optional<aliens::Square> square_at(Point point) const;
  float square_size() const { return size_; }
  bool shows(aliens::Square square) const;
  bool shows_all() const { return size_ <= fitting_size(); }

  void zoom(float notches, Point about);
  void enlarge(float factor, Point about);
  void pan(Point by);
  void show_all();
  void bring_into_view(aliens::Square square);  // with some of what lies round it

 private:
  float fitting_size() const;
  void centre_on(aliens::Square square);
  void keep_in_bounds();

  Rect window_;
  int columns_ = 0;
  int rows_ = 0;
  float size_ = 1;
  Point corner_;  // of the map, on the stage
};

}  // namespace ui::aliens_table
