#include "client/desktop/mars/show.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/mars/text/names.hpp"

namespace desktop::skirmish {
namespace {

using namespace mars;
using client::MarsTable;

constexpr float kInspectorHeight = 350;

std::optional<Sound> sound_of(const SeenEvent& event, std::optional<Side> viewer) {
  using enum SeenEvent::Kind;
  switch (event.kind) {
    case Drew: return Sound::Draw;
    case Discarded: return Sound::Discard;
    case Rolled:
    case NerveRolled: return Sound::Token;
    case Moved:
    case Deployed:
    case PieceMoved: return Sound::Place;
    case Played:
    case Laid: return Sound::Play;
    case Unharmed:
    case Saved: return Sound::Hold;
    case Shot:
    case Attacked:
    case Covered: return Sound::Drain;
    case Scored:
    case ZoneTaken:
    case EventDrawn: return Sound::Plot;
    case Struck:
    case Collapsed: return Sound::Breach;
    case Killed: return Sound::Destroy;
    case TurnBegan: return event.side == viewer ? std::optional(Sound::YourTurn) : std::nullopt;
    default: return std::nullopt;
  }
}

void draw_own_log(Frame& frame, Rect area) {
  const std::vector<LogLine>& lines = frame.table.log;
  const auto entry = [&](std::size_t index) {
    const LogLine& line = lines[index];
    LogEntry shown{line.text, LogEntry::Tone::Heading,
                   line.side ? colour_of(*line.side) : colour::kText};
    if (line.tone == LogLine::Tone::Plain) shown.tone = LogEntry::Tone::Plain;
    if (line.tone == LogLine::Tone::Harm) shown.tone = LogEntry::Tone::Harm;
    return shown;
  };
  const auto bullet = [&](std::size_t index, Rect /*line*/, Point at) {
    const LogLine& line = lines[index];
    if (!line.side || line.tone != LogLine::Tone::Plain) return;
    stand(frame.canvas, Rect::around(at, 7, 7), *line.side, colour_of(*line.side));
  };
  std::size_t told =
      std::min(lines.size(), frame.beat == nullptr ? SIZE_MAX : frame.beat->log_lines);
  if (frame.is_tumbling() && told > 0) --told;
  draw_log(frame.chrome, area,
           {.size = told,
            .at = entry,
            .decorate = bullet,
            .takes_the_wheel = !frame.ui.rules || frame.canvas.hovered(area)});
}

void draw_sidebar(Frame& frame) {
  panel(frame.canvas, layout::kSidebar);
  Rect area = layout::kSidebar.inset(14);
  const Rect inspector = area.cut_top(kInspectorHeight, 10);
  if (draw_table_buttons(frame.chrome, area)) {
    frame.ui.rules = frame.ui.rules ? std::nullopt : std::optional<std::size_t>(0);
  }
  draw_inspector(frame, inspector);
  if (frame.ui.has_coach) draw_coach(frame, area);
  if (area.h <= 0) return;
  if (const std::optional<Rect> log = draw_pages(frame.chrome, area)) draw_own_log(frame, *log);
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

void MarsShow::follow(const client::Table& table) { animation_.follow(*table.as<MarsTable>()); }

std::optional<Sound> MarsShow::advance(const client::Table& table, base::Time now) {
  std::optional<Sound> loudest;
  for (const SeenEvent& event : animation_.advance(now)) {
    loudest = std::max(loudest, sound_of(event, table.as<MarsTable>()->view.side()));
  }
  return loudest;
}

std::optional<Intent> MarsShow::draw(Canvas& canvas, const client::Table& shown,
                                     const Occasion& occasion) {
  const MarsTable& table = *shown.as<MarsTable>();
  const client::MarsBeat* beat = animation_.beat();
  Frame frame{.chrome = {canvas, occasion, table, ui_, beat != nullptr},
              .table = table,
              .ui = ui_,
              .beat = beat,
              .progress = animation_.progress(),
              .board = {beat == nullptr ? table.field() : beat->after, table.view.board.flow},
              .asking = occasion.asking && beat == nullptr && !ui_.rules};
  if (hint_ && hint_->view == table.view) frame.hint = hint_->option;
  if (frame.is_lit({Option::Kind::Orient, turning_})) {
    frame.board.field.terrain = table.scenario().oriented(table.field().terrain, turning_);
  }
  if (!frame.asking) ui_.menu.reset();
  const bool had_menu = ui_.menu.has_value();

  const bool dialog_open = has_dialog(frame.chrome);
  if (!dialog_open) ui_.dialog_shown.reset();
  const bool uncovered = canvas.has_input();
  canvas.gradient(canvas.window(), colour::kSkyTop, colour::kSkyBottom);
  canvas.set_input(uncovered && !dialog_open && !ui_.rules);
  draw_the_game(frame);
  if (had_menu) draw_square_menu(frame);
  if (frame.hinted_at) {
    canvas.outline(frame.hinted_at->inset(-5), colour::kHint, 12, 4);
    canvas.landmark(*frame.hinted_at, "hinted", "");
  }
  draw_aim(frame);
  turning_ = frame.weighed && frame.weighed->kind() == Option::Kind::Orient
                 ? frame.weighed->quarters()
                 : 0;

  canvas.set_input(uncovered && !dialog_open);
  draw_banner(frame.chrome, place::kBanner);
  if (ui_.rules && draw_rules(canvas, place::kSheet, *ui_.rules)) ui_.rules.reset();
  draw_sidebar(frame);

  if (frame.chrome.intent) return frame.chrome.intent;
  if (dialog_open) return uncovered ? draw_dialog(frame.chrome, result_look(frame)) : std::nullopt;
  if (frame.asking && table.view.draft.empty() && ui_.instead) {
    frame.chosen = std::exchange(ui_.instead, std::nullopt);
  }
  const auto answer = frame.chosen ? client::index_in(table.briefing, *frame.chosen) : std::nullopt;
  if (answer) return Answer{*answer};
  // A menu that has just opened or closed needs another frame.
  return had_menu == ui_.menu.has_value() ? std::nullopt : std::optional<Intent>(Skip{});
}

void MarsShow::catch_up(const client::Visit& visit) {
  const MarsTable& table = *visit.table_as<MarsTable>();
  if (!visit.may_ask_for_a_hint() || (hint_ && hint_->view == table.view)) return;
  follows_hints_ =
      follows_hints_ && (!table.view.draft.empty() || table.view.board.flow.activation);
  if (follows_hints_ || ui_.has_coach) hint_ = {table.view, table.advice()};
}

void MarsShow::answer(const Intent& intent, client::Visit& visit) {
  const auto* given = std::get_if<Answer>(&intent);
  if (given == nullptr) return;
  const MarsTable& table = *visit.table_as<MarsTable>();
  follows_hints_ = hint_ && hint_->view == table.view && hint_->option &&
                   client::index_in(table.briefing, *hint_->option) == given->option;
  visit.answer(given->option);
  ui_.log_end.reset();
}

base::Result<void> MarsShow::ask_for_a_hint(const client::Visit& visit) {
  if (const auto may = visit.may_ask_for_a_hint(); !may) return may;
  const MarsTable& table = *visit.table_as<MarsTable>();
  hint_ = {table.view, table.advice()};
  if (!hint_->option) return base::failure("the server plays by other rules than this bot");
  return {};
}

}  // namespace desktop::skirmish
