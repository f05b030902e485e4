#include "client/games/invaders/ui/swap_screen.hpp"

#include "client/core/wording.hpp"
#include "client/games/invaders/model/table_decks.hpp"
#include "client/games/invaders/table/enlarged_card.hpp"
#include "client/games/invaders/table/side_look.hpp"
#include "client/ui/chrome/banner.hpp"
#include "client/ui/widgets/controls.hpp"

namespace ui {
namespace {

using Duty = client::Session::Duty;

std::optional<Intent> name_the_number(Canvas& canvas, Rect area, game::SwapSize largest,
                                      SwapUi& ui) {
  int& number =
      ui.number ? *ui.number : ui.number.emplace(std::to_underlying(game::usual_swap(largest)));
  canvas.paragraph(area.cut_top(62, 4),
                   tr("You lost that game, so you say how many cards both players swap. The "
                      "rulebook advises 3 to 10."),
                   {Font::Small, colour::kLit, Align::Centre});
  Rect row = area.cut_top(40, 8).inset(60, 0);
  if (button(canvas, row.cut_left(row.h), "fewer", "−", Look::Stepping)) --number;
  if (button(canvas, row.cut_right(row.h), "more", "+", Look::Stepping)) ++number;
  number = std::clamp<int>(number, 0, std::to_underlying(largest));
  canvas.text(row, std::to_string(number), {Font::Number, colour::kText, Align::Centre});
  if (!button(canvas, area, "name_swap", tr_n("Swap {} card", "Swap {} cards", number),
              Look::Primary)) {
    return std::nullopt;
  }
  return SendCommand{client::NameSwap{static_cast<game::SwapSize>(number)}};
}

}  // namespace

std::optional<Intent> draw_swap_screen(Canvas& canvas, const SessionContext& online,
                                       client::DeckEditor& editor, SwapUi& ui) {
  const client::Session& session = online.session;
  backdrop(canvas, editor.deck().side);
  const bool enlarges = ui.editor.enlarged && canvas.has_input();
  if (enlarges) canvas.set_input(false);
  const EditorPlaces places(canvas);
  panel(canvas, places.head);
  Rect head = places.in_head;
  std::optional<Intent> intent;
  if (button(canvas, head.cut_left(canvas.by_stage(220, 120), 12), "back", tr("See the table")) ||
      canvas.key(Key::Escape)) {
    intent = Skip{};
  }
  canvas.centred_text(head.cut_right(canvas.by_stage(340, 180), 12),
                      client::score_text(session.roster()),
                      {Font::Heading, colour::kText, Align::Centre});
  if (auto requested = draw_banner(canvas, head.inset(0, canvas.by_stage(-4, -2)), online,
                                   {.is_swapping = true}))
    intent = requested;

  const EditorFrame frame{
      .canvas = canvas, .editor = editor, .ui = ui.editor, .locked = !editor.swap_size()};
  draw_pool(frame);
  panel(canvas, places.deck);
  Rect area = places.in_deck;
  const bool names = session.duty() == Duty::NameSwap;
  const Rect foot = area.cut_bottom(names ? 168 : 54, 10);
  draw_deck_list(frame, area);
  if (names) {
    if (auto requested = name_the_number(canvas, foot, session.roster().series->largest_swap, ui))
      intent = requested;
  } else if (session.duty() == Duty::GetReady && editor.swap_size() && editor.flaws().empty() &&
             button(canvas, foot, "ready", tr("Ready"), Look::Primary)) {
    intent = SendCommand{client::Ready{.show_hand = session.own_seat().shows_hand,
                                       .deck = client::encode_deck(editor.deck().cards)}};
  }
  if (enlarges && draw_enlarged_card(canvas, editor.set(), *ui.editor.enlarged))
    ui.editor.enlarged.reset();
  return intent;
}

}  // namespace ui
