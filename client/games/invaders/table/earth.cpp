#include "client/games/invaders/table/earth.hpp"

#include <cmath>
#include <numbers>

#include "client/games/invaders/table/side_look.hpp"

namespace ui {
namespace {

using namespace invaders;

constexpr Colour kSpace{0x0d0620};
constexpr Colour kLowOrbit{0x2a1252};
constexpr Colour kShallows{0x12487f};
constexpr Colour kNightSide{0x050b1c};
constexpr Colour kAir{0x58b6ff};
constexpr Colour kLand{0x3fa088};
constexpr Colour kScorchedLand{0xb0583c};
constexpr Colour kCityLight{0xffe08a};
constexpr Colour kFire{0xff4a24};

struct Degrees {
  float north = 0;
  float east = 0;
};

// As its picture's own comment gives it.
struct Map {
  std::string_view picture;
  Degrees centre;
  float units_a_degree = 0;
  std::array<Degrees, 12> cities;  // in the order in which they burn
};

constexpr Point kMapSize{460, 400};
constexpr PerZone<Map> kMaps{{{
    {"earth-pacific-rim",
     {7, 132},
     4.2F,
     {{{35.7F, 139.7F},
       {13.8F, 100.5F},
       {14.6F, 121},
       {-6.2F, 106.8F},
       {22.3F, 114.2F},
       {-27.5F, 153},
       {31.2F, 121.5F},
       {1.3F, 103.8F},
       {37.6F, 127},
       {-9.4F, 147.2F},
       {10.8F, 106.7F},
       {-12.5F, 130.8F}}}},
    {"earth-eurasia",
     {41, 42},
     6.2F,
     {{{48.9F, 2.4F},
       {43.2F, 76.9F},
       {55.8F, 37.6F},
       {35.7F, 51.4F},
       {41.9F, 12.5F},
       {55, 82.9F},
       {41, 29},
       {28.6F, 77.2F},
       {52.5F, 13.4F},
       {25.2F, 55.3F},
       {59.3F, 18.1F},
       {56.8F, 60.6F}}}},
    {"earth-africa",
     {6, 17},
     4.2F,
     {{{30, 31.2F},
       {14.7F, -17.4F},
       {6.5F, 3.4F},
       {9, 38.7F},
       {33.6F, -7.6F},
       {-1.3F, 36.8F},
       {-4.3F, 15.3F},
       {15.5F, 32.6F},
       {5.4F, -4},
       {-26.2F, 28},
       {36.8F, 3.1F},
       {-6.8F, 39.3F}}}},
}}};

constexpr std::size_t kCurvePoints = 41;
using Curve = std::array<Point, kCurvePoints>;

Curve curve(float left, float right, const auto& height_at) {
  Curve points;
  for (std::size_t index = 0; index < points.size(); ++index) {
    const float x = std::lerp(left, right, times(index) / (kCurvePoints - 1));
    points[index] = {x, height_at(x)};
  }
  return points;
}

void draw_land(Canvas& canvas, const Places& places, Zone zone, float ruin) {
  const Map& map = kMaps[zone];
  const Rect front = places.front(zone);
  const float zoom = front.w / 400;
  const float units_a_degree = zoom * map.units_a_degree;
  const Point centre{front.centre().x, front.y + 78 * (zoom + front.h / 90)};
  canvas.picture(Rect::around(centre, zoom * kMapSize.x, zoom * kMapSize.y), map.picture, 0,
                 kLand.towards(kScorchedLand, std::sqrt(ruin)));

  const float narrowing = std::cos(map.centre.north * std::numbers::pi_v<float> / 180);
  const float burning = ruin * times(map.cities.size());
  for (std::size_t index = 0; const Degrees city : map.cities) {
    const Point at{centre.x + (city.east - map.centre.east) * units_a_degree * narrowing,
                   centre.y - (city.north - map.centre.north) * units_a_degree};
    const bool burns = times(index++) < burning;
    if (burns) canvas.halo(at, 30, kFire.faded(0.75F));
    canvas.halo(at, burns ? 9 : 10, kCityLight.faded(burns ? 0.95F : 0.4F));
    canvas.fill(Rect::around(at, 2.4F, 2.4F), kCityLight);
  }
}

}  // namespace

// The sky comes after the land, and so cuts it off at the horizon.
void draw_earth(Canvas& canvas, const Places& places, const PerZone<float>& ruin) {
  const Rect window = canvas.window();
  const auto level = [&](float y) {
    return curve(window.x, window.right(), [=](float) { return y; });
  };
  const auto horizon = [&](float lower) {
    return curve(window.x, window.right(), [&](float x) { return places.horizon_at(x) + lower; });
  };
  canvas.band(horizon(0), level(window.bottom()), kShallows, kNightSide);
  for (const Zone zone : kZones) draw_land(canvas, places, zone, ruin[zone]);
  canvas.band(level(window.y), horizon(0), kSpace, kLowOrbit);
  draw_stars(canvas, 140, [&](float x) { return places.horizon_at(x) - 24; });
  canvas.band(horizon(0), horizon(-34), kAir.faded(0.42F), kAir.faded(0));
  canvas.band(horizon(0), horizon(40), kAir.faded(0.42F), kAir.faded(0));
  canvas.line(horizon(0), kAir.faded(0.7F), 1.6F);
}

void draw_shield(Canvas& canvas, const Places& places, Zone zone, float strength) {
  const Rect front = places.front(zone);
  const float depth = 0.42F * front.h;
  const float top = front.y - (places.is_compact ? depth : 3);  // clear of the sums
  const auto dome = [&](float thickness) {
    return curve(front.x, front.right(), [&](float x) {
      const float across = (x - front.centre().x) / (front.w / 2);
      return top + thickness + (depth - thickness) * across * across;
    });
  };
  constexpr Colour kShield{0x9fe0ff};
  canvas.band(dome(0), dome(depth), kShield.faded(0.34F * strength), kShield.faded(0));
  canvas.line(dome(0), kShield.faded(std::min(1.0F, 1.4F * strength)), 1.5F + 2 * strength);
}

void draw_beam(Canvas& canvas, const Places& places, Side attacker, Zone zone, float strength,
               float reach) {
  const bool falls = attacker == Side::Invader;
  const Rect front = places.front(zone);
  const Point source = places.slot(attacker, zone, 0, 1).centre();
  const Point tip = between(source, {source.x, falls ? front.bottom() - 4 : front.y}, reach);
  const float zoom = front.w / 400;
  const auto shaft = [&](float at_source, float at_tip, Colour from, Colour to) {
    at_source *= zoom;
    at_tip *= zoom;
    const std::array first{Point{source.x - at_source, source.y},
                           Point{source.x + at_source, source.y}};
    const std::array second{Point{tip.x - at_tip, tip.y}, Point{tip.x + at_tip, tip.y}};
    canvas.band(first, second, from, to);
  };
  const Colour heat = falls ? kFire : colour::kBlue;
  const Colour light = falls ? colour::kViolet : colour::kBlue;
  shaft(150, 76, light.faded(0), heat.faded(0.42F * strength));
  shaft(84, 34, light.faded(0.3F * strength), kCityLight.faded(0.42F * strength));
  canvas.halo(tip, 150 * zoom * reach, heat.faded(0.6F * strength));
}

}  // namespace ui
