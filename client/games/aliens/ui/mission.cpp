#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/games/aliens/ui/frame.hpp"
#include "common/games/aliens/text/card_text.hpp"
#include "common/games/aliens/text/mission_text.hpp"
#include "common/games/aliens/text/names.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;

std::string round_text(const Frame& frame) {
  const Field& field = frame.field;
  if (field.round == 0) return name_of(field.phase);
  const int last = frame.position.mission().rounds;
  return (last < kLastRound ? tr("Round {} of {}", field.round, last)
                            : tr("Round {}", field.round)) +
         " · " + name_of(field.phase);
}

// The rest can be read by pointing at the panel.
std::vector<Passage> as_many_as_fit(Canvas& canvas, Rect area, std::vector<Passage> notes) {
  float room = area.h - line_height(Font::Tiny);
  const auto first_cut = std::ranges::find_if(notes, [&](const Passage& note) {
    room -= canvas.height_of(note.text, note.style.font, area.w) + note.gap;
    return room < 0;
  });
  if (first_cut == notes.end()) return notes;
  notes.erase(first_cut, notes.end());
  notes.push_back({"…", {Font::Tiny, colour::kMuted}});
  return notes;
}

}  // namespace

void draw_mission(Frame& frame) {
  Canvas& canvas = frame.canvas;
  const Mission& mission = frame.position.mission();
  const std::string title = mission_title(frame.content, frame.field.mission);
  const std::vector<std::string> rules =
      special_rules(frame.content, mission, frame.field.setup, frame.field.round);
  Rect box = place::kMission;
  // There are no orders to tick yet, and there is more to read.
  if (frame.field.phase == Phase::SetUp) box.h = place::kOrders.bottom() - 4 - box.y;
  panel(canvas, box);
  frame.chrome.explain(box, {title, fmt::format("{}\n\n{}", mission.story, fmt::join(rules, "\n")),
                             colour::kMarine});

  Rect area = box.inset(14, 10);
  const Rect head = area.cut_top(28, 2);
  canvas.text(head, title, {Font::Heading, colour::kMarine, Align::Left, Author::Anyone});
  canvas.landmark(head, "mission", title);
  const Rect when = area.cut_top(20, 8);
  const bool is_theirs = frame.field.phase > Phase::Marines && frame.field.phase < Phase::End;
  canvas.text(when, round_text(frame), {Font::TinyBold, is_theirs ? colour::kHive : colour::kText});
  canvas.landmark(when, "round", round_text(frame));

  for (const Goal goal : goals(frame.position)) {
    const std::string text = goal_text(frame.position, goal);
    const Colour ink = goal.is_met() ? colour::kGood : colour::kText;
    Rect row = area.cut_top(canvas.height_of(text, Font::Small, area.w - 24), 4);
    canvas.landmark(row, "goal", text);
    canvas.text(row.cut_left(24).cut_top(20), goal.is_met() ? icon::kTick : icon::kToken,
                {Font::Tiny, goal.is_met() ? ink : colour::kMuted});
    canvas.paragraph(row, text, {Font::Small, ink});
  }
  area.cut_top(6);

  std::vector<Passage> notes;
  if (frame.field.haste > 0) {
    notes.push_back({effect_text({.verb = Verb::Haste, .amount = frame.field.haste}),
                     {Font::TinyBold, colour::kHarm}});
  }
  if (frame.field.frenzy > 0) {
    notes.push_back({effect_text({.verb = Verb::Frenzy, .amount = frame.field.frenzy}),
                     {Font::TinyBold, colour::kHarm}});
  }
  const Style aside{Font::Tiny, colour::kSoft, Align::Left, Author::Anyone};
  if (frame.field.phase == Phase::SetUp) notes.push_back({mission.story, aside, 8});
  add_lines(notes, rules, {Font::Tiny, colour::kMuted, Align::Left, Author::Anyone});
  draw_passages(canvas, area, as_many_as_fit(canvas, area, std::move(notes)));
}

}  // namespace ui::aliens_table
