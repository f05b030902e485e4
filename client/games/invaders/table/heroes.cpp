#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/games/invaders/table/parts.hpp"
#include "common/games/invaders/text/ways_to_win.hpp"

namespace ui {
namespace {

using namespace invaders;

constexpr float kPortraitRadius = 19;

std::optional<CardId> fighting_hero(const TableFrame& frame) {
  for (const Piece& piece : frame.board().pieces) {
    if (frame.cards()[piece.card].is_hero()) return piece.card;
  }
  return frame.board().next_hero;
}

void draw_portrait(TableFrame& frame, Point centre, CardId hero, bool is_lost) {
  const float radius = is_lost ? kPortraitRadius - 3 : kPortraitRadius + 2;
  draw_card_picture(frame.canvas, Rect::around(centre, 2 * radius, 2 * radius), frame.cards()[hero],
                    radius, is_lost ? Colour{0x56607c} : colour::kWhite);
  frame.canvas.ring(centre, radius, is_lost ? colour::kLine : colour::kHero, 2);
}

}  // namespace

// The fallen, the one who fights now, and those who are yet to come.
void draw_heroes(TableFrame& frame) {
  Canvas& canvas = frame.canvas;
  const Heroes& lost = frame.board().lost_heroes;
  std::vector<std::string_view> names;
  for (const CardId hero : lost) names.emplace_back(frame.cards()[hero].label);
  std::string about = explanation_of(Ending::AllHeroes);
  if (!names.empty()) about += "\n\n" + tr("Lost: {}", fmt::format("{}", fmt::join(names, ", ")));
  Rect area = frame.places.heroes;
  frame.explain(area, Topic{tr("Heroes of the Resistance"), about, colour::kHero});
  if (canvas.is_compact()) {
    panel(canvas, area);
    const Rect portrait = area.cut_left(44);
    if (const std::optional<CardId> hero = fighting_hero(frame)) {
      draw_card_picture(canvas, Rect::around(portrait.centre(), 36, 36), frame.cards()[*hero], 18);
    } else {
      canvas.text(portrait, icon::kHero, {Font::Name, colour::kHero, Align::Centre});
    }
    canvas.ring(portrait.centre(), 18, colour::kHero, 2);
    canvas.text(area, std::to_string(kHeroCount - lost.count()), {Font::Name});
    return;
  }
  canvas.text(area.cut_bottom(18), tr("Heroes left: {}", kHeroCount - lost.count()),
              {Font::Tiny, colour::kSoft, Align::Centre});

  const auto place = [&](int index) {
    const Rect row = area.inset(kPortraitRadius, 0);
    return Point{row.x + row.w * times(index) / (kHeroCount - 1), row.centre().y};
  };
  for (int index = kHeroCount - 1; index >= lost.count(); --index) {
    canvas.disc(place(index), 11, colour::kInk);
    canvas.ring(place(index), 11, colour::kHero.faded(0.7F));
    canvas.text(Rect::around(place(index), 20, 20), icon::kHero,
                {Font::Tiny, colour::kHero, Align::Centre});
  }
  for (int index = 0; const CardId hero : lost) draw_portrait(frame, place(index++), hero, true);
  if (const std::optional<CardId> hero = fighting_hero(frame))
    draw_portrait(frame, place(lost.count()), *hero, false);
}

}  // namespace ui
