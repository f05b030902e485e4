#include <algorithm>

#include <fmt/core.h>

#include "client/desktop/invaders/parts.hpp"
#include "client/desktop/widgets/controls.hpp"
#include "common/invaders/text/names.hpp"

namespace desktop {
namespace {

using namespace invaders;

enum class Part : std::uint8_t { Idle, Played, Payment };

// Which cards of the hand the draft has taken. Of several copies, those that were clicked go first.
std::vector<Part> parts_in_draft(const View& view, const std::vector<std::size_t>& clicked) {
  std::vector<Part> parts(view.hand.size(), Part::Idle);
  if (!view.draft) return parts;
  std::vector<std::size_t> order = clicked;
  for (std::size_t index = 0; index < view.hand.size(); ++index) order.push_back(index);
  const auto take = [&](CardId card, Part part) {
    const auto found = std::ranges::find_if(order, [&](std::size_t index) {
      return index < parts.size() && view.hand[index] == card && parts[index] == Part::Idle;
    });
    if (found != order.end()) parts[*found] = part;
  };
  if (view.draft->action.kind() == Option::Kind::Play) {
    take(view.draft->action.card(), Part::Played);
  }
  for (const CardId card : view.draft->discards) take(card, Part::Payment);
  return parts;
}

// Cards side by side on a shallow arc. More cards are drawn narrower, and at last overlap.
class Fan {
 public:
  explicit Fan(std::size_t count)
      : count_(count),
        width_(std::clamp(layout::kHand.w / std::max(1.0F, times(count)) - kGap, kNarrowest,
                          kHandCardSize.x)),
        step_(std::min(width_ + kGap,
                       (layout::kHand.w - width_) / std::max(1.0F, times(count) - 1))) {}

  Corner free_corner() const { return step_ < width_ ? Corner::Left : Corner::Right; }

