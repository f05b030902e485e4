#include "client/games/invaders/model/warnings.hpp"
#include "client/games/invaders/table/parts.hpp"
#include "common/games/invaders/text/names.hpp"
#include "common/games/invaders/text/prompt_text.hpp"

namespace ui {
namespace {

using namespace invaders;

void draw_tokens_or_ability(TableFrame& frame, Rect row, const Piece& piece, bool is_small) {
  Canvas& canvas = frame.canvas;
  const Card& card = frame.cards()[piece.card];
  if (const Lasting* win = card.find(Lasting::Rule::WinAt)) {
    const bool is_stopped =
        client::blocker_every_turn(frame.cards(), frame.board(), piece).has_value();
    const std::string count = fmt::format("{}/{}", piece.tokens, win->amount);
    badge(canvas, row.cut_left(is_small ? 40 : 54),
          is_small ? count
                   : fmt::format("{} {}", is_stopped ? icon::kCancelled : icon::kToken, count),
          is_stopped ? colour::kMuted : colour::kHarm, Font::TinyBold);
  } else if (piece.tokens > 0) {
    badge(canvas, row.cut_left(is_small ? 40 : 46),
          fmt::format("{} {}", icon::kToken, piece.tokens), colour::kText, Font::TinyBold);
  } else if (!card.abilities.empty()) {
    const bool used = piece.used && frame.board().turn.side == piece.side;
    badge(canvas, row.cut_left(26), used ? icon::kTick : icon::kAbility,
          used ? colour::kMuted : colour::kText, Font::TinyBold);
  }
}

void draw_ribbon(Canvas& canvas, Rect rect, bool is_snatched) {
  // Translators: on a card in play, with room for 11 characters.
  const std::string word = is_snatched ? tr("Snatched") : tr("Turned");
  badge(canvas, rect, word, is_snatched ? colour::kViolet : colour::kHero, Font::TinyBold);
}

bool has_ribbon(const TableFrame& frame, const Piece& piece) {
  return piece.turned || piece.id == frame.board().turn.snatched;
}

void draw_markers(TableFrame& frame, Rect rect, const Piece& piece) {
  Rect row = caption_place(frame.canvas, rect, frame.cards(), {.id = piece.card});
  // With less room, the marks stand beside the power, which has the tokens in it.
  const bool is_small = is_compact_size(rect);
  if (has_ribbon(frame, piece)) {
    const bool is_snatched = piece.id == frame.board().turn.snatched;
    const bool shows_marks = !is_small && (piece.power_tokens != 0 || piece.tokens > 0);
    draw_ribbon(frame.canvas, shows_marks ? rect.inset(4, 9).cut_bottom(21) : row.inset(-2, 0),
                is_snatched);
    if (!shows_marks) return;
  }
  if (is_small) row = rect.inset(2).cut_top(20);
  if (piece.power_tokens != 0 && !is_small) {
    badge(frame.canvas, row.cut_right(34, 2), signed_number(piece.power_tokens),
          piece.power_tokens > 0 ? colour::kGood : colour::kHarm, Font::TinyBold);
  }
  draw_tokens_or_ability(frame, row, piece, is_small);
}

// In the top left corner, unless a small card has its tokens or its ability there.
Rect target_mark_place(TableFrame& frame, Rect rect, const Piece& piece) {
  if (!is_compact_size(rect) || has_ribbon(frame, piece)) return {rect.x + 5, rect.y + 5, 28, 28};
  return caption_place(frame.canvas, rect, frame.cards(), {.id = piece.card}).cut_left(28);
}

void draw_piece(TableFrame& frame, Rect rect, const Piece& piece, int power) {
  Canvas& canvas = frame.canvas;
  const View& view = frame.view;
  const CardFace face{.id = piece.card, .power = power};
  const bool lit = frame.offer(rect, Option::pick(piece.id)) ||
                   frame.offer(rect, Option::spend_token(piece.id)) ||
                   frame.offer(rect, Option::use(piece.id));
  if (frame.explain(rect, face)) {
    const std::string sum = power_text(frame.cards()[piece.card], piece, power);
    frame.remark = frame.remark.empty() ? sum : frame.remark + " " + sum;
  }
  const std::optional<Point> push = displacement_of(frame, piece);
  if (!push) return;
  rect = rect.moved(push->x, push->y);

  const Card& card = frame.cards()[piece.card];
  const Aim* aim = current_aim(view);
  canvas.posed(rect.centre(), {.radians = piece.turned ? 0.1F : 0.0F}, [&] {
    draw_small_card(canvas, rect, frame.cards(), face);
    if (piece.turned) draw_card_veil(canvas, rect, card, 0.35F);
    draw_markers(frame, rect, piece);
    if (aim != nullptr && aim->targets.contains(piece.id)) {
      draw_card_glow(canvas, rect, card, colour::kHarm);
      badge(canvas, target_mark_place(frame, rect, piece), icon::kTarget, colour::kHarm);
    } else if (lit) {
      draw_card_glow(canvas, rect, card, colour::kLit);
    } else if (view.draft && view.draft->action == Option::use(piece.id)) {
      draw_card_glow(canvas, rect, card, colour::kText);
    }
  });
}

// The card that is on its way into this column, if there is one.
std::optional<CardId> arriving(const TableFrame& frame, Side side, Zone zone) {
  const std::optional<CardId> id = frame.card_being_played();
  if (!id || frame.view.draft->aim.zone != zone) return std::nullopt;
  const Card& card = frame.cards()[*id];
  return card.power && card.side() == side ? id : std::nullopt;
}

void draw_free_place(Canvas& canvas, Rect slot) {
  canvas.fill(slot, colour::kLit.faded(0.1F), kCardRounding);
  canvas.outline(slot, colour::kLit.faded(0.7F), kCardRounding, 1.5F);
}

}  // namespace

// The aim of the action being drafted, or else of whatever was announced or is resolving.
const Aim* current_aim(const View& view) {
  if (view.draft) return &view.draft->aim;
  for (const Frame& frame : view.board.pending) {
    if (const auto* announced = std::get_if<Announced>(&frame)) return &announced->aim;
    if (const auto* resolving = std::get_if<Resolving>(&frame)) return &resolving->aim;
  }
  return nullptr;
}

void draw_column(TableFrame& frame, Side side, Zone zone, bool is_being_chosen) {
  const auto& pieces = frame.board().pieces;
  const auto is_here = [&](const Piece& piece) { return piece.side == side && piece.zone == zone; };
  const auto count = static_cast<int>(std::ranges::count_if(pieces, is_here));
  const std::optional<CardId> ghost =
      count < kSlotsPerColumn ? arriving(frame, side, zone) : std::nullopt;
  const int shown = is_being_chosen ? kSlotsPerColumn : count + (ghost ? 1 : 0);
  const auto slot = [&](int index) { return frame.places.slot(side, zone, index, shown); };

  const int first = (shown - count) / 2;
  int next = first;
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    if (is_here(pieces[index]))
      draw_piece(frame, slot(next++), pieces[index], frame.tally.powers[index]);
  }
  if (ghost) {
    frame.canvas.posed(slot(next).centre(), {.opacity = 0.6F}, [&] {
      draw_small_card(frame.canvas, slot(next), frame.cards(), {.id = *ghost});
    });
  }
  for (int index = 0; is_being_chosen && index < shown; ++index) {
    if (index < first || index >= next) draw_free_place(frame.canvas, slot(index));
  }
}

}  // namespace ui
