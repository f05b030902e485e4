#include "client/games/mars/ui/menu.hpp"

#include <fmt/ranges.h>

#include "client/games/mars/ui/frame.hpp"
#include "client/games/mars/ui/miniature.hpp"
#include "client/ui/widgets/passages.hpp"
#include "common/games/mars/text/names.hpp"
#include "common/games/mars/text/scenario_text.hpp"
#include "common/games/mars/wire/codec.hpp"

namespace ui::mars_table {

using namespace mars;

namespace {

ScenarioSummary summary_of(const Mars& game, ScenarioId id) {
  const Content& content = game.content();
  std::vector<std::string> goals;
  goals.reserve(kSides.size());
  for (const Side side : kSides) {
    goals.push_back(fmt::format("{}\n• {}", kSideLabels[side],
                                fmt::join(goals_of(content, content[id], side), "\n• ")));
  }
  return {
      scenario_title(content, id), fmt::format("{}", fmt::join(goals, "\n")),
      [game, id](Canvas& canvas, Rect rect) { draw_miniature(canvas, rect, game.content()[id]); }};
}

}  // namespace

std::vector<ScenarioSummary> scenarios_at(const client::Seating& seating,
                                          const client::Variants& variants) {
  const base::Result<Mars> game = game::with_content<Mars>(seating.content);
  std::vector<ScenarioSummary> all;
  if (!game) return all;
  for (const client::Variants::Variant& each : variants.all)
    all.push_back(summary_of(*game, wire::MarsCodec::decode_setup(each.setup).value().scenario));
  return all;
}

void describe_scenario(Canvas& canvas, Rect& box, const Content& content,
                       const Scenario& scenario) {
  std::vector<Passage> passages;
  for (const Side side : kSides) {
    passages.push_back({std::string(kSideLabels[side]), {Font::Name, colour_of(side)}, 2});
    passages.push_back({forces_text(content, scenario, side), {Font::Small, colour::kMuted}, 4});
    passages.push_back({fmt::format("• {}", fmt::join(goals_of(content, scenario, side), "\n• ")),
                        {Font::Small},
                        14});
  }
  for (std::string& rule : special_rules(scenario))
    passages.push_back({std::move(rule), {Font::Small, colour::kSoft}, 6});
  draw_passages_in_panel(canvas, box, passages);
}

MarsMenu::MarsMenu() : GameMenuOf({kSideCodes[Side::Humans], kSideCodes[Side::Martians]}) {}

void MarsMenu::pick_variant(Canvas& canvas, Rect& area, Page page) {
  if (page == Page::Solo) return;
  Rect row = labelled(canvas, area, tr("Teams")).inset(0, 7);
  tick_box(canvas, row.cut_left(row.w / 2), "team:martians", tr("Two play the Martians"),
           setup_.teams[Side::Martians]);
  tick_box(canvas, row, "team:humans", tr("Two play the Humans"), setup_.teams[Side::Humans]);
}

std::optional<Intent> MarsMenu::pick_contents(Canvas& canvas, Rect& area) {
  const bool wants_another = scenario_button(canvas, area, summary_of(rules(), setup_.scenario));
  std::optional<Intent> intent = content_row(canvas, area);
  pick_length(canvas, area.cut_top(44, 12), best_of_);
  if (wants_another)
    intent = OpenGamePage{client::game_id(Mars::kName).value(), GamePage::Scenarios};
  return intent;
}

ScenarioTile MarsMenu::tile_of(ScenarioId id) {
  const Content& content = rules().content();
  const auto was_played_in =
      [id, hash = client::hash_of_content(content.source)](const client::History::Match& match) {
        if (match.content != hash) return false;
        const base::Result<Setup> setup = wire::MarsCodec::decode_setup(match.setup);
        return setup && setup->scenario == id;
      };
  return {.name = fmt::format("scenario:{}", std::to_underlying(id)),
          .summary = summary_of(rules(), id),
          .was_played_in = was_played_in,
          .pick = [this, id] { setup_.scenario = id; },
          .is_picked = id == setup_.scenario};
}

void MarsMenu::describe_contents(Canvas& canvas, Rect& room) const {
  const Content& content = rules().content();
  describe_scenario(canvas, room, content, content[setup_.scenario]);
}

void MarsMenu::set_up(client::HostRequest& request, Page page) const {
  request.settings.setup =
      wire::MarsCodec::encode(page == Page::Solo ? Setup{.scenario = setup_.scenario} : setup_);
  request.settings.best_of = best_of_;
}

std::unique_ptr<MenuPage> MarsMenu::open(GamePage page, const MenuPage::Context& context) {
  if (page != GamePage::Scenarios) return scrolling_page(draw_rules);
  std::vector<ScenarioTile> tiles;
  for (std::uint8_t number = 1; number <= kScenarioCount; ++number)
    tiles.push_back(tile_of(ScenarioId{number}));
  return scenario_page(tr("Pick a scenario"), std::move(tiles), miniature_key(), context);
}

}  // namespace ui::mars_table
