#include "client/games/invaders/table/card_frame.hpp"

#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace ui {
namespace {

using namespace invaders;
using Corners = std::array<float, 4>;  // how deep each is cut, clockwise from the top left

struct TypeLook {
  Colour accent;
  std::string_view icon;
  Corners corners;
};

constexpr base::EnumArray<Tag, TypeLook, 9> kTypeLooks{{{
    {colour::kBlue, icon::kDefender, {4, 4, 22, 22}},
    {colour::kHero, icon::kHero, {13, 13, 13, 13}},
    {Colour{0x5fd6a4}, icon::kLocation, {22, 22, 2, 2}},
    {Colour{0xc9d6e6}, icon::kTech, {2, 2, 2, 2}},
    {Colour{0xe8d3a2}, icon::kSupport, {20, 2, 20, 2}},
    {colour::kViolet, icon::kRocket, {8, 8, 8, 8}},
    {Colour{0xff6b9d}, icon::kDesolator, {1, 1, 15, 15}},
    {Colour{0xb4e04a}, icon::kScourge, {13, 1, 13, 1}},
    {Colour{0x4fe3e0}, icon::kAlienTech, {13, 13, 1, 1}},
}}};

// The Invader's corners are cut straight, and Mankind's are rounded.
std::vector<Point> outline_of(Rect rect, Corners corners, Side side) {
  const int steps = side == Side::Invader ? 1 : 5;
  std::vector<Point> points;
  for (std::size_t corner = 0; corner < corners.size(); ++corner) {
    const float radius = corners[corner];
    const Point centre{corner == 1 || corner == 2 ? rect.right() - radius : rect.x + radius,
                       corner >= 2 ? rect.bottom() - radius : rect.y + radius};
    for (int step = 0; step <= steps; ++step) {
      const float angle =
          std::numbers::pi_v<float> / 2 * (2 + times(corner) + times(step) / times(steps));
      points.push_back({centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)});
    }
  }
  return points;
}

std::vector<Point> closed(std::vector<Point> outline) {
  outline.insert(outline.end(), {outline[0], outline[1]});
  return outline;
}

std::string default_picture_name(const Card& card) {
  return fmt::format("default-{}", kDeckCodes[card.deck]);
}

}  // namespace

std::string picture_name(const Card& card) {
  std::string name;
  for (const char c : base::lower_case(card.name)) {
    if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
      name += c;
    } else if (c != '\'' && !name.empty() && !name.ends_with('-')) {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return name;
}

std::string picture_name(Strategy strategy) {
  constexpr auto kSubjects = base::enum_names<Strategy>(
      "ops-centre", "autopsies", "chainmail", "retribution", "clean-slate", "indian-ocean", "moon",
      "pods", "ice-caps", "atmosphere");
  return fmt::format("strategy-{}", kSubjects[strategy]);
}

void draw_card_picture(Canvas& canvas, Rect rect, const Card& card, float rounding, Colour tint) {
  if (!canvas.picture(rect, picture_name(card), rounding, tint)) {
    canvas.picture(rect, default_picture_name(card), rounding, tint);
  }
}

std::vector<Tag> types_of(const Card& card) {
  std::vector<Tag> types;
  for (std::size_t index = 0; index < kTypeLooks.values.size(); ++index) {
    const auto type = static_cast<Tag>(index);
    if (type != Tag::Hero && card.tags.has(type)) types.push_back(type);
  }
  return types;
}

Tag main_type_of(const Card& card) {
  if (card.tags.has(Tag::Hero)) return Tag::Hero;
  if (const std::vector<Tag> types = types_of(card); !types.empty()) return types.front();
  return card.side() == Side::Invader ? Tag::Invader : Tag::Defender;
}

Colour accent_of(const Card& card) { return kTypeLooks[main_type_of(card)].accent; }
std::string_view type_icon_of(const Card& card) { return kTypeLooks[main_type_of(card)].icon; }

FrameParts draw_card_frame(Canvas& canvas, Rect rect, const Card& card, float picture_height,
                           float name_height) {
  const TypeLook& look = kTypeLooks[main_type_of(card)];
  const Side side = card.side();
  const Colour ground = side == Side::Invader ? colour::kVioletGround : colour::kBlueGround;
  canvas.polygon(outline_of(rect.inset(-1).moved(1, 3), look.corners, side),
                 colour::kInk.faded(0.5F));
  const std::vector<Point> edge = outline_of(rect, look.corners, side);
  canvas.polygon(edge, ground);

  FrameParts parts{.picture = rect.cut_top(picture_height), .name = rect.cut_top(name_height, 2)};
  parts.body = rect;
  const std::vector<Point> window =
      outline_of(parts.picture, {look.corners[0], look.corners[1], 0.5F, 0.5F}, side);
  if (!canvas.picture(parts.picture, picture_name(card), window)) {
    canvas.picture(parts.picture, default_picture_name(card), window);
  }
  canvas.fill(parts.name, ground.towards(look.accent, 0.26F));
  canvas.line(closed(edge), look.accent, 1.8F);
  return parts;
}

void draw_card_glow(Canvas& canvas, Rect rect, const Card& card, Colour colour) {
  const Corners& corners = kTypeLooks[main_type_of(card)].corners;
  canvas.line(closed(outline_of(rect.inset(-3), corners, card.side())), colour.faded(0.22F), 7);
  canvas.line(closed(outline_of(rect.inset(-1), corners, card.side())), colour, 2.8F);
}

void draw_card_veil(Canvas& canvas, Rect rect, const Card& card, float opacity) {
  canvas.polygon(outline_of(rect.inset(-1), kTypeLooks[main_type_of(card)].corners, card.side()),
                 colour::kInk.faded(opacity));
}

void draw_more_mark(Canvas& canvas, Point centre, Colour accent) {
  canvas.fill(Rect::around(centre, 26, 9), accent, 4.5F);
  for (const float dx : {-6.0F, 0.0F, 6.0F}) {
    canvas.fill(Rect::around({centre.x + dx, centre.y}, 3, 3), colour::kInk);
  }
}

}  // namespace ui
