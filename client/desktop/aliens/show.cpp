#include "client/desktop/aliens/show.hpp"

#include <algorithm>

namespace desktop::squad {
namespace {

using namespace aliens;
using client::AliensTable;

constexpr float kInspectorHeight = 330;

std::optional<Sound> sound_of(const Event& event) {
  using enum Happened;
  switch (event.kind) {
    case Drew:
    case Revealed:
    case Recycled: return Sound::Draw;
    case Exhausted: return Sound::Discard;
    case Rolled:
    case Battered:
    case BlipsRolled:
    case EnemyArrived: return Sound::Token;
    case Stepped:
    case EnemyStepped: return Sound::Place;
    case Played:
    case Equipped:
    case PropUsed: return Sound::Play;
    case DoorSealed:
    case VentSealed: return Sound::Hold;
    case Fired:
    case SentryFired: return Sound::Drain;
    case TrackerDrawn:
    case QuarryFound: return Sound::Plot;
    case DoorBroken:
    case VentBroken:
    case TunnelOpened:
    case KnockedDown: return Sound::Breach;
    case HazardFired: return Sound::Cancel;
    case Slain: return Sound::Destroy;
    case Killed:
    case Captured: return Sound::HeroFalls;
    case RoundBegan: return Sound::YourTurn;
    default: return std::nullopt;
  }
}

void draw_own_log(Frame& frame, Rect area) {
  const std::vector<LogLine>& lines = frame.table.log;
  const auto colour_at = [&](std::size_t index) {
    return lines[index].is_the_aliens ? colour::kHive : colour::kMarine;
  };
  const auto entry = [&](std::size_t index) {
    LogEntry shown{lines[index].text, LogEntry::Tone::Heading, colour_at(index)};
    if (lines[index].tone == LogLine::Tone::Plain) shown.tone = LogEntry::Tone::Plain;
    if (lines[index].tone == LogLine::Tone::Harm) shown.tone = LogEntry::Tone::Harm;
    return shown;
  };
  const auto bullet = [&](std::size_t index, Rect /*line*/, Point at) {
    if (lines[index].tone != LogLine::Tone::Plain) return;
    frame.canvas.fill(Rect::around(at, 7, 7), colour_at(index), lines[index].is_the_aliens ? 0 : 4);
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

ResultLook result_look(const Frame& frame) {
  const std::optional<Ending> ending = frame.board.flow.result;
  const bool is_won = ending == Ending::Complete;
  return {.picture = is_won ? "aliens-victory-marines" : "aliens-victory-aliens",
          .accent = is_won ? colour::kMarine : colour::kHive,
          .height = frame.field.setup.is_campaign() ? 690.0F : 560.0F,
          .draw_body = [&frame](Rect rect) { draw_tally(frame, rect); }};
}

// At set-up one character at a time is equipped and placed.
void choose_whom_to_outfit(Frame& frame) {
  if (!frame.is_asked(Prompt::Prepare)) {
    frame.ui.outfitted.reset();
    return;
  }
  const Seat seat = frame.table.seat().value_or(Seat{});
  const Characters heroes = frame.position.heroes_of(seat);
  if (!frame.ui.outfitted && !heroes.empty()) frame.ui.outfitted = heroes.front();
  if (frame.hint && (frame.hint->kind() == Do::Equip || frame.hint->kind() == Do::Place)) {
    frame.ui.outfitted = frame.hint->character();
  }
}

void mark_hint(Frame& frame) {
  if (!frame.hinted_at) return;
  frame.canvas.outline(frame.hinted_at->inset(-3), colour::kHint, 10, 4);
  frame.canvas.landmark(*frame.hinted_at, "hinted", "");
}

void draw_map(Frame& frame) {
  Canvas& canvas = frame.canvas;
  const bool has_input = canvas.has_input();
  canvas.fill(place::kMapFrame, colour::kInk, 12);
  canvas.set_input(has_input && !has_sheet(frame));
  steer(frame);
  draw_rulers(frame);
  canvas.clipped(place::kMap.inset(-3), [&] {
    draw_ground(frame);
    offer_squares(frame);
    if (has_sheet(frame)) frame.hinted_at.reset();
    draw_walls(frame);
    draw_figures(frame);
    mark_hint(frame);  // under the odds
    draw_odds(frame);
    draw_motion(frame);
    draw_dice(frame);
    draw_pointers(frame);
  });
  canvas.set_input(has_input);
}

// `earlier` is what was weighed in the last frame, for the parts that are drawn before its home.
void draw_the_game(Frame& frame, std::optional<Option> earlier) {
  Canvas& canvas = frame.canvas;
  const bool has_input = canvas.has_input();
  const bool has_menu = frame.ui.menu.has_value();
  canvas.set_input(has_input && !has_menu);
  choose_whom_to_outfit(frame);
  if (earlier && frame.is_lit(*earlier) && !canvas.hovered(place::kMap)) frame.weighed = earlier;
  draw_map(frame);
  const std::optional<Rect> on_the_map = frame.hinted_at;
  if (!canvas.hovered(place::kMapFrame)) frame.weighed.reset();
  if (has_sheet(frame)) draw_sheet(frame);
  draw_mission(frame);
  draw_roster(frame);
  draw_hand(frame);
  draw_prompt(frame);
  canvas.set_input(has_input);
  if (has_menu) draw_menu(frame);
  draw_endurance(frame);
  draw_tracker(frame);
  if (has_menu || frame.hinted_at != on_the_map) mark_hint(frame);
}

}  // namespace

void AliensShow::follow(const client::Table& table) {
  animation_.follow(*table.as<AliensTable>());
  if (std::exchange(updates_, table.updates) == table.updates) return;
  ui_.menu.reset();
  ui_.pressed.reset();
}

std::optional<Sound> AliensShow::advance(const client::Table& /*table*/, base::Time now) {
  std::optional<Sound> loudest;
  for (const Event& event : animation_.advance(now)) loudest = std::max(loudest, sound_of(event));
  return loudest;
}

std::optional<Option> AliensShow::hint_for(const AliensTable& table) const {
  return hint_ && hint_->view == table.view ? hint_->option : std::nullopt;
}

std::optional<Intent> AliensShow::draw(Canvas& canvas, const client::Table& shown,
                                       const Occasion& occasion) {
  const AliensTable& table = *shown.as<AliensTable>();
  const client::AliensBeat* beat = animation_.beat();
  Frame frame{.chrome = {canvas, occasion, table, ui_, beat != nullptr},
              .table = table,
              .ui = ui_,
              .beat = beat,
              .progress = animation_.progress(),
              .board = beat == nullptr ? table.view.board : Board{.field = beat->after},
              .asking = occasion.asking && table.briefing && beat == nullptr && !ui_.rules,
              .hint = hint_for(table)};
  if (!frame.asking) ui_.menu.reset();
  const bool had_menu = ui_.menu.has_value();

  const bool dialog_open = has_dialog(frame.chrome);
  if (!dialog_open) ui_.dialog_shown.reset();
  const bool uncovered = canvas.has_input();
  canvas.gradient(canvas.window(), colour::kInk, colour::kSkyBottom);
  canvas.set_input(uncovered && !dialog_open && !ui_.rules);
  draw_the_game(frame, weighed_);
  weighed_ = frame.weighed;

  canvas.set_input(uncovered && !dialog_open);
  draw_banner(frame.chrome, place::kBanner);
  if (ui_.rules && draw_rules(canvas, place::kSheet, *ui_.rules)) ui_.rules.reset();
  draw_sidebar(frame);
  if (frame.chrome.intent || canvas.input().click == Input::Click::Release) ui_.pressed.reset();

  if (frame.chrome.intent) return frame.chrome.intent;
  if (dialog_open) return uncovered ? draw_dialog(frame.chrome, result_look(frame)) : std::nullopt;
  const auto answer = frame.chosen ? client::index_in(table.briefing, *frame.chosen) : std::nullopt;
  if (answer) return Answer{*answer};
  // A menu that has just opened or closed needs another frame.
  return had_menu == ui_.menu.has_value() ? std::nullopt : std::optional<Intent>(Skip{});
}

void AliensShow::catch_up(const client::Visit& visit) {
  const AliensTable& table = *visit.table_as<AliensTable>();
  if (!visit.may_ask_for_a_hint() || (hint_ && hint_->view == table.view)) return;
  follows_hints_ = follows_hints_ && table.view.board.flow.activation;
  if (follows_hints_ || ui_.has_coach) hint_ = {table.view, table.advice()};
}

void AliensShow::answer(const Intent& intent, client::Visit& visit) {
  const auto* given = std::get_if<Answer>(&intent);
  if (given == nullptr) return;
  const AliensTable& table = *visit.table_as<AliensTable>();
  const std::optional<Option> hint = hint_for(table);
  follows_hints_ = hint && client::index_in(table.briefing, *hint) == given->option;
  visit.answer(given->option);
  ui_.log_end.reset();
}

base::Result<void> AliensShow::ask_for_a_hint(const client::Visit& visit) {
  if (const auto may = visit.may_ask_for_a_hint(); !may) return may;
  const AliensTable& table = *visit.table_as<AliensTable>();
  hint_ = {table.view, table.advice()};
  if (!hint_->option) return base::failure("the server plays by other rules than this bot");
  return {};
}

}  // namespace desktop::squad
