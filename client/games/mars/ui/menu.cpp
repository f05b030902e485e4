#include "client/games/mars/ui/menu.hpp"

#include <fmt/ranges.h>

#include "client/games/mars/ui/frame.hpp"
#include "client/ui/widgets/passages.hpp"
#include "common/games/mars/text/names.hpp"
#include "common/games/mars/text/scenario_text.hpp"
#include "common/games/mars/wire/codec.hpp"

namespace ui::mars_table {

namespace {

using namespace mars;

void pick_scenario(Canvas& canvas, Rect& area, const Content& content, Setup& setup) {
  canvas.text(area.cut_top(30, 6), scenario_title(content, setup.scenario),
              {.font = Font::Heading, .author = Author::Anyone});
  std::vector<Choice<ScenarioId>> choices;
  for (int number = 1; number <= kScenarioCount; ++number) {
    choices.push_back({static_cast<ScenarioId>(number), fmt::format("scenario:{}", number),
                       std::to_string(number)});
  }
  pick_one(canvas, area.cut_top(44, 12), setup.scenario, choices);
}

}  // namespace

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
  pick_scenario(canvas, area, rules().content(), setup_);
  return content_row(canvas, area);
}

void MarsMenu::describe_contents(Canvas& canvas, Rect& room) const {
  const Content& content = rules().content();
  describe_scenario(canvas, room, content, content[setup_.scenario]);
}

void MarsMenu::set_up(client::HostRequest& request, Page page) const {
  request.settings.setup =
      wire::MarsCodec::encode(page == Page::Solo ? Setup{.scenario = setup_.scenario} : setup_);
}

std::unique_ptr<MenuPage> MarsMenu::open(GamePage /*page*/, const MenuPage::Context& /*context*/) {
  return scrolling_page(draw_rules);
}

}  // namespace ui::mars_table
