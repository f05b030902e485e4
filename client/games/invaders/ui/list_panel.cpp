#include "client/games/invaders/table/side_look.hpp"
#include "client/games/invaders/ui/editor_panels.hpp"
#include "client/ui/widgets/controls.hpp"
#include "common/games/invaders/text/names.hpp"

namespace ui {
namespace {

using namespace invaders;
using client::CostCurve;

constexpr float kListRowHeight = 28;

void draw_standing(const EditorFrame& frame, Rect& area) {
  Canvas& canvas = frame.canvas;
  const NamedDeck& deck = frame.editor.deck();
  const int size = deck.cards.size();
  const Rect head = area.cut_top(30, 4);
  canvas.text(head, tr_n("{0} card", "{0} cards", size), {Font::Heading});
  canvas.text(head, fmt::format("{} {}", icon_of(deck.side), kSideLabels[deck.side]),
              {Font::Label, colour_of(deck.side), Align::Right});
  const std::vector<std::string> flaws = frame.editor.flaws();
  std::string text =
      frame.editor.swap_size()
          ? tr("The swap is complete.")
          : tr("A legal deck.") + "\n" + tr("The plot marker starts on {}.", plot_start_for(size));
  if (!flaws.empty()) text = flaws.front();
  Rect verdict = area.cut_top(54, 6);
  canvas.landmark(verdict, flaws.empty() ? "legal" : "flaw", text);
  const Colour ink = flaws.empty() ? colour::kGood : colour::kLit;
  canvas.text(verdict.cut_left(20, 6).cut_top(20), flaws.empty() ? icon::kTick : icon::kWarning,
              {Font::Small, ink});
  canvas.paragraph(verdict, text, {Font::Small, ink, Align::Left, Author::Anyone});
}

void draw_curve(const EditorFrame& frame, Rect area) {
  Canvas& canvas = frame.canvas;
  const CostCurve curve = frame.editor.curve();
  const Colour staying = colour_of(frame.editor.deck().side);
  const Rect title = area.cut_top(18, 2);
  canvas.text(title, tr("Cost curve"), {Font::TinyBold, colour::kMuted});
  canvas.text(title, tr("{} to drain in all", curve.drain),
              {Font::Tiny, colour::kMuted, Align::Right});
  Rect key = area.cut_bottom(18, 2);
  for (const auto& [label, ink] :
       {std::pair(tr("Stay in a zone"), staying), std::pair(tr("One-shots"), colour::kSoft)}) {
    canvas.fill(key.cut_left(10, 5).inset(0, 4), ink, 2);
    canvas.text(key.cut_left(canvas.width_of(label, Font::Tiny), 14), label,
                {Font::Tiny, colour::kMuted});
  }
  const int most = std::ranges::max(curve.steps, {}, &CostCurve::Step::cards).cards();
  const float width = (area.w + 8) / times(curve.steps.size()) - 8;
  for (int cost = 0; const CostCurve::Step step : curve.steps) {
    Rect column = area.cut_left(width, 8);
    canvas.landmark(column, "curve", std::to_string(step.cards()));
    canvas.text(
        column.cut_bottom(18, 2),
        fmt::format("{} {}{}", icon::kDiscard, cost, cost == CostCurve::kLastStep ? "+" : ""),
        {Font::Tiny, colour::kSoft, Align::Centre});
    const float per_card = (column.h - 18) / times(std::max(1, most));
    canvas.fill(column.cut_bottom(per_card * times(step.staying)), staying);
    canvas.fill(column.cut_bottom(per_card * times(step.one_shots)), colour::kSoft);
    canvas.text(column.cut_bottom(18), std::to_string(step.cards()),
                {Font::TinyBold, colour::kText, Align::Centre});
    ++cost;
  }
}

void draw_row(const EditorFrame& frame, Rect row, CardId id, int change) {
  Canvas& canvas = frame.canvas;
  const Card& card = frame.editor.set()[id];
  const int copies = frame.editor.deck().cards[id];
  if (canvas.hovered(row)) {
    frame.ui.chosen = id;
    canvas.fill(row, colour::kRaised, 6);
  }
  canvas.landmark(row, "deck_card", fmt::format("{} {}", copies, card.label));
  const Rect plus = row.cut_right(row.h, 4);
  frame.offer_steps(row.cut_right(row.h, 6), plus, id, "list_");
  if (change != 0) {
    canvas.text(row.cut_right(34, 4), signed_number(change),
                {Font::Label, change > 0 ? colour::kGood : colour::kHarm, Align::Right});
  }
  const Colour ink = copies > card.in_pool() ? colour::kHarm : colour::kText;
  canvas.text(row.cut_left(28, 8), std::to_string(copies),
              {Font::Label, ink, Align::Right, Author::Anyone});
  canvas.text(row, card.label, {Font::Small, ink, Align::Left, Author::Anyone});
}

}  // namespace

void draw_deck_list(const EditorFrame& frame, Rect area) {
  if (frame.canvas.is_compact()) {
    scrolling(frame.canvas, area, "deck", [&](Rect& room) {
      draw_standing(frame, room);
      const std::string note = frame.footnote();
      const float height = frame.canvas.paragraph(
          room, note, {Font::Small, colour::kLit, Align::Left, Author::Anyone});
      frame.canvas.landmark(room.cut_top(height, 4), "remark", note);
      draw_curve(frame, room.cut_top(130));
    });
    return;
  }
  draw_standing(frame, area);
  draw_curve(frame, area.cut_top(140, 12));
  const client::DeckEditor& editor = frame.editor;
  const DeckList in = editor.put_in();
  const DeckList out = editor.taken_out();
  std::vector<CardId> cards;
  std::ranges::copy_if(editor.set().ids(), std::back_inserter(cards),
                       [&](CardId id) { return editor.deck().cards[id] + out[id] > 0; });
  std::ranges::sort(cards, {}, [&](CardId id) {
    return std::pair(std::string_view(editor.set()[id].label), id);
  });
  for (const std::size_t index :
       visible_rows(frame.canvas, area, kListRowHeight, cards.size(), frame.ui.list_scrolled)) {
    Rect row = area.cut_top(kListRowHeight - 3, 3);
    row.cut_right(14);
    draw_row(frame, row, cards[index], in[cards[index]] - out[cards[index]]);
  }
}

}  // namespace ui
