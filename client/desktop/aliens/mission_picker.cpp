#include "client/desktop/aliens/mission_picker.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/desktop/aliens/look.hpp"
#include "client/desktop/widgets/controls.hpp"
#include "common/aliens/content/load.hpp"
#include "common/aliens/text/mission_text.hpp"

namespace desktop::squad {

using namespace aliens;

void pick_mission(Canvas& canvas, Rect box, Setup& setup) {
  const SharedContent content = bundled_content();
  panel(canvas, box);
  Rect area = box.inset(28, 18);
  Rect head = area.cut_top(38, 10);
  if (button(canvas, head.cut_right(170, 8), "mission:campaign", tr("Campaign"),
             setup.is_campaign() ? Look::Selected : Look::Plain)) {
    setup.mission.reset();
  }
  canvas.text(head, setup_title(*content, setup), {Font::Heading});
  std::vector<Choice<std::optional<MissionId>>> choices;
  for (const MissionId id : content->mission_ids()) {
    const std::string number = std::to_string(std::to_underlying(id));
    choices.push_back({id, "mission:" + number, number});
  }
  pick_one(canvas, area.cut_top(44), setup.mission, choices);
}

void pick_players(Canvas& canvas, Rect row, Setup& setup) {
  std::vector<Choice<std::uint8_t>> choices;
  for (std::uint8_t players = 1; players <= kMaxPlayers; ++players) {
    choices.push_back({players, fmt::format("players:{}", players), std::to_string(players)});
  }
  pick_one(canvas, row, setup.players, choices);
}

void describe_mission(Canvas& canvas, Rect box, const Setup& setup) {
  const SharedContent content = bundled_content();
  const Font font = box.w < 400 ? Font::Tiny : Font::Small;
  std::vector<Passage> passages;
  if (setup.mission) {
    const Mission& mission = (*content)[*setup.mission];
    passages = {
        {role_text(mission.role), {Font::Name, colour::kMarine}},
        {mission.story, {font, colour::kSoft}, 12},
        {fmt::format("• {}", fmt::join(goal_lines(*content, mission), "\n• ")), {font}, 12}};
    add_lines(passages, special_rules(*content, mission), {font, colour::kMuted});
  } else {
    passages = {{tr("Three missions in a row, with losses that last. Between them you may rescue "
                    "captives, and resupply once. It is saved as you go, so you can leave and "
                    "continue another day."),
                 {font},
                 12}};
    for (const MissionId id : content->missions_of(Role::Campaign)) {
      passages.push_back({mission_title(*content, id), {Font::Name, colour::kMarine}, 2});
      passages.push_back({(*content)[id].story, {font, colour::kSoft}, 10});
    }
  }
  const Rect area = box.inset(20, 16);
  panel(canvas, box.cut_top(std::min(box.h, 28 + height_of(canvas, passages, area.w))));
  draw_passages(canvas, area, passages);
}

}  // namespace desktop::squad
