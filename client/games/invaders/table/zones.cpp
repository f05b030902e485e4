#include "client/games/invaders/table/parts.hpp"
#include "common/games/invaders/text/names.hpp"
#include "common/games/invaders/text/prompt_text.hpp"
#include "common/games/invaders/text/ways_to_win.hpp"

namespace ui {
namespace {

using namespace invaders;

constexpr auto kSkylines =
    base::enum_names<Zone>("zone-pacific-rim", "zone-eurasia", "zone-africa");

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
    badge(canvas, {rect.right() - 40, rect.y + 6, 35, 21}, signed_number(piece.power_tokens),
          piece.power_tokens > 0 ? colour::kGood : colour::kHarm, Font::TinyBold);
  }
  const Rect foot{rect.x + 4, rect.bottom() - 28, 54, 22};
  if (const Lasting* win = card.find(Lasting::Rule::WinAt)) {
    badge(canvas, foot, fmt::format("{} {}/{}", icon::kToken, piece.tokens, win->amount),
          colour::kHarm, Font::TinyBold);
  } else if (piece.tokens > 0) {
    badge(canvas, foot, fmt::format("{} {}", icon::kToken, piece.tokens), colour::kText,
          Font::TinyBold);
  } else if (!card.abilities.empty()) {
    const bool used = piece.used && frame.board().turn.side == piece.side;
    canvas.text(foot.inset(4, 0), used ? icon::kTick : icon::kAbility,
                {Font::Label, used ? colour::kMuted : colour::kSoft});
  }

  // Translators: on a card in play, with room for 11 characters.
  const Rect ribbon{rect.x + 4, rect.y + 38, rect.w - 8, 21};
  if (piece.id == frame.board().turn.snatched) {
    badge(canvas, ribbon, tr("Snatched"), colour::kViolet, Font::TinyBold);
  } else if (piece.turned) {
    badge(canvas, ribbon, tr("Turned"), colour::kHero, Font::TinyBold);
  }
}

void draw_piece(TableFrame& frame, Rect rect, const Piece& piece, int power) {
  Canvas& canvas = frame.canvas;
  const View& view = frame.view;
  const CardFace face{.id = piece.card, .power = power};
  const bool lit = frame.offer(rect, Option::pick(piece.id)) ||
                   frame.offer(rect, Option::spend_token(piece.id)) ||
                   frame.offer(rect, Option::use(piece.id));
  if (canvas.readable(rect)) {
    frame.inspected = face;
    const std::string sum = power_text(frame.cards()[piece.card], piece, power);
    frame.remark = frame.remark.empty() ? sum : frame.remark + " " + sum;
  }
  const std::optional<Point> push = displacement_of(frame, piece);
  if (!push) return;
  rect = rect.moved(push->x, push->y);

  const Aim* aim = current_aim(view);
  canvas.posed(rect.centre(), {.radians = piece.turned ? 0.1F : 0.0F}, [&] {
    draw_small_card(canvas, rect, frame.cards(), face);
    if (piece.turned) canvas.fill(rect, colour::kInk.faded(0.35F), kCardRounding);
    draw_markers(frame, rect, piece);
    if (aim != nullptr && aim->targets.contains(piece.id)) {
      canvas.glow(rect, colour::kHarm, kCardRounding);
      badge(canvas, {rect.x + 5, rect.y + 5, 28, 28}, icon::kTarget, colour::kHarm);
    } else if (lit) {
      canvas.glow(rect, colour::kLit, kCardRounding);
    } else if (view.draft && view.draft->action == Option::use(piece.id)) {
      canvas.glow(rect, colour::kText, kCardRounding);
    }
  });
}

// The card that is on its way into this column, if there is one.
std::optional<CardId> arriving(const TableFrame& frame, Side side, Zone zone) {
  const std::optional<Draft>& draft = frame.view.draft;
  if (!draft || draft->action.kind() != Option::Kind::Play || draft->aim.zone != zone) {
    return std::nullopt;
  }
  const Card& card = frame.cards()[draft->action.card()];
  return card.power && card.side() == side ? std::optional(draft->action.card()) : std::nullopt;
}

void draw_column(TableFrame& frame, Side side, Zone zone, bool slots_lit) {
  Canvas& canvas = frame.canvas;
  int taken = 0;
  const auto& pieces = frame.board().pieces;
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    if (pieces[index].side != side || pieces[index].zone != zone) continue;
    draw_piece(frame, frame.places().slot(side, zone, taken++), pieces[index],
               frame.tally.powers[index]);
  }
  std::optional<CardId> ghost = arriving(frame, side, zone);
  for (; taken < kSlotsPerColumn; ++taken) {
    const Rect slot = frame.places().slot(side, zone, taken);
    if (const std::optional<CardId> card = std::exchange(ghost, std::nullopt)) {
      draw_small_card(canvas, slot, frame.cards(), {.id = *card});
      canvas.fill(slot, colour::kPanel.faded(0.5F), kCardRounding);
    }
    if (slots_lit) canvas.fill(slot, colour::kLit.faded(0.09F), 4);
    canvas.dashed_outline(slot, slots_lit ? colour::kLit : colour::kLine);
  }
}

