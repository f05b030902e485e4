#include <algorithm>

#include "client/core/wording.hpp"
#include "client/games/invaders/model/warnings.hpp"
#include "client/games/invaders/table/parts.hpp"
#include "common/games/invaders/text/names.hpp"

namespace ui {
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
  if (view.draft->action.kind() == Option::Kind::Play)
    take(view.draft->action.card(), Part::Played);
  for (const CardId card : view.draft->discards) take(card, Part::Payment);
  return parts;
}

// Says whether the card is lit.
bool offer_card(TableFrame& frame, Rect handle, std::size_t index, Part part) {
  const CardId card = frame.view.hand[index];
  const bool drafting = frame.view.draft.has_value();
  const bool lit = part == Part::Idle && (frame.offer(handle, Option::discard(card)) ||
                                          frame.offer(handle, Option::play(card)));
  if (!frame.screen.asking || !frame.canvas.pressed(handle)) return lit;

  if (frame.taps_enlarge && drafting && !lit && part == Part::Idle) return lit;
  if (!drafting || !lit) {
    frame.ui.clicked_in_hand.clear();
    if (part == Part::Idle) frame.ui.carried = card;
  }
  frame.ui.clicked_in_hand.push_back(index);
  if (drafting && !lit) {
    // A card that the draft has taken is put back, and any other is picked up in its place.
    frame.chosen = Option::Kind::Back;
    if (part == Part::Idle) frame.ui.instead = Option::play(card);
  }
  return lit;
}

void mark(TableFrame& frame, Rect rect, CardId card, Part part, bool lit, bool tucked) {
  Canvas& canvas = frame.canvas;
  // Giving a card up must not look like playing it.
  const bool to_discard = lit && frame.is_lit(Option::discard(card));
  if (part == Part::Played) {
    draw_card_glow(canvas, rect, frame.cards()[card], colour::kText);
  } else if (lit) {
    draw_card_glow(canvas, rect, frame.cards()[card], to_discard ? colour::kHarm : colour::kLit);
  } else if (frame.asking || part == Part::Payment) {
    draw_card_veil(canvas, rect, frame.cards()[card], part == Part::Payment ? 0.6F : 0.34F);
  }
  if (canvas.is_compact()) {
    if (part == Part::Payment)
      badge(canvas, Rect::around(rect.centre(), 36, 30), icon::kTick, colour::kHarm);
    return;
  }
  const bool has_hint_mark = frame.hinted_at && frame.hinted_at->x == rect.x;
  if ((!to_discard && part != Part::Payment) || has_hint_mark) return;
  // Translators: on a card in hand that can be given up, and on one that has been. Be brief.
  std::string label =
      to_discard ? tr("Discard?") : fmt::format("{} {}", icon::kTick, tr("Payment"));
  if (tucked) label = to_discard ? icon::kDiscard : icon::kTick;
  const Rect tag = tucked ? Rect{rect.x + 3, rect.y - 16, 29, 22}
                          : Rect{rect.centre().x - 52,
                                 std::max(rect.y - 14, frame.places.prompt.bottom()), 104, 19};
  badge(canvas, tag, label, colour::kHarm, Font::TinyBold);
}

// On the card's lower edge, where it has to leave room for any three dots.
void mark_if_it_stops_a_threat(TableFrame& frame, Rect rect, CardId card, bool tucked,
                               bool has_more_mark) {
  const Piece* threat = client::threat_stopped_by(frame.cards(), frame.board(), card);
  if (threat == nullptr) return;
  const std::string& name = frame.cards()[threat->card].label;
  Rect place = tucked ? Rect{rect.x + 3, rect.y + 34, 29, 22}
                      : Rect{rect.x + 2, rect.bottom() - 11, rect.w - 4, 22};
  const bool is_a_symbol = tucked || frame.canvas.is_compact();
  if (frame.canvas.is_compact()) place = {rect.centre().x - 12, rect.y - 5, 26, 22};
  if (has_more_mark && !is_a_symbol)
    draw_more_mark(frame.canvas, place.cut_right(26, 2).centre(), accent_of(frame.cards()[card]));
  frame.canvas.fill(place, colour::kGood, place.h / 2);
  // Translators: on a card in hand, and on the zone to play it in. "Stops Goo-sprayer".
  frame.canvas.text(place.inset(4, 0),
                    is_a_symbol ? std::string(icon::kStop)
                                : fmt::format("{} {}", icon::kStop, tr("Stops {}", name)),
                    {Font::TinyBold, colour::kInk, Align::Centre, Author::Anyone});
  frame.canvas.landmark(place, "stops", tr("{}: {}", frame.cards()[card].label, name));
}

// It is hinted in place of a card that is on another page.
void draw_page_button(TableFrame& frame, const Fan& fan) {
  std::size_t& page = frame.ui.compact.hand_page;
  page %= fan.pages();
  if (fan.pages() == 1) return;
  const Rect rect = fan.page_button();
  if (button(frame.canvas, rect, "hand_page", icon::kStepOn, Look::Stepping)) ++page;
  frame.canvas.text(Rect(rect).cut_bottom(36),
                    fmt::format("{}/{}", page % fan.pages() + 1, fan.pages()),
                    {Font::TinyBold, colour::kLit, Align::Centre});
  const std::optional<Option> hinted =
      frame.asking ? frame.table.hinted(frame.screen.hint) : std::nullopt;
  if (hinted && !frame.hinted_at &&
      (hinted->kind() == Option::Kind::Play || hinted->kind() == Option::Kind::Discard))
    frame.hinted_at = rect;
}

