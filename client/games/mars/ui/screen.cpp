#include "client/games/mars/ui/screen.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/games/mars/ui/sounds.hpp"
#include "client/ui/game/game_ui.hpp"
#include "common/games/mars/text/names.hpp"

namespace ui::mars_table {
namespace {

using namespace mars;
using client::MarsModel;

constexpr float kInspectorHeight = 350;

Log log_of(const Frame& frame) {
  const std::vector<LogLine>& lines = frame.table.log;
  const auto entry = [&](std::size_t index) {
    const LogLine& line = lines[index];
    return LogEntry{line.text, line.tone, line.side ? colour_of(*line.side) : colour::kText};
  };
  const auto bullet = [&](std::size_t index, Rect /*line*/, Point at) {
    const LogLine& line = lines[index];
    if (!line.side || line.tone != LogLine::Tone::Plain) return;
    stand(frame.canvas, Rect::around(at, 7, 7), *line.side, colour_of(*line.side));
  };
  return {.size = log_lines_shown(frame), .at = entry, .decorate = bullet};
}

void draw_tally(const Frame& frame, Rect rect) {
  const Field& field = frame.field;
  const float width = rect.w / 2 - 8;
  for (const Side side : kSides) {
    const Rect box = rect.cut_left(width, 16);
    side_plate(frame.canvas, box, kSideCodes[side], 0.8F);
    Rect area = box.inset(16, 12);
    Rect head = area.cut_top(32, 10);
    frame.canvas.text(head.cut_right(120), score_text(frame.position, side),
                      {Font::Heading, colour::kText, Align::Right});
    frame.canvas.text(head, kSideLabels[side], {Font::Heading, colour_of(side)});
    constexpr int kPerRow = 9;
    const float step = area.w / kPerRow;
    for (int index = 0; const FigureId id : field.forces[side] - field.unchosen) {
      const int row = index / kPerRow;
      const Rect token{area.x + step * times(index++ % kPerRow), area.y + step * times(row),
                       step - 6, step - 6};
      const bool has_fallen = field.those[Whereabouts::Dead].contains(id);
      frame.canvas.picture(token, picture_of("figure", frame.position.profile(id).name),
                           token.w / 2, colour::kWhite.faded(has_fallen ? 0.25F : 1));
      if (has_fallen)
        frame.canvas.text(token, icon::kCross, {Font::Label, colour::kHarm, Align::Centre});
    }
  }
}

ResultLook result_look(const Frame& frame) {
  ResultLook look{.height = 660, .draw_body = [&frame](Rect rect) { draw_tally(frame, rect); }};
  if (const std::optional<Side> winner = frame.table.winner()) {
    look.picture = fmt::format("mars-victory-{}", kSideCodes[*winner]);
    look.accent = colour_of(*winner);
  }
  return look;
}

void draw_the_game(Frame& frame) {
  Canvas& canvas = frame.canvas;
  const bool has_input = canvas.has_input();
  canvas.set_input(has_input && !frame.ui.menu);
  draw_town(frame);
  draw_choices(frame);
  draw_figures(frame);
  draw_sight_marks(frame);
  draw_division(frame);
  draw_heading(frame);
  draw_side(frame, place::kFarSide, enemy_of(frame.near_side()));
  draw_side(frame, place::kNearSide, frame.near_side());
  draw_hand(frame);
  draw_prompt(frame);
  draw_motion(frame);
  draw_dice(frame);
  canvas.set_input(has_input);
}

}  // namespace

std::optional<Sound> MarsScreen::advance(const client::MatchModel& table, base::Time now) {
  std::optional<Sound> loudest;
  for (const SeenEvent& event : animation().advance(now)) {
    if (event.kind == SeenEvent::Kind::Oriented) ui().saw_the_town_turn = event.amount > 0;
    loudest = std::max(loudest, sound_of(event, table.as<MarsModel>()->view.side()));
  }
  return loudest;
}

std::optional<Intent> MarsScreen::draw(Canvas& canvas, const client::MatchModel& shown,
                                       const TableContext& context) {
  const MarsModel& table = *shown.as<MarsModel>();
  const client::MarsClip* clip = animation().clip();
  Frame frame{.chrome = {canvas, context, table, ui(), clip != nullptr},
              .table = table,
              .ui = ui(),
              .clip = clip,
              .progress = animation().progress(),
              .board = {clip == nullptr ? table.field() : clip->after, table.view.board.flow},
              .asking = context.asking && clip == nullptr && !ui().rules,
              .hint = table.hinted(context.hint)};
  if (frame.is_lit({Option::Kind::Orient, turning_})) {
    frame.board.field.terrain = table.scenario().oriented(table.field().terrain, turning_);
  }
  if (!frame.asking) ui().menu.reset();
  const bool had_menu = ui().menu.has_value();

  const auto draw_game = [&] {
    canvas.gradient(canvas.window(), colour::kSkyTop, colour::kSkyBottom);
    draw_the_game(frame);
    if (had_menu) draw_square_menu(frame);
    if (frame.hinted_at) {
      canvas.outline(frame.hinted_at->inset(-5), colour::kInk, 12, 7);
      canvas.outline(frame.hinted_at->inset(-5), colour::kHint, 12, 4);
      canvas.landmark(*frame.hinted_at, "hinted", "");
    }
    draw_aim(frame);
    turning_ = frame.weighed && frame.weighed->kind() == Option::Kind::Orient
                   ? frame.weighed->quarters()
                   : 0;
  };
  const bool may_answer =
      draw_board_screen(frame.chrome, ui(),
                        {.banner = place::kBanner,
                         .rules_sheet = place::kSheet,
                         .inspector_height = kInspectorHeight,
                         .draw_game = draw_game,
                         .draw_inspector = [&](Rect rect) { draw_inspector(frame, rect); },
                         .draw_guide = [&](Rect& pages) { draw_coach(frame, pages); },
                         .log = log_of(frame),
                         .draw_rules = draw_rules,
                         .result = [&] { return result_look(frame); }});
  if (!may_answer) return frame.chrome.intent;

  if (frame.asking && table.view.draft.empty() && ui().instead) {
    frame.chosen = std::exchange(ui().instead, std::nullopt);
  }
  return answer_in(frame, had_menu);
}

}  // namespace ui::mars_table