std::string about(Zone zone, const Tally::ZoneSums& sums) {
  return tr("Attack {}: the Invader's cards here.\nDefence {}: Mankind's cards and the zone's own "
            "power of {}.\n\nAfter each Invader turn, Mankind drains the excess.",
            sums.front.attack, sums.front.defence, sums.power) +
         "\n\n" +
         explanation_of(zone == Zone::Eurasia ? Ending::EurasiaFallen : Ending::OuterZonesFallen);
}

void draw_front(TableFrame& frame, Zone zone) {
  Canvas& canvas = frame.canvas;
  const Rect rect = Places::front(zone);
  const Tally::ZoneSums& sums = frame.tally.zones[zone];
  const int printed = frame.cards().values.zone_power[zone];
  canvas.fill(rect, colour::kRaised, 10);

  canvas.picture(rect, kSkylines[zone], 10, colour::kInk.faded(0.4F));
  if (sums.power <= 1 && sums.power < printed) canvas.outline(rect, colour::kHarm, 10, 2);
  frame.explain(rect, {std::string(kZoneNames[zone]), about(zone, sums)});

  Rect row = rect.inset(12, 10);
  Rect names = row.cut_left(138, 4);
  canvas.text(names.cut_top(30), kZoneNames[zone], {Font::Heading});
  const bool damaged = sums.power < printed;
  // Translators: the words on a zone have little room: 19 characters for its power, 12 for the
  // rest.
  canvas.text(
      names,
      damaged ? tr("Zone power {} of {}", sums.power, printed) : tr("Zone power {}", printed),
      {Font::Tiny, damaged ? colour::kHarm : colour::kMuted});

  Rect verdicts = row.cut_right(92, 6);
  const int excess = frame.board().attack_called_off ? 0 : sums.front.excess();
  const Rect verdict = sums.counterattack ? verdicts.cut_top(30, 3) : verdicts.inset(0, 12);
  badge(canvas, verdict, excess > 0 ? tr_in("a zone's forecast", "drain {}", excess) : tr("holds"),
        excess > 0 ? colour::kHarm : colour::kBlue);
  if (sums.counterattack) {
    canvas.text(verdicts, tr("strikes for {}", sums.counterattack->excess()),
                {Font::Tiny, colour::kBlue, Align::Centre});
  }

  const auto draw_sum = [&](Rect place, int sum, std::string_view caption, Colour tint) {
    canvas.text(place.cut_top(38), std::to_string(sum), {Font::Number, tint, Align::Centre});
    canvas.text(place.inset(-2, 0), caption, {Font::Tiny, colour::kMuted, Align::Centre});
  };
  draw_sum(row.cut_left(58), sums.front.attack, tr("attack"), colour::kViolet);
  draw_sum(row.cut_right(58), sums.front.defence, tr("defence"), colour::kBlue);
  canvas.text(row.cut_top(38), ":", {Font::Heading, colour::kMuted, Align::Centre});
}

// Why a zone is dark while a card is being placed, or what a lit one will cost.
std::string deploy_remark(const TableFrame& frame, Zone zone, bool lit) {
  const bool full = !frame.board().has_room(frame.near_side(), zone);
  if (lit) return full ? tr("Your column here is full: you would sacrifice one of its cards.") : "";
  return full ? tr("Your column here is full.")
              : tr("An opposing card keeps that card out of this zone.");
}

void draw_zone(TableFrame& frame, Zone zone) {
  Canvas& canvas = frame.canvas;
  const Rect rect = Places::zone(zone);
  panel(canvas, rect);
  const bool lit = frame.offer(rect, Option::pick(zone));
  const Prompt prompt = frame.asking ? frame.table.briefing->prompt : Prompt::Main;
  const bool placing =
      prompt == Prompt::Deploy || prompt == Prompt::PlaceHero || prompt == Prompt::Destination;
  const Side near = frame.near_side();
  if (lit) canvas.outline(rect, colour::kLit.faded(0.8F), 12, 1.8F);
  if (lit && canvas.hovered(rect)) canvas.glow(rect, colour::kLit, 12);
  if (prompt == Prompt::Deploy && canvas.hovered(rect) && !frame.is_guided()) {
    if (const std::string remark = deploy_remark(frame, zone, lit); !remark.empty()) {
      frame.remark = remark;
    }
  }
  if (const Aim* aim = current_aim(frame.view); aim && aim->zone == zone) {
    canvas.outline(rect, colour::kText.faded(0.7F), 12, 1.8F);
  }

  draw_column(frame, enemy_of(near), zone, false);
  draw_column(frame, near, zone, lit && placing);
  draw_front(frame, zone);
}

}  // namespace

void draw_zones(TableFrame& frame) {
  for (const Zone zone : kZones) draw_zone(frame, zone);
}

}  // namespace ui