  Rect card(std::size_t index) const {
    const float from_middle = offset(index);
    return {layout::kHand.centre().x + from_middle - width_ / 2,
            layout::kHand.y - 4 + from_middle * from_middle / 22'000, width_, kHandCardSize.y};
  }
  // The part that the next card leaves uncovered.
  Rect handle(std::size_t index) const {
    Rect rect = card(index);
    if (index + 1 < count_) rect.w = std::min(rect.w, step_);
    return rect;
  }

 private:
  static constexpr float kGap = 7;
  static constexpr float kNarrowest = 116;

  float offset(std::size_t index) const { return step_ * (times(index) - (times(count_) - 1) / 2); }

  std::size_t count_;
  float width_;
  float step_;
};

// Says whether the card is lit.
bool offer_card(TableFrame& frame, Rect handle, std::size_t index, Part part) {
  const CardId card = frame.table.view.hand[index];
  const bool drafting = frame.table.view.draft.has_value();
  const bool lit = part == Part::Idle && (frame.offer(handle, Option::discard(card)) ||
                                          frame.offer(handle, Option::play(card)));
  if (!frame.asking || !frame.canvas.pressed(handle)) return lit;

  if (!drafting || !lit) frame.ui.clicked_in_hand.clear();
  frame.ui.clicked_in_hand.push_back(index);
  if (drafting && !lit) {
    // A card that the draft has taken is put back, and any other is picked up in its place.
    frame.chosen = Option::Kind::Back;
    if (part == Part::Idle) frame.ui.instead = Option::play(card);
  }
  return lit;
}

void draw_held(TableFrame& frame, Rect rect, const CardFace& face, Corner corner, Part part,
               bool lit) {
  Canvas& canvas = frame.canvas;
  draw_hand_card(canvas, rect, frame.cards(), face, corner);
  if (part == Part::Played) {
    canvas.glow(rect, colour::kText, kCardRounding);
  } else if (lit) {
    // Giving a card up must not look like playing it.
    const bool to_discard = frame.is_lit(Option::discard(face.id));
    canvas.glow(rect, to_discard ? colour::kHarm : colour::kLit, kCardRounding);
    if (to_discard) {
      badge(canvas, {rect.x + 6, rect.y + 58, 72, 20}, "Discard?", colour::kHarm, Font::TinyBold);
    }
  } else if (frame.asking || part == Part::Payment) {
    canvas.fill(rect, colour::kInk.faded(part == Part::Payment ? 0.6F : 0.42F), kCardRounding);
  }
  if (part == Part::Payment) {
    badge(canvas, {rect.x + 8, rect.y + 92, 84, 28}, "Payment", colour::kHarm);
  }
}

void draw_own_hand(TableFrame& frame) {
  const View& view = frame.table.view;
  const std::vector<Part> parts = parts_in_draft(view, frame.ui.clicked_in_hand);
  const Fan fan(view.hand.size());
  std::function<void()> draw_on_top;
  for (std::size_t index = 0; index < view.hand.size(); ++index) {
    const CardFace face{.id = view.hand[index], .cost = frame.table.tally.hand_costs[index]};
    const Part part = parts[index];
    const bool lit = offer_card(frame, fan.handle(index), index, part);
    const bool pointed_at = frame.canvas.hovered(fan.handle(index));
    const Rect rect = fan.card(index).moved(0, pointed_at || part == Part::Played ? -12 : 0);
    if (frame.hinted_at == fan.handle(index)) frame.hinted_at->y = rect.y;
    const auto draw = [=, &frame] { draw_held(frame, rect, face, fan.free_corner(), part, lit); };
    if (pointed_at) {
      frame.inspected = face;
      draw_on_top = draw;
    } else {
      draw();
    }
  }
  if (draw_on_top) draw_on_top();
}

// Cards that have been paid for and are waiting on responses, or a hero that waits for a zone.
void draw_pending(TableFrame& frame) {
  std::vector<CardId> cards;
  for (const Frame& each : frame.board().pending) {
    if (const auto* announced = std::get_if<Announced>(&each)) cards.push_back(announced->card);
  }
  if (frame.board().next_hero) cards = {*frame.board().next_hero};
  if (cards.empty() || frame.table.outcome) return;

  Rect area = layout::kPending;
  frame.canvas.text(area.cut_top(20, 4), frame.board().next_hero ? "Next hero" : "Being played",
                    {Font::Label, colour::kSoft});
  const float step = (area.h - kSlotCardSize.y) / std::max(1.0F, times(cards.size()) - 1);
  Rect rect{area.x, area.y, kSlotCardSize.x, kSlotCardSize.y};
  for (const CardId card : cards) {
    draw_small_card(frame.canvas, rect, frame.cards(), {.id = card});
    if (frame.canvas.hovered(rect)) frame.inspected = CardFace{.id = card};
    rect = rect.moved(step / 8, step);
  }
}

bool is_on_a_delay(const client::Session& session) {
  return session.seating()->settings.spectators == wire::Spectators::SeeHands &&
         session.roster().stage == wire::Stage::Playing &&
         std::ranges::all_of(session.roster().seats, &client::Roster::Seat::shows_hand);
}

void draw_open_hand(TableFrame& frame, Rect area, Side side) {
  const Pile& hand = (*frame.table.open_hands)[side];
  frame.canvas.text(area.cut_top(24, 8), fmt::format("{}'s hand · on a delay", kSideLabels[side]),
                    {Font::Label, colour_of(side)});
  const float step = std::min(kSlotCardSize.x + 4,
                              (area.w - kSlotCardSize.x) / std::max(1.0F, times(hand.size()) - 1));
  Rect rect{area.x, area.y, kSlotCardSize.x, kSlotCardSize.y};
  for (const CardId card : hand) {
    draw_small_card(frame.canvas, rect, frame.cards(), {.id = card});
    frame.canvas.landmark(rect, "open_card", frame.cards()[card].label);
    if (frame.canvas.hovered(rect)) frame.inspected = CardFace{.id = card};
    rect = rect.moved(step, 0);
  }
}

}  // namespace

void draw_hand(TableFrame& frame) {
  draw_pending(frame);
  if (frame.table.view.viewer) {
    draw_own_hand(frame);
    return;
  }
  if (frame.table.open_hands) {
    Rect area = layout::kOpenHands;
    for (const Side side : kSides)
      draw_open_hand(frame, area.cut_left(layout::kOpenHands.w / 2 - 15, 30), side);
    return;
  }
  if (is_on_a_delay(frame.gathering.session)) {
    frame.canvas.text(
        layout::kOpenHands,
        "You will see both hands, so the game is shown two minutes and two turns late.",
        {Font::Body, colour::kText, Align::Centre});
    return;
  }
  const auto count = static_cast<std::size_t>(frame.table.view.hand_size[frame.near_side()]);
  const Fan fan(count);
  for (std::size_t index = 0; index < count; ++index) {
    draw_card_back(frame.canvas, fan.card(index), frame.near_side());
  }
}

}  // namespace desktop
