#include "client/games/invaders/table/parts.hpp"
#include "common/games/invaders/text/prompt_text.hpp"

namespace ui {
namespace {

using namespace invaders;

// Cards that have been paid for and are waiting on responses, a hero that waits for a zone, or the
// card that the question is about. The last is on top.
std::vector<CardId> pending_cards(const TableFrame& frame) {
  std::vector<CardId> cards;
  for (const Frame& each : frame.board().pending) {
    if (const auto* announced = std::get_if<Announced>(&each)) cards.push_back(announced->card);
  }
  if (frame.board().next_hero) cards = {*frame.board().next_hero};
  if (frame.clip != nullptr && !cards.empty()) {
    using enum SeenEvent::Kind;
    const SeenEvent::Kind kind = frame.clip->event().kind;
    if (kind == Played || kind == HeroRevealed || kind == Entered) cards.pop_back();  // in the air
  }
  if (cards.empty() && frame.asking && !frame.view.draft) {
    if (const std::optional<CardId> card = card_in_question(frame.table.view)) cards = {*card};
  }
  return cards;
}

}  // namespace

void draw_pending(TableFrame& frame) {
  Canvas& canvas = frame.canvas;
  const Rect place = frame.places.pending;
  if (const auto& draft = frame.view.draft;
      draft && draft->action.kind() == Option::Kind::Strategy) {
    draw_strategy_card(canvas, place, frame.cards(), draft->action.strategy(), false);
    frame.explain(place, draft->action.strategy());
    return;
  }
  const std::vector<CardId> cards = pending_cards(frame);
  if (cards.empty() || (frame.table.outcome && frame.clip == nullptr)) return;

  for (std::size_t index = 0; index < cards.size(); ++index) {
    const float depth = std::min(2.0F, times(cards.size() - 1 - index));
    canvas.posed(place.centre(), {.radians = -0.05F * depth},
                 [&] { draw_hand_card(canvas, place, frame.cards(), {.id = cards[index]}); });
  }
  frame.explain(place, CardFace{.id = cards.back()});
  const bool is_played = std::ranges::any_of(frame.board().pending, [](const Frame& each) {
    return std::holds_alternative<Announced>(each);
  });
  if ((frame.board().next_hero || is_played) && !canvas.is_compact()) {
    // Translators: over a card, with room for 14 characters.
    badge(canvas, Rect::around({place.centre().x, place.y - 3}, 112, 19),
          frame.board().next_hero ? tr("Next hero") : tr("Being played"), colour::kText,
          Font::TinyBold);
  }
}

}  // namespace ui