void explain_card(TableFrame& frame, Rect handle, const CardFace& face, Part part) {
  if (frame.canvas.is_compact() && frame.remark.empty()) {
    if (const Piece* threat = client::threat_stopped_by(frame.cards(), frame.board(), face.id))
      frame.remark = tr("Stops {}", frame.cards()[threat->card].label);
  }
  // The table must be seen while a card is being placed, and while something happens on it.
  if (part != Part::Played && (frame.clip == nullptr || frame.tapped))
    frame.inspected = {handle, face};
}

void draw_own_hand(TableFrame& frame) {
  const View& view = frame.view;
  const std::vector<Part> parts = parts_in_draft(view, frame.ui.clicked_in_hand);
  const Fan fan = frame.own_fan();
  const float lift = frame.canvas.by_stage(-8, -3);
  std::function<void()> draw_on_top;
  for (const std::size_t index : fan.shown()) {
    const CardFace face{.id = view.hand[index], .cost = frame.tally.hand_costs[index]};
    const Part part = parts[index];
    const bool lit = offer_card(frame, fan.handle(index), index, part);
    const bool pointed_at = frame.canvas.readable(fan.handle(index));
    const bool tucked = fan.is_crowded() && !pointed_at;
    const bool is_raised = pointed_at || part == Part::Played;
    const Rect rect = fan.card(index).moved(0, is_raised ? lift : 0);
    const Pose pose{.radians =
                        is_raised || frame.hinted_at == fan.handle(index) ? 0 : fan.tilt(index)};
    frame.canvas.landmark(fan.handle(index), "hand_card", frame.cards()[face.id].label);
    if (frame.hinted_at == fan.handle(index)) frame.hinted_at->y = rect.y;
    const auto draw_upright = [=, &frame] {
      const ShownKeywords shown =
          (tucked ? draw_tucked_card : draw_hand_card)(frame.canvas, rect, frame.cards(), face);
      frame.canvas.landmark(fan.handle(index), "keywords",
                            shown.text + (shown.has_more_mark ? "…" : ""));
      mark(frame, rect, face.id, part, lit, tucked);
      mark_if_it_stops_a_threat(frame, rect, face.id, tucked, shown.has_more_mark);
    };
    const auto draw = [=, &frame] { frame.canvas.posed(rect.centre(), pose, draw_upright); };
    if (pointed_at) {
      explain_card(frame, fan.handle(index), face, part);
      draw_on_top = draw;
    } else {
      draw();
    }
  }
  if (draw_on_top) draw_on_top();
  draw_page_button(frame, fan);
}

void draw_open_hand(TableFrame& frame, Rect area, Side side) {
  const Pile& hand = (*frame.table.open_hands)[side];
  std::string title = side == Side::Invader ? tr("The Invader's hand") : tr("Mankind's hand");
  if (frame.screen.setting == Setting::Server) title += " · " + tr("on a delay");
  frame.canvas.text(area.cut_top(20, 2), title, {Font::Label, colour_of(side)});
  const Point size =
      frame.places.is_compact ? Point{frame.places.slot_size.x, area.h} : kSlotCardSize;
  const float step =
      std::min(size.x + 3, (area.w - size.x) / std::max(1.0F, times(hand.size()) - 1));
  const bool crowded = step < size.x && !frame.places.is_compact;
  Rect rect{area.x, area.y, size.x, crowded ? area.h : size.y};
  for (const CardId card : hand) {
    (crowded ? draw_tucked_card : draw_small_card)(frame.canvas, rect, frame.cards(), {.id = card});
    frame.canvas.landmark(rect, "open_card", frame.cards()[card].label);
    frame.explain(Rect(rect).cut_left(step), CardFace{.id = card});
    rect = rect.moved(step, 0);
  }
}

}  // namespace

void draw_hand(TableFrame& frame) {
  if (frame.view.viewer) {
    draw_own_hand(frame);
  } else if (frame.table.open_hands) {
    Rect area = frame.places.hand;
    for (const Side side : kSides)
      draw_open_hand(frame, area.cut_left(frame.places.hand.w / 2 - 10, 20), side);
  } else if (const SessionContext* online = frame.screen.online;
             online != nullptr && online->session.sees_hands_late()) {
    frame.canvas.centred_text(frame.places.hand,
                              client::delay_text(online->session.seating()->settings),
                              {Font::Body, colour::kText, Align::Centre});
  } else {
    const auto count = static_cast<std::size_t>(frame.view.hand_size[frame.near_side()]);
    const Fan fan(frame.places, count);
    for (const std::size_t index : fan.shown()) {
      draw_card_back(frame.canvas, fan.card(index), frame.near_side());
    }
  }
}

// The press has begun the play, so a drop is only its next step. Zones and targets take their own.
void draw_carried_card(TableFrame& frame) {
  Canvas& canvas = frame.canvas;
  if (!frame.ui.carried || !frame.view.draft || !canvas.input().is_dragging) return;
  if (frame.is_lit(Option::Kind::Confirm) && canvas.dropped_on(frame.places.zones)) {
    frame.chosen = Option::Kind::Confirm;
  }
  const Point at{canvas.pointer().x + 30, canvas.pointer().y + 56};
  canvas.posed(at, {.radians = 0.08F, .opacity = 0.92F}, [&] {
    draw_small_card(canvas, Rect::around(at, frame.places.slot_size), frame.cards(),
                    {.id = *frame.ui.carried});
  });
}

}  // namespace ui
