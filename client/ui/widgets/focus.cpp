#include "client/ui/widgets/focus.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <ranges>
#include <utility>

namespace ui {
namespace {

using StopKind = Stop::Kind;

bool is_answer(const Stop& stop) {
  return stop.kind == StopKind::Answer || stop.kind == StopKind::Slider;
}
bool is_control(const Stop& stop) { return stop.kind != StopKind::Reading; }

std::optional<Stop> first_that(const std::vector<Stop>& stops, const auto& fits) {
  const auto found = std::ranges::find_if(stops, fits);
  return found == stops.end() ? std::nullopt : std::optional(*found);
}

// As a control does when its form scrolls or grows. Among several alike, it keeps its place.
std::optional<Stop> moved_up_or_down(std::vector<Stop> before, std::vector<Stop> now,
                                     const Stop& was) {
  const auto is_unlike = [&](const Stop& stop) {
    return stop.name != was.name || stop.kind != was.kind || stop.rect.x != was.rect.x;
  };
  std::erase_if(before, is_unlike);
  std::erase_if(now, is_unlike);
  if (!is_control(was) || now.size() != before.size()) return std::nullopt;
  const auto place = static_cast<std::size_t>(std::ranges::find(before, was) - before.begin());
  return place < now.size() ? std::optional(now[place]) : std::nullopt;
}

// How far apart two stretches of one axis are. Zero if they overlap.
float gap(float a, float a_end, float b, float b_end) {
  return std::max({0.0F, b - a_end, a - b_end});
}

}  // namespace

bool Focus::begin_frame(Input& input) {
  const Point last = std::exchange(pointer_, input.pointer);
  if (input.click != Input::Click::None ||
      std::hypot(last.x - pointer_.x, last.y - pointer_.y) > 2) {
    in_use_ = false;
    current_.reset();
  }
  if (input.click == Input::Click::Press || input.click == Input::Click::Grab) grabbed_.reset();
  typing_.begin_frame(input);
  if (!input.key || !takes(*input.key)) return false;
  const Key key = *std::exchange(input.key, std::nullopt);
  // As with a double click, a second Enter must not answer a question that has not been seen.
  if (key == Key::Enter || key == Key::Space) return !input.is_repeat || !has_jumped_;
  move(key);
  return false;
}

bool Focus::takes(Key key) const {
  StopKind kind = current_ ? current_->kind : StopKind::Reading;
  if (typing_.is_on()) kind = StopKind::Field;
  switch (key) {
    case Key::Enter:
    case Key::Space: return kind == StopKind::Control || kind == StopKind::Answer;
    case Key::Escape: return kind == StopKind::Field;
    case Key::Left:
    case Key::Right: return kind != StopKind::Slider && kind != StopKind::Field;
    case Key::Tab:
    case Key::BackTab:
    case Key::Up:
    case Key::Down: return true;
    default: return false;
  }
}

void Focus::move(Key key) {
  in_use_ = true;
  has_jumped_ = false;
  typing_.end();
  if (!current_ && key != Key::Escape) {
    current_ = first_that(stops_, is_answer);
    if (!current_) current_ = first_that(stops_, is_control);
    return;
  }
  switch (key) {
    case Key::Escape: current_.reset(); break;
    case Key::Left: move_towards({-1, 0}); break;
    case Key::Right: move_towards({1, 0}); break;
    case Key::Up: move_towards({0, -1}); break;
    case Key::Down: move_towards({0, 1}); break;
    default: move_in_order(key == Key::Tab); break;
  }
}

void Focus::move_in_order(bool forwards) {
  std::vector<Stop> order = stops_;
  if (!forwards) std::ranges::reverse(order);
  const auto here = std::ranges::find(order, current_->rect, &Stop::rect);
  if (here != order.end()) std::ranges::rotate(order, here + 1);
  if (const std::optional<Stop> next = first_that(order, is_control)) current_ = next;
}

// The nearest that lies that way, with a strong liking for those that are in line.
void Focus::move_towards(Point direction) {
  const Rect from = current_->rect;
  float least = std::numeric_limits<float>::max();
  for (const Stop& stop : stops_) {
    const Rect to = stop.rect;
    const Point offset{to.centre().x - from.centre().x, to.centre().y - from.centre().y};
    const float ahead = offset.x * direction.x + offset.y * direction.y;
    const float aside = direction.x == 0 ? gap(from.x, from.right(), to.x, to.right())
                                         : gap(from.y, from.bottom(), to.y, to.bottom());
    const float cost =
        ahead + 8 * aside + std::abs(offset.x * direction.y + offset.y * direction.x) / 4;
    if (ahead < 20 || cost >= least) continue;
    least = cost;
    current_ = stop;
  }
}

void Focus::add(Stop stop) {
  const auto same = std::ranges::find(coming_, stop.rect, &Stop::rect);
  if (same == coming_.end()) {
    coming_.push_back(std::move(stop));
  } else if (is_control(stop)) {
    *same = std::move(stop);
  }
}

bool Focus::end_frame() {
  scroll_states_.end_frame();
  std::vector<Stop> before = std::exchange(stops_, std::exchange(coming_, {}));
  const std::optional<Stop> was = current_;
  // After a scroll, another control may be just where this one was, and nothing new is asked.
  const bool has_scrolled = std::exchange(has_scrolled_, false);
  current_.reset();
  if (was && !has_scrolled)
    current_ = first_that(stops_, [&](const Stop& stop) { return stop.rect == was->rect; });
  if (was && !current_) current_ = moved_up_or_down(before, stops_, *was);
  if (!in_use_) return false;
  const bool asks_anew =
      !has_scrolled && !std::ranges::equal(before | std::views::filter(is_answer),
                                           stops_ | std::views::filter(is_answer));
  const bool stays = current_ && (is_answer(*current_) || current_->kind == StopKind::Field);
  if (asks_anew && !stays) {
    if (const std::optional<Stop> answer = first_that(stops_, is_answer)) current_ = answer;
  }
  has_jumped_ = has_jumped_ || asks_anew || current_ != was;
  return current_ != was;
}

}  // namespace ui
