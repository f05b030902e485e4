#include "client/core/wording.hpp"
#include "client/games/invaders/model/warnings.hpp"
#include "client/games/invaders/table/parts.hpp"
#include "common/base/text.hpp"
#include "common/games/invaders/text/names.hpp"
#include "common/games/invaders/text/prompt_text.hpp"
#include "common/games/invaders/text/ways_to_win.hpp"

namespace ui {
namespace {

using namespace invaders;
using Kind = Option::Kind;

// The few steps that have no card, slot or strategy of their own to click.
bool needs_a_chip(Option option) {
  return option.kind() == Kind::Ability || option == Kind::DiscountDiscard ||
         option == Kind::DiscountDrain || option == Kind::Back;
}

void draw_option_chip(TableFrame& frame, Rect chip, Option option, const std::string& label) {
  Canvas& canvas = frame.canvas;
  frame.offer(chip, option);
  if (canvas.hovered(chip) && (option == Kind::DiscountDiscard || option == Kind::DiscountDrain))
    frame.remark = tr("The plot marker goes down one.") + " " + frame.remark;
  const float rounding = std::min(chip.h / 2, 18.0F);
  canvas.fill(chip, canvas.hovered(chip) ? colour::kHover : colour::kInk, rounding);
  canvas.outline(chip, option == Kind::Back ? colour::kMuted : colour::kLit, rounding);
  canvas.centred_text(chip.inset(canvas.by_stage(12, 6), 0), label,
                      {Font::Small, colour::kText, Align::Centre});
}

void draw_chips(TableFrame& frame, Rect& bar) {
  const Canvas& canvas = frame.canvas;
  const std::vector<Offer>& offers = frame.table.briefing->offers;
  Rect hand = frame.places.hand;
  const auto abilities = std::ranges::count(offers, Kind::Ability,
                                            [](const Offer& each) { return each.option.kind(); });
  for (const Offer& offer : offers | std::views::reverse) {
    if (!needs_a_chip(offer.option)) continue;
    const std::string label = offer.option == Kind::Back
                                  ? canvas.by_stage(tr("Back (Esc)"), tr("Back"))
                                  : option_text(frame.cards(), frame.table.view, offer.option);
    if (canvas.is_compact() && offer.option.kind() == Kind::Ability) {
      draw_option_chip(frame, hand.cut_right(frame.places.hand.column_width(abilities, 8), 8),
                       offer.option, label);
      continue;
    }
    const float width =
        std::min(canvas.width_of(label, Font::Small) + 28, canvas.by_stage(360, 150));
    draw_option_chip(frame,
                     bar.cut_right(width, canvas.by_stage(8, 4)).inset(0, canvas.by_stage(8, 0)),
                     offer.option, label);
  }
  if (frame.is_lit(Kind::Back) && canvas.backed_out()) frame.chosen = Kind::Back;
}

// Passing on a drain and on a draw can follow each other, and must not look alike.
std::string label_for(const client::InvadersModel& table, Kind kind, Phrase usual) {
  if (kind != Kind::Pass || table.briefing->prompt != Prompt::Prevent) return std::string(usual);
  const int count = table.briefing->remaining;
  const bool draw = table.view.board.top<Taking>().kind == Taking::Kind::Draw;
  return base::capitalised(draw ? tr("draw {}", count) : tr("drain {}", count));
}

// The other side's nearest way of winning, if it is near.
std::string warning(const TableFrame& frame) {
  const Side enemy = enemy_of(frame.near_side());
  const WayToWin way =
      std::ranges::max(ways_to_win(frame.cards(), frame.view, enemy), {}, &WayToWin::nearness);
  if (!way.is_near()) return "";
  // Translators: "The Invader is close to a win (Black goo: 1 to go)".
  return fmt::format("{} {}", icon::kWarning,
                     base::capitalised(tr("{} is close to a win ({}: {})", kSideNames[enemy],
                                          way.name, way.status())));
}

std::string status_text(const TableFrame& frame) {
  const client::InvadersModel& table = frame.table;
  if (frame.clip != nullptr && !frame.asking) return frame.clip->caption;
  if (!frame.screen.status.empty()) return frame.screen.status;
  if (table.outcome) return client::reason_text(table.outcome->reason);
  if (frame.screen.lesson != nullptr && frame.screen.lesson->waits_to_be_read()) {
    return tr("Read the guide, and then click Next.");
  }
  if (frame.is_guided() && table.briefing && table.briefing->prompt == Prompt::Main)
    return frame.canvas.by_stage(tr("Do as the guide says."), tr("Follow the green frame."));
  if (table.briefing) return question_text(table.cards(), table.view, *table.briefing);
  return waiting_text(table.cards(), table.view);
}

// Before the forecast, or in its place if there is no room for both.
// Says whether it has.
bool warn_if_blocked(TableFrame& frame, float width) {
  const Offer* weighed = frame.weighed;
  if (weighed != nullptr && weighed->loses) return false;
  const Card* blocker =
      frame.blocker(weighed == nullptr ? std::nullopt : std::optional(weighed->option));
  if (blocker == nullptr) return false;
  const std::string alone = fmt::format("{} {}.", icon::kCancelled, client::blocked_text(*blocker));
  const std::string both = alone + " " + frame.remark;
  frame.remark = frame.canvas.width_of(both, Font::Small) <= width ? both : alone;
  return true;
}

// What stands under the question: a hint and a remark, side by side.
struct SecondLine {
  static constexpr float kGap = 24;
  std::string hint;
  std::string remark;
  bool warns = false;
  Font font{};
  Font hint_font{};

