#include <fmt/core.h>

#include "client/desktop/invaders/parts.hpp"
#include "client/desktop/widgets/controls.hpp"
#include "common/invaders/text/names.hpp"

namespace desktop {
namespace {

using namespace invaders;
using fmt::format;

constexpr auto kZoneTitles = base::enum_names<Zone>("PACIFIC RIM", "EURASIA", "AFRICA");

// The aim of the action being drafted, or else of whatever was announced or is resolving.
const Aim* current_aim(const View& view) {
  if (view.draft) return &view.draft->aim;
  for (const Frame& frame : view.board.pending) {
    if (const auto* announced = std::get_if<Announced>(&frame)) return &announced->aim;
    if (const auto* resolving = std::get_if<Resolving>(&frame)) return &resolving->aim;
  }
  return nullptr;
}

void draw_markers(TableFrame& frame, Rect rect, const Piece& piece) {
  Canvas& canvas = frame.canvas;
  const Card& card = frame.cards()[piece.card];
  if (piece.power_tokens != 0) {
    badge(canvas, {rect.right() - 38, rect.y + 7, 32, 21}, signed_number(piece.power_tokens),
          piece.power_tokens > 0 ? colour::kGood : colour::kHarm, Font::TinyBold);
  }
  Rect foot{rect.x + 5, rect.bottom() - 28, 56, 22};
  if (const Lasting* win = card.find(Lasting::Rule::WinAt)) {
    badge(canvas, foot, format("{} of {}", piece.tokens, win->amount), colour::kHarm,
          Font::TinyBold);
  } else if (piece.tokens > 0) {
    badge(canvas, foot.cut_left(42), format("{} {}", icon::kToken, piece.tokens), colour::kText,
          Font::TinyBold);
  } else if (!card.abilities.empty()) {
    const bool used = piece.used && frame.board().turn.side == piece.side;
    canvas.text(foot.inset(4, 0), used ? icon::kUsed : icon::kAbility,
                {Font::Label, colour::kMuted});
  }

  const Rect ribbon{rect.x + 8, rect.y + 36, rect.w - 16, 21};
  if (piece.id == frame.board().turn.snatched) {
    badge(canvas, ribbon, "Snatched", colour::kInvader, Font::TinyBold);
  } else if (piece.turned) {
    badge(canvas, ribbon, "Turned", colour::kHero, Font::TinyBold);
  }
}

std::string piece_remark(const Card& card, const Piece& piece, int power) {
  if (piece.turned) {
    return "A turned hero adds nothing to the defence until Mankind's next main phase.";
  }
  if (power == *card.power) return "";
  const int from_text = power - *card.power - piece.power_tokens;
  return format(
      "Power {}: {} printed{}{}.", power, *card.power,
      piece.power_tokens == 0 ? "" : format(", {} from tokens", signed_number(piece.power_tokens)),
      from_text == 0 ? "" : format(", {} from card text", signed_number(from_text)));
}

bool has_just_changed(const TableFrame& frame, const Piece& piece) {
  return frame.table.updates > 1 &&
         std::ranges::count(frame.table.latest_events, piece.id, &SeenEvent::piece) > 0;
}

void draw_piece(TableFrame& frame, Rect rect, const Piece& piece, int power) {
  Canvas& canvas = frame.canvas;
  const View& view = frame.table.view;
  const CardFace face{.id = piece.card, .power = power};
  const bool lit = frame.offer(rect, Option::pick(piece.id)) ||
                   frame.offer(rect, Option::spend_token(piece.id)) ||
                   frame.offer(rect, Option::use(piece.id));
  if (canvas.hovered(rect)) {
    frame.inspected = face;
    if (frame.remark.empty()) frame.remark = piece_remark(frame.cards()[piece.card], piece, power);
  }

  const Aim* aim = current_aim(view);
  canvas.rotated(rect.centre(), piece.turned ? 0.1F : 0.0F, [&] {
    draw_small_card(canvas, rect, frame.cards(), face);
    if (piece.turned) canvas.fill(rect, colour::kInk.faded(0.35F), kCardRounding);
    draw_markers(frame, rect, piece);
    if (aim && aim->targets.contains(piece.id)) {
      canvas.glow(rect, colour::kHarm, kCardRounding);
      badge(canvas, {rect.x + 6, rect.y + 6, 26, 26}, icon::kTarget, colour::kHarm);
    } else if (lit) {
      canvas.glow(rect, colour::kLit, kCardRounding);
    } else if (view.draft ? view.draft->action == Option::use(piece.id)
                          : has_just_changed(frame, piece)) {
      canvas.glow(rect, colour::kText, kCardRounding);
    }
  });
}

// The card that is on its way into this column, if there is one.
std::optional<CardId> arriving(const TableFrame& frame, Side side, Zone zone) {
  const std::optional<Draft>& draft = frame.table.view.draft;
  if (!draft || draft->action.kind() != Option::Kind::Play || draft->aim.zone != zone) {
    return std::nullopt;
  }
  const Card& card = frame.cards()[draft->action.card()];
  return card.power && card.side() == side ? std::optional(draft->action.card()) : std::nullopt;
}

void draw_column(TableFrame& frame, Rect row, Side side, Zone zone, bool slots_lit) {
  Canvas& canvas = frame.canvas;
  int free = kSlotsPerColumn;
  const auto& pieces = frame.board().pieces;
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    if (pieces[index].side != side || pieces[index].zone != zone) continue;
    draw_piece(frame, row.cut_left(kSlotCardSize.x, 6), pieces[index],
               frame.table.tally.powers[index]);
    --free;
  }
  std::optional<CardId> ghost = arriving(frame, side, zone);
  for (; free > 0; --free) {
    const Rect slot = row.cut_left(kSlotCardSize.x, 6);
    if (const std::optional<CardId> card = std::exchange(ghost, std::nullopt)) {
      draw_small_card(canvas, slot, frame.cards(), {.id = *card});
      canvas.fill(slot, colour::kPanel.faded(0.5F), kCardRounding);
    }
    if (slots_lit) canvas.fill(slot, colour::kLit.faded(0.09F), 4);
    canvas.dashed_outline(slot, slots_lit ? colour::kLit : colour::kLine);
  }
}

void draw_front(TableFrame& frame, Rect rect, Zone zone) {
  Canvas& canvas = frame.canvas;
  const Tally::ZoneSums& sums = frame.table.tally.zones[zone];
  const int printed = frame.cards().values.zone_power[zone];
  canvas.fill(rect, colour::kRaised, 10);
  frame.explain(rect, {std::string(kZoneNames[zone]),
                       format("Attack {}: the Invader's cards here.\nDefence {}: Mankind's cards "
                              "and the zone's own power of {}.\n\nAfter each Invader turn, Mankind "
                              "drains the excess.\n\nThe Invader wins if {}.",
                              sums.front.attack, sums.front.defence, sums.power,
                              zone == Zone::Eurasia ? "Eurasia's power falls to 0"
                                                    : "Pacific Rim and Africa both fall to 0")});

  Rect row = rect.inset(14, 9);
  Rect names = row.cut_left(146);
  canvas.text(names.cut_top(28), kZoneTitles[zone], {Font::Heading});
  const bool damaged = sums.power < printed;
  canvas.text(names,
              damaged ? format("Zone power {} of {}", sums.power, printed)
                      : format("Zone power {}", printed),
              {Font::Small, damaged ? colour::kHarm : colour::kMuted});

  Rect verdicts = row.cut_right(92, 8);
  const int excess = frame.board().attack_called_off ? 0 : sums.front.excess();
  const Rect verdict = sums.counterattack ? verdicts.cut_top(26, 3) : verdicts.inset(0, 11);
  badge(canvas, verdict, excess > 0 ? format("drain {}", excess) : "holds",
        excess > 0 ? colour::kHarm : colour::kMankind);
  if (sums.counterattack) {
    canvas.text(verdicts, format("strikes for {}", sums.counterattack->excess()),
                {Font::Tiny, colour::kMankind, Align::Centre});
  }

  const auto draw_sum = [&](Rect place, int sum, std::string_view caption, Colour tint) {
    canvas.text(place.cut_top(36), std::to_string(sum), {Font::Number, tint, Align::Centre});
    canvas.text(place.inset(-6, 0), caption, {Font::Tiny, colour::kMuted, Align::Centre});
  };
  draw_sum(row.cut_left(50), sums.front.attack, "attack", colour::kInvader);
  draw_sum(row.cut_right(50), sums.front.defence, "defence", colour::kMankind);
  canvas.text(row.cut_top(40), "vs", {Font::Tiny, colour::kMuted, Align::Centre});
}

// Why a zone is dark while a card is being placed, or what a lit one will cost.
std::string_view deploy_remark(const TableFrame& frame, Zone zone, bool lit) {
  const bool full = !frame.board().has_room(frame.near_side(), zone);
  if (lit) return full ? "Your column here is full: you would sacrifice one of its cards." : "";
  return full ? "Your column here is full." : "An opposing card keeps that card out of this zone.";
}

void draw_zone(TableFrame& frame, Rect rect, Zone zone) {
  Canvas& canvas = frame.canvas;
  panel(canvas, rect);
  const bool lit = frame.offer(rect, Option::pick(zone));
  const Prompt prompt = frame.asking ? frame.table.briefing->prompt : Prompt::Main;
  const bool placing =
      prompt == Prompt::Deploy || prompt == Prompt::PlaceHero || prompt == Prompt::Destination;
  const Side near = frame.near_side();
  if (lit) canvas.outline(rect, colour::kLit.faded(0.8F), 12, 1.8F);
  if (lit && canvas.hovered(rect)) canvas.glow(rect, colour::kLit, 12);
  if (prompt == Prompt::Deploy && canvas.hovered(rect)) {
    if (const std::string_view remark = deploy_remark(frame, zone, lit); !remark.empty()) {
      frame.remark = remark;
    }
  }
  if (const Aim* aim = current_aim(frame.table.view); aim && aim->zone == zone) {
    canvas.outline(rect, colour::kText.faded(0.7F), 12, 1.8F);
  }

  Rect inside = rect.inset(11, 13);
  draw_column(frame, inside.cut_top(kSlotCardSize.y, 13), enemy_of(near), zone, false);
  draw_column(frame, inside.cut_bottom(kSlotCardSize.y, 13), near, zone, lit && placing);
  draw_front(frame, inside, zone);
}

}  // namespace

void draw_zones(TableFrame& frame) {
  Rect row = layout::kZoneRow;
  for (const Zone zone : kZones) draw_zone(frame, row.cut_left(416, 16), zone);
}

}  // namespace desktop
