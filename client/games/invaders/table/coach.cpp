#include "client/games/invaders/table/parts.hpp"

namespace ui {
namespace {

using Spot = client::LessonPlan::Spot;

std::optional<Rect> place_of(const Places& places, Spot spot) {
  switch (spot) {
    case Spot::None:
    case Spot::Opening: return std::nullopt;
    case Spot::Zones: return places.zones;
    case Spot::Fronts: return places.front(invaders::Zone::PacificRim);
    case Spot::Plot: return places.orbit;
    case Spot::Ways: return places.ways;
    case Spot::Forecast: return places.forecast;
    case Spot::Strategies: return places.near_bar.strategies;
  }
  std::unreachable();
}

struct Guidance {
  struct Button {
    std::string name;
    std::string label;
    Look look{};
    std::function<void()> press;
  };

  std::string name;  // for scripts
  std::string heading;
  std::string text;
  std::optional<float> progress;
  std::vector<Button> buttons;
};

void draw_opening(TableFrame& frame, std::string_view text) {
  Canvas& canvas = frame.canvas;
  const Rect box = frame.places.zones;
  canvas.picture(box, "title", 12);
  canvas.outline(box, colour::kLine, 12);
  Rect area = Rect::around(box.centre(), box.w - 80, canvas.by_stage(300, 140)).cut_left(620);
  canvas.fill(area.inset(canvas.by_stage(-20, -12)), colour::kInk.faded(0.6F), 12);
  canvas.landmark(area, "coach", text);
  const std::size_t end = text.find('\n');
  area.cut_top(
      canvas.paragraph(area, text.substr(0, end), {canvas.by_stage(Font::Number, Font::Heading)}),
      canvas.by_stage(20, 6));
  text.remove_prefix(std::min(text.find_first_not_of('\n', end), text.size()));
  canvas.paragraph(area, text, {Font::Body});
}

// They are in a sheet that is closed, so the guide brings them out.
void draw_ways_over_zones(TableFrame& frame) {
  sheet(frame.canvas, frame.places.zones);
  Rect area = frame.places.zones.inset(24, 3);
  const float width = area.column_width(2, 40);
  for (const invaders::Side side : {enemy_of(frame.near_side()), frame.near_side()}) {
    Rect column = area.cut_left(width, 40);
    draw_ways(frame, column, side);
  }
}

void point_at_the_subject(TableFrame& frame) {
  const client::LessonPlan::Step& step = frame.screen.lesson->step();
  if (frame.ui.has_sheet()) return;
  if (step.spot == Spot::Opening) {
    draw_opening(frame, step.text);
    if (frame.canvas.hovered(frame.places.zones)) frame.inspected.reset();
  } else if (frame.clip != nullptr) {
    return;
  } else if (step.spot == Spot::Ways && frame.places.is_compact) {
    draw_ways_over_zones(frame);
    frame.canvas.glow(frame.places.sidebar_button, colour::kHint, 14);
  } else if (const std::optional<Rect> spot = place_of(frame.places, step.spot)) {
    frame.canvas.glow(spot->inset(frame.canvas.by_stage(-3, 0)), colour::kHint, 14);
  }
}

Guidance lesson_step(TableFrame& frame) {
  const client::Lesson& lesson = *frame.screen.lesson;
  const client::LessonPlan::Step& step = lesson.step();
  Guidance guidance{
      .name = "coach",
      .heading = fmt::format("{} {}", icon::kLearn,
                             tr("Step {} of {}", lesson.step_number(), lesson.step_count())),
      .text = std::string(step.text),
      .progress = times(lesson.step_number()) / times(lesson.step_count())};
  if (step.spot == Spot::Opening) {
    guidance.name = "guide_note";
    guidance.text = tr("This guide leads you through the first two rounds, a click at a time.");
    if (frame.taps_enlarge)
      guidance.text += " " + tr("Where it says to click a card, tap the card and then Play.");
  } else if (frame.clip != nullptr) {
    guidance.name = "guide_note";
    guidance.text = tr("Watch the table…");
    return guidance;
  }
  if (!step.moves.empty()) return guidance;
  const auto read_on = [&frame, &lesson] {
    frame.ui.coach_dismissed = !lesson.is_guided();
    frame.set_intent(ReadOn{});
  };
  guidance.buttons = {
      {"next", lesson.is_guided() ? tr("Next") : tr("Play on"), Look::Primary, read_on}};
  return guidance;
}

std::optional<Guidance> tip_for(TableFrame& frame) {
  const std::optional<client::Tip> tip =
      frame.screen.lesson == nullptr ? std::nullopt : frame.screen.lesson->tip();
  if (!tip) return std::nullopt;
  return Guidance{.name = "tip",
                  .heading = fmt::format("{} {}", icon::kHint, tr("Good to know")),
                  .text = std::string(text_of(*tip)),
                  .buttons = {{"dismiss_tip", tr("Close"), Look::Plain,
                               [&frame] { frame.set_intent(ReadOn{}); }}}};
}

// A replay's changes with every step, and so stays in the sidebar.
std::optional<Guidance> scene_note(TableFrame& frame) {
  const std::string& note = frame.screen.note;
  if (note.empty() || note == frame.ui.compact.dismissed_guidance ||
      frame.screen.setting == Setting::Replay)
    return std::nullopt;
  Guidance guidance{.name = "scene_note", .text = note};
  for (const Choice<Intent>& action : frame.screen.actions) {
    guidance.buttons.push_back({action.name, action.label, Look::Plain,
                                [&frame, &action] { frame.set_intent(action.value); }});
  }
  guidance.buttons.push_back({"dismiss_note", tr("See the table"), Look::Primary, [&frame] {
                                frame.ui.compact.dismissed_guidance = frame.screen.note;
                              }});
  return guidance;
}

void draw_guidance(TableFrame& frame, Rect box, Guidance guidance, Font font) {
  Canvas& canvas = frame.canvas;
  canvas.fill(box, colour::kInk, 12);
  canvas.fill(box, colour::kHint.faded(0.1F), 12);
  canvas.outline(box, colour::kHint, 12, 2);
  Rect area = box.inset(12, canvas.by_stage(12, 8));
  const std::size_t count = guidance.buttons.size();
  Rect row;
  if (count == 1 && canvas.is_compact()) {
    row = area.cut_right(120, 12).cut_bottom(52);
  } else if (count > 0) {
    row = area.cut_bottom(46, 8);
  }
  if (!guidance.heading.empty())
    canvas.text(area.cut_top(24, 2), guidance.heading, {Font::Name, colour::kHint});
  if (guidance.progress)
    meter(canvas, area.cut_top(4, canvas.by_stage(10, 4)), *guidance.progress, colour::kHint);
  canvas.landmark(area, guidance.name, guidance.text);
  if (const std::size_t gap = guidance.text.find("\n\n");
      canvas.is_compact() && gap != std::string::npos)
    guidance.text.erase(gap, 1);
  canvas.paragraph(area, guidance.text, {font});

  const float width = row.column_width(std::max<std::size_t>(count, 1), 8);
  for (const auto& [name, label, look, press] : guidance.buttons) {
    if (button(canvas, row.cut_left(width, 8), name, label, look) ||
        (name == "next" && canvas.key(Key::Enter) && !frame.ui.library)) {
      press();
    }
  }
}

// A step that asks for a move is put away, since it hides the hand.
std::optional<Guidance> lesson_step_over_hand(TableFrame& frame) {
  Guidance guidance = lesson_step(frame);
  if (!guidance.buttons.empty()) return guidance;
  if (frame.clip != nullptr || frame.view.draft ||
      frame.ui.compact.dismissed_guidance == guidance.text)
    return std::nullopt;
  guidance.buttons = {{"try_it", tr("Try it"), Look::Primary, [&frame, text = guidance.text] {
                         frame.ui.compact.dismissed_guidance = text;
                       }}};
  return guidance;
}

}  // namespace

bool has_coach(const TableFrame& frame) {
  return frame.screen.lesson != nullptr && !frame.ui.coach_dismissed;
}

void draw_guidance_in_sidebar(TableFrame& frame, Rect& room) {
  if (has_coach(frame)) {
    point_at_the_subject(frame);
    draw_guidance(frame, room.cut_bottom(room.h).inset(-6, 0), lesson_step(frame), Font::Body);
  } else if (const std::optional<Guidance> tip = tip_for(frame)) {
    const float height = frame.canvas.height_of(tip->text, Font::Small, room.w - 12) + 106;
    draw_guidance(frame, room.cut_bottom(height, 8).inset(-6, 0), *tip, Font::Small);
  }
}

bool draw_guidance_over_hand(TableFrame& frame) {
  std::optional<Guidance> guidance;
  if (has_coach(frame)) {
    guidance = lesson_step_over_hand(frame);
    if (guidance) point_at_the_subject(frame);
  } else if (frame.clip == nullptr && !frame.view.draft) {
    guidance = frame.screen.lesson != nullptr ? tip_for(frame) : scene_note(frame);
  }
  if (!guidance) return false;
  const Rect prompt = frame.places.prompt;
  draw_guidance(frame, {prompt.x, prompt.y, prompt.w, frame.places.hand.bottom() - prompt.y},
                *guidance, Font::Body);
  return true;
}

}  // namespace ui
