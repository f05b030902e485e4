#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/games/mars/ui/frame.hpp"
#include "common/games/mars/rules/seats.hpp"
#include "common/games/mars/text/names.hpp"
#include "common/games/mars/text/scenario_text.hpp"

namespace ui::mars_table {
namespace {

using namespace mars;
using Kind = Option::Kind;

void draw_player(Frame& frame, Rect rect, Player player) {
  const SeatView seated = frame.chrome.context.at(seat_of(frame.field.setup, player));
  const std::optional<Ask>& ask = frame.table.view.board.flow.asking;
  const bool is_deciding = frame.clip == nullptr && ask && ask->player == player;
  if (seated.clock) draw_clock(frame.chrome, rect.cut_right(70, 6), seated, colour_of(player.side));

  std::string status = is_deciding ? tr("deciding") : "";
  if (player == frame.table.view.viewer && frame.chrome.context.setting != Setting::Replay) {
    status = is_deciding ? tr("your move") : tr("you");
  }
  if (!seated.absence.empty()) status = seated.absence;
  const std::string text =
      status.empty() ? seated.name : fmt::format("{} · {}", seated.name, status);
  frame.canvas.landmark(rect, fmt::format("player:{}", kSideCodes[player.side]), text);
  frame.canvas.text(
      rect, text,
      {Font::Small, is_deciding ? colour::kLit : colour::kText, Align::Left, Author::Anyone});
}

// As steps towards winning: victory points, zones held, or enemies down.
std::pair<int, int> progress_of(const Position& position, Side side) {
  if (const auto& conquest = position.scenario.conquest) {
    return {position.field.zones[side].count(), conquest->zones_to_win};
  }
  if (!position.scenario.is_chaos) return {position.field.victory_points[side], kWinningPoints};
  const Figures enemies = position.field.forces[enemy_of(side)];
  return {(enemies & position.field.those[Whereabouts::Dead]).count(), enemies.count() - 1};
}

void draw_score(Frame& frame, Rect& area, Side side) {
  Canvas& canvas = frame.canvas;
  const auto [got, needed] = progress_of(frame.position, side);
  Rect line = area.cut_top(30, 4);
  const std::string score = score_text(frame.position, side);
  canvas.landmark(line, fmt::format("score:{}", kSideCodes[side]), score);
  canvas.text(line.cut_right(116), score, {Font::Heading, colour::kText, Align::Right});
  canvas.text(line, kSideLabels[side], {Font::Heading, colour_of(side)});

  Rect steps = area.cut_top(7, 8);
  const float width = (steps.w + 3) / times(std::max(needed, 1)) - 3;
  for (int step = 0; step < needed; ++step) {
    canvas.fill(steps.cut_left(width, 3), step < got ? colour_of(side) : colour::kLine, 3);
  }
}

void draw_holdings(Frame& frame, Rect line, Side side) {
  const Field& field = frame.field;
  std::string text = fmt::format("{} {}", tr("Hand"), field.hand_sizes[side]);
  text += " · " + tr("yet to act: {}", frame.position.ready(side).count());
  if (frame.position.scenario.has_counters) {
    Rect counter = line.cut_right(44);
    frame.canvas.picture(counter.cut_left(line.h, 4),
                         side == Side::Martians ? "mars-counter-critter" : "mars-counter-artefact");
    frame.canvas.text(counter, std::to_string(field.counters.collected[side]), {Font::Label});
  }
  frame.canvas.text(line, text, {Font::Tiny, colour::kMuted});
}

// Cut off the foot of the area.
void draw_rows(Frame& frame, Rect& area, Side side) {
  Canvas& canvas = frame.canvas;
  const auto rows =
      frame.field.row_ids().where([&](RowId id) { return frame.field[id].side == side; });
  const float height = std::min(28.0F, 130 / times(std::max(rows.count(), 1)));
  for (const RowId id : rows) {
    const Row& row = frame.field[id];
    const Rect chip = area.cut_bottom(height - 3, 3);
    const bool is_lit =
        frame.offer(chip, {Kind::Trigger, id}) || frame.offer(chip, {Kind::Extend, id});
    canvas.fill(chip, is_lit && canvas.hovered(chip) ? colour::kHover : colour::kRaised, 6);
    canvas.outline(chip, is_lit ? colour::kLit : colour_of(side).faded(0.6F), 6, is_lit ? 2 : 1.2F);
    Rect inside = chip.inset(8, 0);
    for (int card = kLongestRow; card > 0; --card) {
      canvas.fill(Rect::around(inside.cut_right(11, 2).centre(), 9, chip.h * 0.55F),
                  std::cmp_less_equal(card, row.cards) ? colour_of(side) : colour::kLine, 2);
    }
    canvas.text(inside, frame.content[row.card].faces[side].name,
                {.font = Font::TinyBold, .author = Author::Anyone});
    if (canvas.readable(chip)) frame.inspected = CardFace{row.card, side};
  }
}

// Those who are yet to come onto the board. It cuts its room off the foot.
void draw_waiting(Frame& frame, Rect& area, Side side) {
  const Field& field = frame.field;
  const Figures waiting =
      (field.those[Whereabouts::Entering] | field.those[Whereabouts::InReserve] |
       field.those[Whereabouts::Awaited]) &
      (field.forces[side] - field.unchosen);
  if (waiting.empty() || shows_division(frame, side)) return;
  const int columns = waiting.count() <= 10 ? 5 : 8;
  const float step = area.w / times(columns);
  const int rows = (waiting.count() + columns - 1) / columns;
  const Rect tray = area.cut_bottom(step * times(rows), 4);
  for (int index = 0; const FigureId id : waiting) {
    const int row = index / columns;
    const Rect cell{tray.x + step * times(index++ % columns), tray.y + step * times(row), step,
                    step};
    draw_figure(frame, cell.inset(step * 0.09F), id);
  }
}

}  // namespace

std::string score_text(const Position& position, Side side) {
  const auto [got, needed] = progress_of(position, side);
  const bool has_points = !position.scenario.conquest && !position.scenario.is_chaos;
  return has_points ? tr("{} / {} VP", got, needed) : fmt::format("{} / {}", got, needed);
}

void draw_heading(Frame& frame) {
  Canvas& canvas = frame.canvas;
  panel(canvas, place::kHeading);
  Rect area = place::kHeading.inset(12, 8);
  const std::string title = scenario_title(frame.content, frame.field.setup.scenario);
  canvas.landmark(area, "scenario", title);
  canvas.text(area.cut_top(26), title, {.font = Font::Name, .author = Author::Anyone});
  const std::string round =
      frame.field.round == 0 ? tr("Set-up") : tr("Round {}", frame.field.round);
  canvas.text(area, round, {Font::Label, colour::kSoft});
  canvas.text(area, fmt::format("{} {}", tr("Deck"), deck_size(frame.content, frame.field)),
              {Font::Tiny, colour::kMuted, Align::Right});
}

void draw_side(Frame& frame, Rect rect, Side side) {
  Canvas& canvas = frame.canvas;
  panel(canvas, rect);
  if (frame.field.turn == side && !frame.table.outcome)
    canvas.outline(rect, colour_of(side), 12, 2);
  Rect area = rect.inset(12, 10);
  draw_score(frame, area, side);
  draw_player(frame, area.cut_top(26, 2), {side, Partner::First});
  if (frame.field.setup.teams[side])
    draw_player(frame, area.cut_top(26, 2), {side, Partner::Second});
  draw_holdings(frame, area.cut_top(22, 8), side);
  draw_waiting(frame, area, side);
  draw_rows(frame, area, side);

  const std::string goals = fmt::format(
      "• {}", fmt::join(goals_of(frame.content, frame.position.scenario, side), "\n• "));
  const Rect said = area.cut_top(
      canvas.paragraph(area, goals, {Font::Small, colour::kSoft, Align::Left, Author::Anyone}), 6);
  frame.chrome.explain(said, {tr("How this side wins"), goals, colour_of(side)});
  canvas.landmark(said, fmt::format("goals:{}", kSideCodes[side]), goals);
  draw_roster(frame, area, side);
}

}  // namespace ui::mars_table