  bool is_empty() const { return hint.empty() && remark.empty(); }
  float width(const Canvas& canvas) const {
    return canvas.width_of(hint, hint_font) + canvas.width_of(remark, font) +
           (hint.empty() || remark.empty() ? 0 : kGap);
  }
};

SecondLine second_line(TableFrame& frame, float width) {
  const Canvas& canvas = frame.canvas;
  bool warns = warn_if_blocked(frame, width);
  if (frame.remark.empty() && frame.is_lit(Kind::EndTurn)) {
    frame.remark = warning(frame);
    warns = !frame.remark.empty();
  }
  SecondLine line{.remark = frame.remark,
                  .warns = warns,
                  .font = canvas.by_stage(Font::Small, Font::Tiny),
                  .hint_font = canvas.by_stage(Font::Label, Font::TinyBold)};
  // One that is too long, as an ability is, has its mark on the table to speak for it.
  const std::optional<client::Hint>& hint = frame.screen.hint;
  if (hint && frame.asking && canvas.width_of(hint->text, Font::Label) < width)
    line.hint = hint->text;
  if (line.width(canvas) > width) {
    if (canvas.is_compact()) line.hint.clear();
    if (!line.hint.empty()) line.remark.clear();
  }
  return line;
}

void draw_second_line(Canvas& canvas, Rect row, const SecondLine& line) {
  row = Rect::around(row.centre(), std::min(row.w, line.width(canvas)), row.h);
  if (!line.hint.empty()) {
    const Rect words = row.cut_left(canvas.width_of(line.hint, line.hint_font), SecondLine::kGap);
    canvas.text(words, line.hint, {line.hint_font, colour::kHint});
    canvas.landmark(words, "hint", line.hint);
  }
  if (line.remark.empty()) return;
  // On a compact stage a warning that is too long has the whole bar, and any other remark is on
  // the enlarged card.
  canvas.text(
      row, line.remark,
      {line.font, colour::kLit, Align::Centre, canvas.by_stage(Author::Us, Author::Anyone)});
  canvas.landmark(row, "remark", line.remark);
}

// On a pill that is no wider than they are, so that the Earth shows beside it.
void draw_prompt_words(TableFrame& frame, Rect bar) {
  Canvas& canvas = frame.canvas;
  const float margin = canvas.by_stage(26, 10);
  const std::string status = status_text(frame);
  const SecondLine second = second_line(frame, bar.w - 2 * margin);
  const float width =
      std::max(canvas.width_of(status, Font::Body), second.width(canvas)) + 2 * margin;
  Rect pill =
      Rect::around(frame.places.prompt.centre(), std::min(bar.w, std::max(width, 420.0F)), bar.h);
  pill.x = std::clamp(pill.x, bar.x, std::max(bar.x, bar.right() - pill.w));
  if (canvas.is_compact()) pill = bar;
  const float rounding = canvas.by_stage(pill.h / 2, 14);
  canvas.fill(pill, colour::kInk.faded(0.8F), rounding);
  canvas.outline(pill, frame.asking ? colour::kLit.faded(0.8F) : colour::kLine, rounding, 1.4F);
  canvas.landmark(pill, "prompt", status);

  Rect area = pill.inset(margin, canvas.by_stage(4, 0));
  if (!second.is_empty()) {
    Rect rest = area.inset(0, canvas.is_compact() && pill.w > 600 ? 3 : 0);
    const Rect row = rest.cut_bottom(canvas.by_stage(22, 17));
    const bool has_room = !canvas.is_compact() || canvas.fits(rest, status, Font::Tiny);
    if (canvas.is_compact() && second.warns && (!has_room || second.width(canvas) > row.w)) {
      canvas.centred_text(area, second.remark, {Font::Small, colour::kLit, Align::Centre});
      canvas.landmark(area, "remark", second.remark);
      return;
    }
    if (has_room) {
      draw_second_line(canvas, row, second);
      area = rest;
    }
  }
  canvas.centred_text(area, status,
                      {Font::Body, frame.asking ? colour::kText : colour::kSoft, Align::Centre,
                       frame.asking ? Author::Us : Author::Anyone});
}

std::string replay_caption(const TableFrame& frame) {
  if (!frame.remark.empty()) return frame.remark;
  if (frame.clip != nullptr) return frame.clip->caption;
  if (frame.table.outcome) return client::result_text(*frame.table.outcome);
  const Turn& turn = frame.board().turn;
  return turn.round == 0 ? tr("The game is being set up.")
                         : tr("Round {} · {}", turn.round, kSideLabels[turn.side]);
}

}  // namespace

void draw_main_button(TableFrame& frame) {
  // Translators: the large buttons, with room for 14 characters.
  constexpr std::array<std::pair<Kind, Phrase>, 3> kLabels{{{Kind::EndTurn, Phrase("End turn")},
                                                            {Kind::Confirm, Phrase("Confirm")},
                                                            {Kind::Pass, Phrase("Pass")}}};
  Canvas& canvas = frame.canvas;
  if (canvas.is_compact() && frame.is_lit(Kind::PlotDraw)) draw_plot_action(frame);
  for (const auto& [kind, label] : kLabels) {
    const Rect rect = kind == Kind::EndTurn ? frame.places.end_turn : frame.places.confirm;
    if (!frame.offer(rect, kind)) continue;
    canvas.fill(rect, colour::kLit, 14);
    if (canvas.hovered(rect)) canvas.glow(rect, colour::kLit, 14);
    canvas.centred_text(rect.inset(8, 0), label_for(frame.table, kind, label),
                        {Font::Heading, colour::kInk, Align::Centre});
    if (canvas.letter('e') && !canvas.input().is_repeat) frame.chosen = kind;
  }
}

void draw_prompt(TableFrame& frame) {
  if (frame.screen.setting == Setting::Replay) {
    draw_replay_controls(frame.chrome, frame.places.prompt, replay_caption(frame));
    draw_vantages(frame.chrome, frame.places.buttons,
                  {{seat_of(Side::Invader), "view:invader", tr("Invader's view")},
                   {seat_of(Side::Mankind), "view:mankind", tr("Mankind's view")},
                   {game::kSpectator, "view:both", tr("Both hands")}});
    return;
  }
  Canvas& canvas = frame.canvas;
  Rect bar = frame.places.prompt;
  const float inset = canvas.by_stage(8, 0);
  const float gap = canvas.by_stage(8, 4);
  if (frame.asking) {
    if (frame.screen.has_hints) {
      draw_hint_button(frame.chrome,
                       bar.cut_left(canvas.by_stage(130, kTouchTarget), gap).inset(0, inset));
    } else if (canvas.is_compact() && frame.is_guided() && !frame.view.draft &&
               button(canvas, bar.cut_left(kTouchTarget, gap), "guide", icon::kLearn)) {
      frame.ui.compact.dismissed_guidance.clear();
    }
    draw_chips(frame, bar);
  } else if (frame.clip != nullptr &&
             button(canvas, bar.cut_right(canvas.by_stage(210, 130), gap).inset(0, inset), "skip",
                    canvas.by_stage(tr("Skip (Space)"), tr("Skip")))) {
    frame.set_intent(Skip{});
  }
  draw_prompt_words(frame, bar);
}

}  // namespace ui
