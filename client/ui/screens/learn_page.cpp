#include "client/core/wording.hpp"
#include "client/ui/screens/pages.hpp"

namespace ui {

namespace {

std::optional<Intent> draw_game_card(Canvas& canvas, Rect box, client::GameId id) {
  const client::KnownGame& known = client::known_game(id);
  const GameUi& game = game_ui(id);
  panel(canvas, box);
  Rect area = canvas.is_compact() ? box.inset(12) : box.inset(24, 20);
  canvas.picture(area.cut_top(canvas.by_stage(90, 60), 8), game.picture, 8);
  canvas.text(area.cut_top(30, 2), known.title, {Font::Heading, game.sides.front().colour});
  Rect row = area.cut_bottom(44, 4);
  if (game.pitch) canvas.paragraph(area, *game.pitch, {Font::Small, colour::kSoft});
  if (button(canvas, row.cut_right(130, 8), fmt::format("{}_rules", known.name), tr("Rules"))) {
    return OpenGamePage{id, GamePage::Rules};
  }
  if (button(canvas, row, fmt::format("learn:{}", known.name), tr("Learn to play")))
    return Learn{id};
  return std::nullopt;
}

// Says whether it was clicked.
bool draw_lesson(Canvas& canvas, Rect card, const GameUi::Lesson& lesson) {
  side_plate(canvas, card, lesson.side, 1);
  if (canvas.hovered(card)) canvas.glow(card, colour::kLit, kCardRounding);
  Rect body = card.inset(5);
  canvas.picture(canvas.is_compact() ? body.cut_left(140, 4) : body.cut_top(160, 10),
                 lesson.picture, 6);
  canvas.text(body.cut_top(32, 6), client::side_label(lesson.side),
              {Font::Heading, side_colour(lesson.side), Align::Centre});
  canvas.paragraph(body.inset(10, 0), lesson.aim, {Font::Small, colour::kSoft, Align::Centre});
  return canvas.clickable(card, fmt::format("learn:{}", lesson.side), "", Stop::Kind::Answer);
}

// Those that have a guide to their first game, and no lessons.
std::vector<client::GameId> other_games() {
  std::vector<client::GameId> ids = client::game_ids();
  if (!game_ui(client::GameId::Headline).lessons.empty()) std::erase(ids, client::GameId::Headline);
  return ids;
}

// Two to a row under the lessons, or on the full stage two to a column beside them.
std::optional<Intent> draw_other_games(Canvas& canvas, Rect& area) {
  std::optional<Intent> intent;
  Rect row;
  for (int cards = 0; const client::GameId id : other_games()) {
    const int column = cards / 2;
    Rect card{layout::kBesideMenu.x + 412 * times(column),
              layout::kBesideMenu.y + 286 * times(cards % 2), 400, 274};
    if (canvas.is_compact()) {
      if (cards % 2 == 0) row = area.cut_top(236, 12);
      card = row.cut_left(area.column_width(2, 16), 16);
    }
    ++cards;
    if (auto clicked = draw_game_card(canvas, card, id)) intent = clicked;
  }
  return intent;
}

}  // namespace

std::optional<Intent> draw_learn_page(Canvas& canvas) {
  std::optional<Intent> intent;
  const auto body = [&](Rect& area) {
    draw_heading(canvas, area, tr("Learn to play"));
    draw_note(canvas, area,
              tr("A first game, with a guide for its opening rounds. You need not have read "
                 "any rules. The two sides play differently, so each has its own."));
    const std::vector<GameUi::Lesson>& lessons = game_ui(client::GameId::Headline).lessons;
    Rect row = area.cut_top(lessons.empty() ? 0 : canvas.by_stage(320, 150), 12);
    for (const GameUi::Lesson& lesson : lessons) {
      if (draw_lesson(canvas, row.cut_left(area.column_width(lessons.size(), 16), 16), lesson))
        intent = Learn{client::GameId::Headline, lesson.side};
    }
    if (!canvas.is_compact()) return;
    if (auto clicked = draw_other_games(canvas, area)) intent = clicked;
  };
  const auto foot = [&](Rect& area) {
    Rect row = area.cut_top(50);
    if (button(canvas, row.cut_left(150, 16), "back", tr("Back")) || canvas.key(Key::Escape))
      intent = GoTo{Page::Home};
    if (client::known_game(client::GameId::Headline).puzzles &&
        button(canvas, row, "puzzles", tr("Puzzles: win this turn"))) {
      intent = OpenPuzzles{client::GameId::Headline};
    }
  };
  Rect room = draw_title(canvas);
  fitted_sheet(canvas, room, {"learn", body, foot});
  if (canvas.is_compact()) return intent;
  const std::optional<Intent> other = draw_other_games(canvas, room);
  return other ? other : intent;
}

}  // namespace ui
