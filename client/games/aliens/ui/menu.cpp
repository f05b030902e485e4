#include "client/games/aliens/ui/menu.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/games/aliens/ui/frame.hpp"
#include "client/games/aliens/ui/look.hpp"
#include "client/games/aliens/ui/miniature.hpp"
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

// Of the campaign, if no mission is given.
ScenarioSummary summary_of(const Aliens& game, std::optional<MissionId> id) {
  const Content& content = game.content();
  const MissionId shown = id.value_or(content.missions_of(Role::Campaign).front());
  return {setup_title(content, {.mission = id}),
          id ? fmt::format("{}\n• {}", role_text(content[shown].role),
                           fmt::join(goal_lines(content, content[shown]), "\n• "))
             : tr("Three missions in a row, with losses that last."),
          [game, shown](Canvas& canvas, Rect rect) {
            draw_miniature(canvas, rect, game.content()[shown]);
          }};
}

}  // namespace

std::vector<ScenarioSummary> missions_at(const client::Seating& seating,
                                         const client::Variants& variants) {
  const base::Result<Aliens> game = game::with_content<Aliens>(seating.content);
  std::vector<ScenarioSummary> all;
  if (!game) return all;
  for (const client::Variants::Variant& each : variants.all)
    all.push_back(summary_of(*game, wire::AliensCodec::decode_setup(each.setup).value().mission));
  return all;
}

void describe_mission(Canvas& canvas, Rect& box, const Content& content, const Setup& setup) {
  std::vector<Passage> passages;
  if (setup.mission) {
    const Mission& mission = content[*setup.mission];
    passages = {
        {role_text(mission.role), {Font::Name, colour::kMarine}},
        {mission.story, {Font::Small, colour::kSoft}, 12},
        {fmt::format("• {}", fmt::join(goal_lines(content, mission), "\n• ")), {Font::Small}, 12}};
    add_lines(passages, special_rules(content, mission, setup), {Font::Small, colour::kMuted});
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
  // A table is opened for company, though its host may still go down to one seat.
  if (std::exchange(page_, page) != page && page == Page::Host && setup_.players == 1)
    setup_.players = 2;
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
  const bool wants_another = scenario_button(canvas, area, summary_of(rules(), setup_.mission));
  std::optional<Intent> intent = content_row(canvas, area);
  if (wants_another)
    intent = OpenGamePage{client::game_id(Aliens::kName).value(), GamePage::Scenarios};
  return intent;
}

void AliensMenu::pick_variant(Canvas& canvas, Rect& area, Page /*page*/) {
  if (setup_.mission)
    tick_row(canvas, area, "gentle", tr("Fewer aliens, as in the campaign"), setup_.is_gentle);
  tick_row(canvas, area, "asks_ties", tr("The leader settles the aliens' ties"), setup_.asks_ties);
}

void AliensMenu::take_setup(const std::string& encoded) {
  setup_ = wire::AliensCodec::decode_setup(encoded).value_or(setup_);
}

ScenarioTile AliensMenu::tile_of(std::optional<MissionId> id) {
  const Content& content = rules().content();
  const auto was_played_in =
      [id, is_gentle = setup_.is_gentle,
       hash = client::hash_of_content(content.source)](const client::History::Match& match) {
        if (match.content != hash) return false;
        const base::Result<Setup> setup = wire::AliensCodec::decode_setup(match.setup);
        return setup && setup->mission == id && (!id || setup->is_gentle == is_gentle);
      };
  return {.name = id ? fmt::format("mission:{}", std::to_underlying(*id)) : "mission:campaign",
          .summary = summary_of(rules(), id),
          .was_played_in = was_played_in,
          .pick = [this, id] { setup_.mission = id; },
          .is_picked = id == setup_.mission};
}

void AliensMenu::describe_contents(Canvas& canvas, Rect& room) const {
  describe_mission(canvas, room, rules().content(), setup_);
}

void AliensMenu::set_up(client::HostRequest& request, Page /*page*/) const {
  request.settings.setup = wire::AliensCodec::encode(setup_);
}

std::unique_ptr<MenuPage> AliensMenu::open(GamePage page, const MenuPage::Context& context) {
  if (page != GamePage::Scenarios) return scrolling_page(draw_rules);
  std::vector tiles{tile_of(std::nullopt)};
  for (const MissionId id : rules().content().mission_ids()) tiles.push_back(tile_of(id));
  return scenario_page(tr("Pick a mission"), std::move(tiles), miniature_key(), context);
}

}  // namespace ui::aliens_table
