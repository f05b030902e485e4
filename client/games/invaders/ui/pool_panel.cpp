#include <cmath>

#include "client/games/invaders/table/card_face.hpp"
#include "client/games/invaders/ui/editor_panels.hpp"
#include "client/ui/widgets/controls.hpp"
#include "common/base/names.hpp"
#include "common/base/text.hpp"
#include "common/games/invaders/text/names.hpp"

namespace ui {
namespace {

using namespace invaders;
using client::CardFilter;
using client::CostCurve;

constexpr std::size_t kMaxQueryLength = 80;
constexpr std::size_t kColumns = 8;
constexpr float kStepsHeight = 26;
constexpr float kPoolRowHeight = kSlotCardSize.y + kStepsHeight + 14;

std::vector<Choice<std::optional<Tag>>> type_choices(const CardSet& set, Side side) {
  using enum Tag;
  std::vector<Choice<std::optional<Tag>>> types{{std::nullopt, "type:any", tr("Any type")}};
  for (const Tag type : side == Side::Invader ? std::array{Invader, Desolator, Scourge, AlienTech}
                                              : std::array{Defender, Location, Tech, Support}) {
    types.push_back(
        {type, "type:" + base::name_key(kSymbolNames[type]), tag_names(set, Tags(type)).front()});
  }
  return types;
}

std::string cost_label(int step) {
  return fmt::format("{}{}{}", icon::kDiscard, step, step == CostCurve::kLastStep ? "+" : "");
}

void draw_filters(const EditorFrame& frame, Rect& area) {
  using enum CardFilter::Stock;
  Canvas& canvas = frame.canvas;
  CardFilter& filter = frame.ui.filter;
  const CardFilter before = filter;
  const std::vector<Choice<CardFilter::Stock>> stocks{{All, "stock:all", tr("Whole pool")},
                                                      {InDeck, "stock:deck", tr("In the deck")},
                                                      {Spare, "stock:spare", tr("Not used")},
                                                      {Reserve, "stock:reserve", tr("Reserve")}};
  const auto types = type_choices(frame.editor.set(), frame.editor.deck().side);
  const FieldSpec search{"search", tr("Search"), kMaxQueryLength};
  Rect row = area.cut_top(canvas.by_stage(38, 44), 8);
  if (canvas.is_compact()) {
    std::vector<Choice<std::optional<int>>> costs{{std::nullopt, "cost:any", tr("Any cost")}};
    for (int step = 0; step <= CostCurve::kLastStep; ++step)
      costs.push_back({step, fmt::format("cost:{}", step), cost_label(step)});
    const float width = row.column_width(4, 6);
    pick_next(canvas, row.cut_left(width, 6), filter.stock, stocks);
    pick_next(canvas, row.cut_left(width, 6), filter.type, types);
    pick_next(canvas, row.cut_left(width, 6), filter.discard, costs);
    text_field(canvas, row, search, filter.words);
  } else {
    text_field(canvas, row.cut_right(270, 16), search, filter.words);
    pick_one(canvas, row, filter.stock, stocks);
    row = area.cut_top(34, 14);
    Rect costs = row.cut_right(270, 16);
    pick_one(canvas, row, filter.type, types);
    for (int step = 0; step <= CostCurve::kLastStep; ++step) {
      const bool lit = filter.discard == step;
      if (button(canvas, costs.cut_left(50, 5), fmt::format("cost:{}", step), cost_label(step),
                 lit ? Look::Selected : Look::Plain)) {
        filter.discard = lit ? std::nullopt : std::optional(step);
      }
    }
  }
  if (filter != before) frame.ui.pool_scrolled = 0;
}

void draw_copies(const EditorFrame& frame, Rect rect, CardId id) {
  const int copies = frame.editor.deck().cards[id];
  const Rect minus = rect.cut_left(rect.h);
  frame.offer_steps(minus, rect.cut_right(rect.h), id, "");
  frame.canvas.text(rect, fmt::format("{}/{}", copies, frame.editor.set()[id].in_pool()),
                    {Font::TinyBold, copies == 0 ? colour::kMuted : colour::kText, Align::Centre,
                     Author::Anyone});
}

void draw_pool_as_list(const EditorFrame& frame, Rect area, const std::vector<CardId>& found) {
  Canvas& canvas = frame.canvas;
  const float height =
      std::max(kCardRowHeight - 6, area.h / std::floor(area.h / (kCardRowHeight - 6)) - 0.1F);
  for (const std::size_t index :
       visible_rows(canvas, area, height, found.size(), frame.ui.pool_scrolled)) {
    const CardId id = found[index];
    Rect row = area.cut_top(height - 3, 3);
    row.cut_right(10);
    draw_copies(frame,
                Rect::around(row.cut_right(2 * kTouchTarget + 40, 6).centre(),
                             2 * kTouchTarget + 40, kTouchTarget),
                id);
    draw_card_row(canvas, row, frame.editor.set(), id);
    if (canvas.clickable(
            row, "pool_card",
            fmt::format("{} {}", frame.editor.deck().cards[id], frame.editor.set()[id].label)))
      frame.ui.enlarged = id;
  }
}

void draw_tile(const EditorFrame& frame, Rect tile, CardId id) {
  Canvas& canvas = frame.canvas;
  const Card& card = frame.editor.set()[id];
  const int copies = frame.editor.deck().cards[id];
  const Rect face = tile.cut_top(kSlotCardSize.y, 3);
  draw_small_card(canvas, face, frame.editor.set(), {.id = id});
  std::string cost;
  if (card.cost.discard > 0) cost += fmt::format("{}{}", icon::kDiscard, card.cost.discard);
  if (card.cost.drain > 0) cost += fmt::format("{}{}", icon::kDrain, card.cost.drain);
  if (!cost.empty()) draw_picture_caption(canvas, face, cost);
  if (copies == 0) draw_card_veil(canvas, face, card, 0.4F);
  if (canvas.readable(face) || canvas.hovered(tile)) frame.ui.chosen = id;
  if (frame.ui.chosen == id) draw_card_glow(canvas, face, card, colour::kText);
  canvas.landmark(face, "pool_card", fmt::format("{} {}", copies, card.label));
  if (canvas.hovered(face) && canvas.input().click == Input::Click::Press) frame.add(id);
  if (canvas.hovered(face) && canvas.input().click == Input::Click::Right) frame.remove(id);

  draw_copies(frame, tile.cut_top(kStepsHeight), id);
}

std::string listed(const CardSet& set, const DeckList& cards) {
  std::vector<std::string> each;
  for (const CardId id : in_list_order(set, cards)) {
    each.push_back(fmt::format("{} {}", cards[id], set[id].label));
  }
  return each.empty() ? tr("nothing") : base::every_one_of(each);
}

void draw_close_up(const EditorFrame& frame) {
  Canvas& canvas = frame.canvas;
  panel(canvas, frame.places.close_up);
  Rect area = frame.places.close_up.inset(12);
  const Rect foot = area.cut_bottom(frame.editor.swap_size() ? 200 : 110, 6);
  const std::string note = frame.footnote();
  canvas.landmark(foot, "remark", note);
  canvas.paragraph(foot, note,
                   {Font::Small, frame.ui.remark.empty() ? colour::kMuted : colour::kLit,
                    Align::Centre, Author::Anyone});
  if (!frame.ui.chosen) return;
  draw_large_card(canvas, area.cut_top(kLargeCardSize.y, 8), frame.editor.set(),
                  {.id = *frame.ui.chosen});
  draw_terms(canvas, area, frame.editor.set(), *frame.ui.chosen);
}

}  // namespace

std::string EditorFrame::footnote() const {
  if (locked || !ui.remark.empty()) return ui.remark;
  if (editor.put_in() == editor.taken_out()) {
    if (canvas.is_compact()) return "";
    return canvas.input().is_touch
               ? tr("Tap a card to put a copy in, and its minus to take one out. Hold it to read "
                    "it.")
               : tr("Click a card to put a copy in. A right click takes one out.");
  }
  return tr("Out: {}", listed(editor.set(), editor.taken_out())) + "\n\n" +
         tr("In: {}", listed(editor.set(), editor.put_in()));
}

void EditorFrame::add(CardId card) const {
  if (locked) return;
  const base::Result<void> added = editor.add(card);
  ui.remark = added ? "" : added.error();
}

void EditorFrame::remove(CardId card) const {
  if (locked) return;
  const base::Result<void> removed = editor.remove(card);
  ui.remark = removed ? "" : removed.error();
}

void EditorFrame::offer_steps(Rect minus, Rect plus, CardId card, std::string_view place) const {
  const auto offer = [&](Rect rect, std::string_view verb, std::string_view sign, bool open) {
    if (locked || !open) {
      canvas.text(rect, sign, {Font::Label, colour::kLine, Align::Centre});
      return false;
    }
    return button(canvas, rect, fmt::format("{}{}:{}", place, verb, editor.set()[card].label), sign,
                  Look::Stepping);
  };
  if (offer(minus, "out", "−", !editor.obstacle_to_removing(card))) remove(card);
  if (offer(plus, "in", "+", !editor.obstacle_to_adding(card))) add(card);
}

void draw_pool(const EditorFrame& frame) {
  Canvas& canvas = frame.canvas;
  panel(canvas, frame.places.pool);
  Rect area = frame.places.pool.inset(canvas.by_stage(16, 8), canvas.by_stage(14, 6));
  draw_filters(frame, area);
  const std::vector<CardId> found = frame.editor.found(frame.ui.filter);
  if (found.empty()) {
    canvas.text(Rect(area).cut_top(120), tr("Nothing found."),
                {Font::Body, colour::kMuted, Align::Centre});
  } else if (!frame.ui.chosen) {
    frame.ui.chosen = found.front();
  }
  if (canvas.is_compact()) {
    draw_pool_as_list(frame, area, found);
    return;
  }
  const std::size_t rows = (found.size() + kColumns - 1) / kColumns;
  for (const std::size_t row :
       visible_rows(canvas, area, kPoolRowHeight, rows, frame.ui.pool_scrolled)) {
    Rect strip = area.cut_top(kPoolRowHeight - 10, 10);
    for (const CardId id : found | std::views::drop(row * kColumns) | std::views::take(kColumns)) {
      draw_tile(frame, strip.cut_left(kSlotCardSize.x, 12), id);
    }
  }
  draw_close_up(frame);
}

}  // namespace ui
