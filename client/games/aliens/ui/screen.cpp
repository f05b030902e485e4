#include "client/games/aliens/ui/screen.hpp"

#include <algorithm>

#include "client/games/aliens/ui/sounds.hpp"
#include "client/ui/game/game_ui.hpp"
#include "common/games/aliens/wire/codec.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;
using client::AliensModel;

constexpr float kInspectorHeight = 330;

Colour log_colour(const LogLine& line) {
  return line.is_the_aliens ? colour::kHive : colour::kMarine;
}

Log log_of(const Frame& frame) {
  const std::vector<LogLine>& lines = frame.table.log;
  const auto entry = [&](std::size_t index) {
    return LogEntry{lines[index].text, lines[index].tone, log_colour(lines[index])};
  };
  const auto bullet = [&](std::size_t index, Rect /*line*/, Point at) {
    if (lines[index].tone != LogLine::Tone::Plain) return;
    frame.canvas.fill(Rect::around(at, 7, 7), log_colour(lines[index]),
                      lines[index].is_the_aliens ? 0 : 4);
  };
  return {.size = log_lines_shown(frame), .at = entry, .decorate = bullet};
}

std::optional<Choice<std::optional<Intent>>> next_mission(const Frame& frame) {
  Setup next = frame.field.setup;
  const SessionContext* const online = frame.chrome.context.online;
  // A guest's form would not have the host's own missions.
  const bool has_them = online != nullptr && (online->solo || !frame.table.is_custom);
  if (!next.mission || !has_them || !frame.table.seat()) return std::nullopt;
  next.mission = static_cast<MissionId>(std::to_underlying(*next.mission) + 1);
  if (!frame.content.mission_ids().contains(*next.mission)) return std::nullopt;
  return {{SetUpGame{online->solo ? Page::Solo : Page::Host, client::game_id(Aliens::kName).value(),
                     wire::AliensCodec::encode(next)},
           "next_mission", tr("Next mission")}};
}

ResultLook result_look(const Frame& frame) {
  const std::optional<Ending> ending = frame.board.flow.result;
  const bool is_won = ending == Ending::Complete;
  const auto next = is_won ? next_mission(frame) : std::nullopt;
  return {.picture = is_won ? "aliens-victory-marines" : "aliens-victory-aliens",
          .accent = is_won ? colour::kMarine : colour::kHive,
          .height = frame.field.setup.is_campaign() ? 690.0F : 560.0F,
          .draw_body = [&frame](Rect rect) { draw_tally(frame, rect); },
          .further_choice = next,
          .is_further_choice_main = next.has_value()};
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

std::optional<client::Preselection> preselection_for(const AliensModel& table) {
  if (!table.briefing || !client::asks_who_activates(table.briefing->prompt)) return std::nullopt;
  return table.advice().and_then([&](Option pick) {
    return client::preselect_first(table.content(), table.view.board, pick);
  });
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
    draw_darkness(frame);
    offer_squares(frame);
    if (has_sheet(frame)) frame.hinted_at.reset();
    draw_walls(frame);
    draw_ammunition(frame);
    draw_board_names(frame);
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
  draw_orders(frame);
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

void AliensScreen::follow(const client::MatchModel& table) {
  ScreenOf::follow(table);
  if (std::exchange(updates_, table.updates) == table.updates) return;
  ui().menu.reset();
  ui().pressed.reset();
  const bool has_new_lines = std::exchange(log_size_, table.log_size()) != table.log_size();
  if (has_new_lines && table.ends_on_a_take_back()) ui().assistant.note_take_back();
  is_fresh_ = true;
  const AliensModel& model = *table.as<AliensModel>();
  has_enemies_near_ = enemies_near(model.position()) > 0;
  ui().preselection = preselection_for(model);
}

std::optional<Sound> AliensScreen::advance(const client::MatchModel& /*table*/, base::Time now) {
  if (std::exchange(is_fresh_, false) || is_moving()) last_moved_ = now;
  std::optional<Sound> loudest;
  for (const Event& event : animation().advance(now)) loudest = std::max(loudest, sound_of(event));
  return loudest;
}

// The tracker pulses while enemies are near, but not for ever at a table that has been left.
base::Time AliensScreen::next_frame(base::Time now) const {
  constexpr std::chrono::seconds kPulsing{20};
  constexpr std::chrono::milliseconds kFrame{100};
  return has_enemies_near_ && now - last_moved_ < kPulsing ? now + kFrame : base::kNever;
}

std::optional<Intent> AliensScreen::draw(Canvas& canvas, const client::MatchModel& shown,
                                         const TableContext& context) {
  const AliensModel& table = *shown.as<AliensModel>();
  const client::AliensClip* clip = animation().clip();
  const bool asking = context.asking && table.briefing && clip == nullptr && !ui().rules;
  const std::optional<client::Preselection> preselection =
      asking ? ui().preselection : std::nullopt;
  Frame frame{.chrome = {canvas, context, table, ui(), clip != nullptr},
              .table = table,
              .ui = ui(),
              .clip = clip,
              .progress = animation().progress(),
              .board = clip == nullptr ? table.view.board : Board{.field = clip->after},
              .asking = asking,
              .hint = table.hinted(context.hint),
              .preselection = preselection};
  if (preselection) {
    frame.board = preselection->board;
    if (frame.hint == Option(Do::Pick, preselection->character)) frame.hint = preselection->advice;
  }
  if (!frame.asking) ui().menu.reset();
  const bool had_menu = ui().menu.has_value();

  canvas.gradient(canvas.window(), colour::kInk, colour::kSkyBottom);
  const bool may_answer =
      draw_board_screen(frame.chrome, ui(),
                        {.banner = place::kBanner,
                         .rules_sheet = place::kSheet,
                         .inspector_height = kInspectorHeight,
                         .draw_game = [&] { draw_the_game(frame, weighed_); },
                         .draw_inspector = [&](Rect rect) { draw_inspector(frame, rect); },
                         .draw_guide = [&](Rect& pages) { draw_coach(frame, pages); },
                         .log = log_of(frame),
                         .draw_rules = draw_rules,
                         .result = [&] { return result_look(frame); }});
  weighed_ = frame.weighed;
  if (frame.chrome.intent || canvas.input().click == Input::Click::Release) ui().pressed.reset();
  if (may_answer && frame.asking && !frame.chrome.intent) consult_assistant(frame);
  return may_answer && !frame.chrome.intent ? answer_in(frame, had_menu) : frame.chrome.intent;
}

}  // namespace ui::aliens_table
