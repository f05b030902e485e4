// What is laid over the map between missions: the heroes to choose from, and the debriefing.

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/games/aliens/ui/frame.hpp"
#include "common/games/aliens/text/card_text.hpp"
#include "common/games/aliens/text/mission_text.hpp"
#include "common/games/aliens/text/names.hpp"
#include "common/games/aliens/text/prompt_text.hpp"
#include "common/games/aliens/text/state_text.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;

constexpr int kHeroesInARow = 3;

// Where it stood and its dial no longer matter.
std::string fate_text(const Position& position, CharacterId id) {
  const Member& member = position.field[id];
  if (!member.is_on_board()) return standing_text(position, id);
  if (member.is_facehugged) return tr("Facehugged");
  return member.is_down ? tr("Knocked down") : "";
}

void draw_stats(Canvas& canvas, Rect row, const Stats& stats) {
  const float width = row.w / times(stats.values.size());
  for (const Stat stat : base::IdSet<Stat>::first(stats.values.size())) {
    Rect cell = row.cut_left(width);
    canvas.text(cell.cut_top(26), std::to_string(stats[stat]),
                {Font::Heading, colour::kText, Align::Centre});
    canvas.text(cell, name_of(stat), {Font::Tiny, colour::kMuted, Align::Centre});
  }
}

void draw_hero(Frame& frame, Rect rect, Option option) {
  Canvas& canvas = frame.canvas;
  const Character& character = frame.content[option.character()];
  frame.offer(rect, option);
  canvas.fill(rect, canvas.hovered(rect) ? colour::kHover : colour::kRaised, 12);
  canvas.outline(rect, colour::kLit.faded(canvas.hovered(rect) ? 1 : 0.5F), 12, 1.6F);
  Rect area = rect.inset(12);
  Rect head = area.cut_top(64, 8);
  draw_portrait(canvas, head.cut_left(64, 12), character, colour_of(frame.table.seat()));
  canvas.text(head.cut_top(36), character.name, {.font = Font::Heading, .author = Author::Anyone});
  canvas.text(head.cut_top(20),
              character.is_marine ? tr("Marine, rank {}", character.hero.rank) : tr("Civilian"),
              {Font::Small, colour::kSoft});
  draw_stats(canvas, area.cut_top(44, 10), character.hero.stats);
  std::vector<std::string> text = side_lines(frame.content, character.hero);
  if (character.hero.rank > 0 && frame.field.setup.players > 1) {
    text.push_back(tr_n("Commands {} grunt. The highest rank leads.",
                        "Commands {} grunts. The highest rank leads.", character.hero.rank));
  }
  std::vector<Passage> lines;
  add_lines(lines, text, {Font::Small, colour::kSoft, Align::Left, frame.author()});
  draw_passages(canvas, area, lines);
}

void draw_heroes(Frame& frame, Rect area) {
  const Options options = frame.lit([](Option it) { return it.kind() == Do::Pick; });
  const int count = static_cast<int>(options.size());
  const int across = std::max(kHeroesInARow, (count + 1) / 2);
  const float width = (area.w + 12) / times(across);
  const float height = (area.h + 12) / 2;
  for (int index = 0; const Option option : options) {
    const int row = index / across;
    draw_hero(frame,
              {area.x + width * times(index++ % across), area.y + height * times(row), width - 12,
               height - 12},
              option);
  }
}

void draw_ways_on(Frame& frame, Rect area) {
  const Options options = frame.lit([](Option it) { return it.kind() == Do::Embark; });
  if (options.empty()) return;
  Rect list = area.cut_left(380, 24);
  const float height = std::min(54.0F, list.h / times(options.size()));
  for (const Option option : options) {
    const Rect rect = list.cut_top(height - 6, 6);
    frame.offer(rect, option);
    if (draw_answer(frame.canvas, rect, option_text(frame.position, option),
                    option == options.front(), frame.author())) {
      frame.chosen = option;
    }
  }
  const bool is_weighed = frame.weighed && frame.weighed->kind() == Do::Embark;
  const Mission& mission = frame.content[(is_weighed ? *frame.weighed : options.front()).mission()];
  std::vector<Passage> about{
      {mission.name, {Font::Name, colour::kMarine, Align::Left, Author::Anyone}},
      {mission.story, {Font::Small, colour::kSoft, Align::Left, Author::Anyone}, 8}};
  add_lines(about, goal_lines(frame.content, mission),
            {.font = Font::Small, .author = Author::Anyone});
  add_lines(about, stakes_lines(frame.position, mission), {Font::Small, colour::kSoft});
  draw_passages(frame.canvas, area, about);
}

void draw_debriefing(Frame& frame, Rect area) {
  const std::string title = ending_text(frame.field.ending.value_or(Ending::Complete));
  const Rect head = area.cut_top(44, 10);
  frame.canvas.text(head, title, {Font::Number, colour::kText, Align::Centre});
  frame.canvas.landmark(head, "debriefing", title);
  draw_tally(frame, area.cut_top(240, 10));
  draw_ways_on(frame, area);
}

}  // namespace

bool has_sheet(const Frame& frame) {
  if (frame.is_asked(Prompt::ChooseHero) || frame.is_showing(Happened::MissionBegan)) return true;
  return frame.field.phase == Phase::Debrief && frame.clip == nullptr && !frame.table.outcome &&
         !frame.board.flow.result;
}

void draw_sheet(Frame& frame) {
  frame.canvas.fill(place::kMapFrame, colour::kInk.faded(0.88F), 12);
  const Rect area = place::kMapFrame.inset(20);
  if (frame.field.phase == Phase::Debrief) {
    draw_debriefing(frame, area);
    return;
  }
  draw_heroes(frame, area);
}

void draw_tally(const Frame& frame, Rect rect) {
  Canvas& canvas = frame.canvas;
  const Characters shown =
      frame.position.members_where([](const Member& it) { return it.status != Status::Absent; });
  const float width = std::min(130.0F, rect.w / times(std::max(shown.count(), 1)));
  Rect row = rect.cut_top(130, 6);
  row = Rect::around(row.centre(), width * times(shown.count()), row.h);
  for (const CharacterId id : shown) {
    const Member& member = frame.field[id];
    const bool is_lost = !member.is_in_squad() || member.is_facehugged || member.is_down;
    Rect cell = row.cut_left(width);
    draw_portrait(canvas, Rect::around(cell.cut_top(72, 2).centre(), 68, 68), frame.content[id],
                  is_lost ? colour::kHarm : colour::kGood, is_lost ? 0.45F : 1);
    canvas.text(cell.cut_top(22), frame.content[id].name,
                {Font::Name, colour::kText, Align::Centre, Author::Anyone});
    canvas.paragraph(cell, fate_text(frame.position, id),
                     {Font::Tiny, colour::kMuted, Align::Centre, Author::Anyone});
  }
  std::vector<std::string> lines = campaign_lines(frame.position);
  if (std::string cause = setback_text(frame.position); !cause.empty()) {
    lines.insert(lines.begin(), std::move(cause));
  }
  std::vector<Passage> passages;
  passages.reserve(lines.size());
  for (const std::string& line : lines) {
    passages.push_back({line, {Font::Small, colour::kSoft, Align::Centre, Author::Anyone}, 1});
  }
  draw_passages(canvas, rect, passages);
  canvas.landmark(rect, "campaign", fmt::format("{}", fmt::join(lines, " ")));
}

}  // namespace ui::aliens_table
