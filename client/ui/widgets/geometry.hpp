#pragma once

namespace ui {

struct Point {
  float x = 0;
  float y = 0;
};

constexpr Point between(Point from, Point to, float along) {
  return {from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along};
}

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  constexpr float right() const { return x + w; }
  constexpr float bottom() const { return y + h; }
  constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
  constexpr bool contains(Point p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }

  constexpr bool overlaps(Rect other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
  constexpr Rect inset(float dx, float dy) const {
    return {x + dx, y + dy, w - 2 * dx, h - 2 * dy};
  }
  constexpr Rect inset(float by) const { return inset(by, by); }
  constexpr Rect moved(float dx, float dy) const { return {x + dx, y + dy, w, h}; }

  // Each cuts a strip off this rectangle and returns it, leaving `gap` between the two.
  constexpr Rect cut_top(float height, float gap = 0) {
    const Rect strip{x, y, w, height};
    y += height + gap;
    h -= height + gap;
    return strip;
  }
  constexpr Rect cut_bottom(float height, float gap = 0) {
    h -= height + gap;
    return {x, y + h + gap, w, height};
  }
  constexpr Rect cut_left(float width, float gap = 0) {
    const Rect strip{x, y, width, h};
    x += width + gap;
    w -= width + gap;
    return strip;
  }
  constexpr Rect cut_right(float width, float gap = 0) {
    w -= width + gap;
    return {x + w + gap, y, width, h};
  }

  // The width of each of `count` columns that fill it.
  constexpr float column_width(auto count, float gap) const {
    return (w + gap) / static_cast<float>(count) - gap;
  }

  static constexpr Rect around(Point centre, Point size) { return around(centre, size.x, size.y); }
  static constexpr Rect around(Point centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }

  friend constexpr bool operator==(Rect, Rect) = default;
};

// A count or an index, as a factor in a layout.
constexpr float times(auto count) { return static_cast<float>(count); }

}  // namespace ui
