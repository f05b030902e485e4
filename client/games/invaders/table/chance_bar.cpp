#include "client/core/analysis_text.hpp"
#include "client/core/wording.hpp"
#include "client/games/invaders/table/parts.hpp"

namespace ui {

void draw_chance_bar(TableFrame& frame) {
  using invaders::Side;
  Canvas& canvas = frame.canvas;
  std::optional<float>& chance = frame.ui.invaders_chance;
  Rect area = frame.places.buttons;
  frame.explain(area, Topic{tr("Chance to win"),
                            tr("The computer's guess, from what everyone can see. It knows neither "
                               "hand, so it gives nothing away.")});
  const bool toggles = button(canvas, area.cut_bottom(canvas.touch_size(40), 8), "show_chance",
                              tr("Chance to win"), chance ? Look::Selected : Look::Plain);
  if (toggles == chance.has_value()) {
    chance.reset();
    return;
  }
  // Half way through an action, its cost has been paid and its gain is yet to come.
  const bool is_at_rest = frame.clip == nullptr && frame.board().pending.empty();
  if (!chance || is_at_rest || frame.board().ending) {
    chance = public_chance(frame.table.game.network(), frame.table.view);
  }

  sheet(canvas, frame.places.chance);
  area = frame.places.chance.inset(8);
  const std::string invader = client::percent_text(*chance);
  canvas.landmark(area, "chance", invader);
  const Rect names = area.cut_top(16);
  canvas.text(names, client::side_label(invaders::kSideCodes[Side::Invader]),
              {Font::Tiny, colour::kSoft});
  canvas.text(names, client::side_label(invaders::kSideCodes[Side::Mankind]),
              {Font::Tiny, colour::kSoft, Align::Right});
  const Rect numbers = area.cut_top(26, 2);
  canvas.text(numbers, invader, {Font::Name, colour_of(Side::Invader)});
  canvas.text(numbers, client::percent_text(1 - *chance),
              {Font::Name, colour_of(Side::Mankind), Align::Right});
  Rect bar = area.cut_top(10);
  canvas.fill(bar.cut_left(bar.w * *chance), colour_of(Side::Invader));
  canvas.fill(bar, colour_of(Side::Mankind));
}

}  // namespace ui
