#include "client/games/aliens/ui/menu.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/games/aliens/ui/frame.hpp"
#include "client/games/aliens/ui/look.hpp"
#include "client/ui/widgets/controls.hpp"
#include "common/games/aliens/content/load.hpp"
#include "common/games/aliens/text/mission_text.hpp"
#include "common/games/aliens/wire/codec.hpp"

namespace ui::aliens_table {

namespace {

using namespace aliens;

void pick_players(Canvas& canvas, Rect row, Setup& setup) {
  std::vector<Choice<std::uint8_t>> choices;
  for (std::uint8_t players = 1; players <= kMaxPlayers; ++players) {
    choices.push_back({players, fmt::format("players:{}", players), std::to_string(players)});
  }
  pick_one(canvas, row, setup.players, choices);
}

}  // namespace

void pick_mission(Canvas& canvas, Rect& area, const Content& content, Setup& setup) {
  Rect head = area.cut_top(canvas.by_stage(38, 44), 10);
  if (button(canvas, head.cut_right(170, 8), "mission:campaign", tr("Campaign"),
             setup.is_campaign() ? Look::Selected : Look::Plain)) {
    setup.mission.reset();
  }
  canvas.text(head, setup_title(content, setup), {.font = Font::Heading, .author = Author::Anyone});
  std::vector<Choice<std::optional<MissionId>>> choices;
  for (const MissionId id : content.mission_ids()) {
    const std::string number = std::to_string(std::to_underlying(id));
    choices.push_back({id, "mission:" + number, number});
  }
  pick_one(canvas, area.cut_top(44, 12), setup.mission, choices);
}

void describe_mission(Canvas& canvas, Rect& box, const Content& content, const Setup& setup) {
  std::vector<Passage> passages;
  if (setup.mission) {
    const Mission& mission = content[*setup.mission];
    passages = {
        {role_text(mission.role), {Font::Name, colour::kMarine}},
        {mission.story, {Font::Small, colour::kSoft}, 12},
        {fmt::format("• {}", fmt::join(goal_lines(content, mission), "\n• ")), {Font::Small}, 12}};
    add_lines(passages, special_rules(content, mission), {Font::Small, colour::kMuted});
  } else {
    passages = {{tr("Three missions in a row, with losses that last. Between them you may rescue "
                    "captives, and resupply once. It is saved as you go, so you can leave and "
                    "continue another day."),
                 {Font::Small},
                 12}};
    for (const MissionId id : content.missions_of(Role::Campaign)) {
      passages.push_back({mission_title(content, id), {Font::Name, colour::kMarine}, 2});
      passages.push_back({content[id].story, {Font::Small, colour::kSoft}, 10});
    }
  }
  draw_passages_in_panel(canvas, box, passages);
}

void AliensMenu::pick_seat(Canvas& canvas, Rect& area, Page page) {
  const std::string label =
      page == Page::Solo ? tr("Players, you included") : tr("Seats, for people or bots");
  pick_players(canvas, labelled(canvas, area, label), setup_);
}

void AliensMenu::solo_fields(Canvas& canvas, Rect& area, game::Level& level) {
  if (setup_.players > 1) {
    pick_level(canvas, area, tr("How well your teammates play"), level);
    return;
  }
  draw_note(canvas, area,
            tr("You command the whole squad, and the game plays the aliens. With more players, "
               "the computer takes the other seats."));
}

std::optional<Intent> AliensMenu::pick_contents(Canvas& canvas, Rect& area) {
  const Content& content = rules().content();
  // Other content may have fewer missions.
  if (setup_.mission && !content.mission_ids().contains(*setup_.mission))
    setup_.mission = content.mission_ids().front();
  pick_mission(canvas, area, content, setup_);
  return content_row(canvas, area);
}

void AliensMenu::describe_contents(Canvas& canvas, Rect& room) const {
  describe_mission(canvas, room, rules().content(), setup_);
}

void AliensMenu::set_up(client::HostRequest& request, Page /*page*/) const {
  request.settings.setup = wire::AliensCodec::encode(setup_);
}

std::unique_ptr<MenuPage> AliensMenu::open(GamePage /*page*/,
                                           const MenuPage::Context& /*context*/) {
  return scrolling_page(draw_rules);
}

}  // namespace ui::aliens_table
