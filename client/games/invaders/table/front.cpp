#include "client/games/invaders/table/parts.hpp"
#include "common/games/invaders/text/names.hpp"
#include "common/games/invaders/text/ways_to_win.hpp"

namespace ui {
namespace {

using namespace invaders;

std::string about(Zone zone, const Tally::ZoneSums& sums) {
  return tr("Attack {}: the Invader's cards here.\nDefence {}: Mankind's cards and the zone's own "
            "power of {}.\n\nAfter each Invader turn, Mankind drains the excess.",
            sums.front.attack, sums.front.defence, sums.power) +
         "\n\n" +
         explanation_of(zone == Zone::Eurasia ? Ending::EurasiaFallen : Ending::OuterZonesFallen);
}

// Its name, and a light for each point of its own power.
void draw_zone_name(Canvas& canvas, Rect row, Zone zone, int power, int printed) {
  constexpr int kMostLights = 7;
  constexpr float kLight = 13;
  const Font font = canvas.by_stage(Font::Heading, Font::Name);
  const float name = canvas.width_of(kZoneNames[zone], font);
  const float lights = printed > kMostLights ? 56 : kLight * times(printed);
  row = Rect::around(row.centre(), name + 10 + lights, row.h);
  canvas.text(row.cut_left(name, 10), kZoneNames[zone], {font});
  if (printed > kMostLights) {
    canvas.text(row, fmt::format("{}/{}", power, printed),
                {Font::Label, power < printed ? colour::kHarm : colour::kText});
    return;
  }
  for (int point = 0; point < printed; ++point) {
    const Rect light = row.cut_left(kLight).inset(1.5F, canvas.by_stage(6, 3));
    canvas.fill(light, point < power ? colour::kText : colour::kInk, 2);
    if (point >= power) canvas.outline(light, colour::kHarm, 2);
  }
}

void draw_balance(Canvas& canvas, Rect rect, Front front) {
  canvas.fill(rect.inset(-2), colour::kInk, rect.h);
  canvas.fill(rect, colour::kBlue, rect.h / 2);
  if (front.attack <= 0) return;
  const float share = times(front.attack) / times(front.attack + std::max(0, front.defence));
  const Rect attack = Rect(rect).cut_left(std::max(rect.h, rect.w * share));
  canvas.fill(attack, colour::kViolet, rect.h / 2);
  canvas.fill(Rect::around(rect.centre(), 2, rect.h + 8), colour::kText);
}

}  // namespace

void draw_front(TableFrame& frame, Zone zone) {
  Canvas& canvas = frame.canvas;
  const Tally::ZoneSums& sums = frame.tally.zones[zone];
  Rect area = frame.places.front(zone).inset(canvas.by_stage(24, 4), canvas.by_stage(2, 1));
  // The zones lie close together, and each pair of sums must be seen as a pair.
  if (canvas.is_compact()) canvas.fill(area, colour::kInk.faded(0.55F), 12);
  // While a zone is being picked, a note would hide the next.
  if (!frame.is_lit(Option::pick(zone)))
    frame.explain(area, Topic{std::string(kZoneNames[zone]), about(zone, sums)});

  // Translators: the words on a zone have room for 12 characters.
  const auto draw_sum = [&](Rect place, int sum, std::string_view caption, Colour tint) {
    place.cut_top(canvas.by_stage(26, 0));
    canvas.halo(place.centre(), canvas.by_stage(44, 30), colour::kInk.faded(0.7F));
    canvas.text(place.cut_top(canvas.by_stage(38, 24)), std::to_string(sum),
                {canvas.by_stage(Font::Number, Font::Heading), tint.towards(colour::kWhite, 0.3F),
                 Align::Centre});
    canvas.text(place.cut_top(18).inset(-4, 0), caption,
                {Font::Tiny, colour::kSoft, Align::Centre});
  };
  draw_sum(area.cut_left(58, 4), sums.front.attack, tr("attack"), colour::kViolet);
  draw_sum(area.cut_right(58, 4), sums.front.defence, tr("defence"), colour::kBlue);
  const Rect name = canvas.is_compact() ? area.cut_top(21) : area.cut_top(30, 8).moved(0, 3);
  draw_zone_name(canvas, name, zone, sums.power, frame.cards().values.zone_power[zone]);
  if (!canvas.is_compact()) draw_balance(canvas, area.cut_top(12, 10), sums.front);

  if (sums.counterattack) {
    badge(canvas, area.cut_right(area.w * canvas.by_stage(0.5F, 0.55F) - 2, 4),
          tr("strikes for {}", sums.counterattack->excess()), colour::kBlue, Font::TinyBold);
  }
  const int excess = sums.front.excess();
  const Rect verdict = Rect::around(area.centre(), std::min(110.0F, area.w), area.h);
  const Font font = canvas.by_stage(Font::Label, Font::TinyBold);
  if (excess == 0) {
    badge(canvas, verdict, tr("holds"), colour::kBlue, font);
  } else if (frame.board().attack_called_off) {
    badge(canvas, verdict, tr("no attack"), colour::kSoft, font);
  } else {
    badge(canvas, verdict, tr_in("a zone's forecast", "drain {}", excess), colour::kHarm, font);
  }
}

}  // namespace ui
