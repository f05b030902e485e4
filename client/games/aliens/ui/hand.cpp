// The tray under the map: a hand, the spare kit at set-up, or the discards after a mission.

#include <algorithm>

#include <fmt/format.h>

#include "client/games/aliens/ui/frame.hpp"
#include "common/base/sorting.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;

constexpr std::size_t kCardsShown = 6;

struct Tray {
  std::string title;
  Hand cards;
  Cards kinds;
};

// A spectator is shown the hand of whoever is being asked.
Tray tray_of(const Frame& frame) {
  const Endurance& zones = frame.field.endurance;
  if (frame.is_asked(Prompt::Prepare)) {
    const Hand spare = frame.position.unseen_cards();
    // Translators: the labels of a row of cards, with room for two lines of 10 characters.
    return {tr("Spare kit"), spare, spare.kinds().where([&](CardId card) {
              return !frame.position.mission().issue && frame.content[card].kind < CardKind::Event;
            })};
  }
  if (frame.is_asked(Prompt::Reclaim)) {
    return {tr("Discards"), zones.discards, zones.discards.kinds()};
  }
  const std::optional<Ask>& ask = frame.table.view.board.flow.asking;
  const bool is_own = frame.chrome.is_playing();
  const Seat seat = is_own || !ask ? frame.table.seat().value_or(Seat{}) : ask->task.seat;
  return {is_own ? tr("Your hand") : frame.name_of(seat), zones.hands[seat],
          zones.hands[seat].kinds()};
}

bool is_done_with(const Frame& frame, Option option, CardId card) {
  if (option.kind() == Do::Equip && frame.is_asked(Prompt::Prepare) &&
      option.character() != frame.ui.outfitted) {
    return false;
  }
  const Do kind = option.kind();
  return (kind == Do::Play || kind == Do::Equip || kind == Do::Card) && option.card() == card;
}

void draw_card(Frame& frame, Rect rect, CardId id, int copies) {
  Canvas& canvas = frame.canvas;
  const Card& card = frame.content[id];
  const bool is_lit =
      frame.offer_any(rect, frame.lit([&](Option it) { return is_done_with(frame, it, id); }));
  if (canvas.readable(rect)) frame.inspected = id;
  canvas.fill(rect, is_lit && canvas.hovered(rect) ? colour::kHover : colour::kRaised, 8);
  canvas.outline(rect, is_lit ? colour::kLit : colour_of(card.kind).faded(0.4F), 8,
                 is_lit ? 2.4F : 1.2F);
  canvas.landmark(rect, "card", card.name);
  Rect area = rect.inset(4);
  canvas.picture(area.cut_left(area.h, 4), picture_of(card));
  const std::string name = copies > 1 ? fmt::format("{} ×{}", card.name, copies) : card.name;
  const Style style{Font::TinyBold, is_lit ? colour::kText : colour::kSoft, Align::Left,
                    Author::Anyone};
  if (canvas.width_of(name, style.font) <= area.w) {
    canvas.text(area, name, style);
  } else {
    canvas.paragraph(area, name, style);
  }
}

void turn_pages(Frame& frame, Rect& area, const std::vector<CardId>& cards) {
  Canvas& canvas = frame.canvas;
  std::size_t& first = frame.ui.first_card;
  const Rect more = area.cut_right(44, 6);
  if (cards.size() > kCardsShown &&
      button(canvas, more, "more_cards", icon::kBecomes, Look::Stepping)) {
    first += kCardsShown;
    frame.hint.reset();
  }
  if (first >= cards.size()) first = 0;
  const auto hinted = std::ranges::find_if(
      cards, [&](CardId card) { return frame.hint && is_done_with(frame, *frame.hint, card); });
  if (hinted == cards.end()) return;
  const auto place = static_cast<std::size_t>(hinted - cards.begin());
  if (place < first || place >= first + kCardsShown) frame.hinted_at = more;
}

}  // namespace

void draw_hand(Frame& frame) {
  Canvas& canvas = frame.canvas;
  const Tray tray = tray_of(frame);
  Rect area = place::kHand;
  const Rect label = area.cut_left(84, 6);
  const Style style{Font::TinyBold, colour::kMuted, Align::Left, Author::Anyone};
  if (canvas.width_of(tray.title, style.font) <= label.w) {
    canvas.text(label, tray.title, style);
  } else {
    canvas.paragraph(label.inset(0, 4), tray.title, style);
  }

  // Those that can be used come first.
  std::vector<CardId> cards(tray.kinds.begin(), tray.kinds.end());
  base::sort_best_first(cards, [&](CardId card) {
    return !frame.lit([&](Option it) { return is_done_with(frame, it, card); }).empty();
  });
  turn_pages(frame, area, cards);
  const float width = (area.w + 6) / kCardsShown - 6;
  for (std::size_t index = frame.ui.first_card; area.w > 1; ++index) {
    const Rect rect = area.cut_left(width, 6);
    if (index < cards.size()) {
      draw_card(frame, rect, cards[index], tray.cards[cards[index]]);
    } else {
      canvas.dashed_outline(rect, colour::kLine);
    }
  }
}

}  // namespace ui::aliens_table
