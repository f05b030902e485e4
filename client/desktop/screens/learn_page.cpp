#include "client/desktop/invaders/side_look.hpp"
#include "client/desktop/screens/menu.hpp"
#include "client/desktop/widgets/controls.hpp"
#include "common/aliens/text/names.hpp"
#include "common/invaders/text/names.hpp"
#include "common/mars/text/names.hpp"

namespace desktop {

using invaders::Side;

std::string aim_of(Side side) {
  return side == Side::Mankind
             ? tr("Hold three zones until the invasion runs out of time, or strike back at its "
                  "deck.")
             : tr("Break through and drain Mankind's deck before your plot track runs out.");
}

namespace {

struct OtherGame {
  Box box{};
  Page rules{};
  std::string code;
  std::string_view title;
  std::string_view picture;
  Colour accent;
  std::string pitch;
};

std::optional<Intent> draw_other_game(Canvas& canvas, Rect box, const OtherGame& game) {
  panel(canvas, box);
  Rect area = box.inset(24, 20);
  canvas.picture(area.cut_top(90, 8), game.picture, 8);
  canvas.text(area.cut_top(30, 2), game.title, {Font::Heading, game.accent});
  Rect row = area.cut_bottom(44, 4);
  canvas.paragraph(area, game.pitch, {Font::Small, colour::kSoft});
  if (button(canvas, row.cut_right(130, 8), game.code + "_rules", tr("Rules"))) {
    return GoTo{game.rules};
  }
  if (button(canvas, row, "learn:" + game.code, tr("Learn to play"))) {
    return LearnByPlaying{game.box};
  }
  return std::nullopt;
}

std::optional<Intent> draw_other_games(Canvas& canvas) {
  Rect column{layout::kBesideMenu.x, layout::kBesideMenu.y, 400, 560};
  const std::optional<Intent> first = draw_other_game(
      canvas, column.cut_top(274, 12),
      {Box::Mars, Page::MarsRules, "mars", mars::kTitle, "mars-victory-martians", colour::kMartian,
       tr("A second game: a skirmish with figures and dice in a ruined town.")});
  const std::optional<Intent> second = draw_other_game(
      canvas, column,
      {Box::Aliens, Page::AliensRules, "aliens", aliens::kTitle, "aliens-victory-aliens",
       colour::kMarine, tr("A third: one to six players lead a squad together against the hive.")});
  return first ? first : second;
}

}  // namespace

std::optional<Intent> draw_learn_page(Canvas& canvas) {
  const Rect box = draw_title(canvas).cut_top(560);
  panel(canvas, box);
  Rect area = box.inset(28, 24);
  canvas.text(area.cut_top(40, 8), tr("Learn to play"), {Font::Number});
  canvas.paragraph(area.cut_top(64, 10),
                   tr("A first game, with a guide for its opening rounds. You need not have read "
                      "any rules. The two sides play differently, so each has its own."),
                   {Font::Small, colour::kSoft});
  const Rect back = area.cut_bottom(50, 18).cut_left(150);

  std::optional<Intent> intent = draw_other_games(canvas);
  const float width = area.w / 2 - 8;
  for (const Side side : {Side::Mankind, Side::Invader}) {
    const Rect card = area.cut_left(width, 16);
    plate(canvas, card, side, colour_of(side));
    if (canvas.hovered(card)) canvas.glow(card, colour::kLit, kCardRounding);
    Rect body = card.inset(5);
    canvas.picture(body.cut_top(160, 10),
                   side == Side::Mankind ? "mako-combat-walker" : "kraken-warmachine", 6);
    canvas.text(body.cut_top(32, 6), invaders::kSideLabels[side],
                {Font::Heading, colour_of(side), Align::Centre});
    canvas.paragraph(body.inset(10, 0), aim_of(side), {Font::Small, colour::kSoft, Align::Centre});
    if (canvas.clickable(card, fmt::format("learn:{}", invaders::kSideCodes[side]), "",
                         Stop::Kind::Answer)) {
      intent = Learn{side};
    }
  }
  if (button(canvas, back, "back", tr("Back")) || canvas.key(Key::Escape))
    intent = GoTo{Page::Home};
  return intent;
}

}  // namespace desktop
