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

constexpr float kPickerHeight = 132;

void pick_scenario(Canvas& canvas, Rect box, const Content& content, Setup& setup) {
  panel(canvas, box);
  Rect area = box.inset(28, 18);
  canvas.text(area.cut_top(36, 12), scenario_title(content, setup.scenario),
              {.font = Font::Heading, .author = Author::Anyone});
  std::vector<Choice<ScenarioId>> choices;
  for (int number = 1; number <= kScenarioCount; ++number) {
    choices.push_back({static_cast<ScenarioId>(number), fmt::format("scenario:{}", number),
                       std::to_string(number)});
  }
  pick_one(canvas, area.cut_top(44), setup.scenario, choices);
}

}  // namespace

void describe_scenario(Canvas& canvas, Rect box, const Content& content, const Scenario& scenario) {
  const Font font = box.w < 400 ? Font::Tiny : Font::Small;
  std::vector<Passage> passages;
  for (const Side side : kSides) {
    passages.push_back({std::string(kSideLabels[side]), {Font::Name, colour_of(side)}, 2});
    passages.push_back({forces_text(content, scenario, side), {font, colour::kMuted}, 4});
    passages.push_back(
        {fmt::format("• {}", fmt::join(goals_of(content, scenario, side), "\n• ")), {font}, 14});
  }
  for (std::string& rule : special_rules(scenario))
    passages.push_back({std::move(rule), {font, colour::kSoft}, 6});
  draw_passages_in_panel(canvas, box, passages);
}

MarsMenu::MarsMenu() : GameMenuOf({kSideCodes[Side::Humans], kSideCodes[Side::Martians]}) {}

void MarsMenu::pick_variant(Canvas& canvas, Rect& area) {
  Rect row = labelled(canvas, area, tr("Teams")).inset(0, 7);
  tick_box(canvas, row.cut_left(row.w / 2), "team:martians", tr("Two play the Martians"),
           setup_.teams[Side::Martians]);
  tick_box(canvas, row, "team:humans", tr("Two play the Humans"), setup_.teams[Side::Humans]);
}

std::optional<Intent> MarsMenu::pick_contents(Canvas& canvas, float top) {
  const ScenarioLayout places(top, kPickerHeight);
  const Content& content = rules().content();
  pick_scenario(canvas, places.picker, content, setup_);
  describe_scenario(canvas, places.about, content, content[setup_.scenario]);
  return content_panel(canvas, places.content);
}

void MarsMenu::set_up(client::HostRequest& request, Page page) const {
  request.settings.setup =
      wire::MarsCodec::encode(page == Page::Solo ? Setup{.scenario = setup_.scenario} : setup_);
}

std::unique_ptr<MenuPage> MarsMenu::open(GamePage /*page*/, const MenuPage::Context& /*context*/) {
  return scrolling_page(draw_rules);
}

}  // namespace ui::mars_table
