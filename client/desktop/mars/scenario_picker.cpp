#include "client/desktop/mars/scenario_picker.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/desktop/mars/look.hpp"
#include "client/desktop/widgets/controls.hpp"
#include "common/mars/content/load.hpp"
#include "common/mars/text/names.hpp"
#include "common/mars/text/scenario_text.hpp"

namespace desktop::skirmish {

using namespace mars;

void pick_scenario(Canvas& canvas, Rect box, Setup& setup) {
  panel(canvas, box);
  Rect area = box.inset(28, 18);
  canvas.text(area.cut_top(36, 12), scenario_title(*bundled_content(), setup.scenario),
              {Font::Heading});
  std::vector<Choice<ScenarioId>> choices;
  for (int number = 1; number <= kScenarioCount; ++number) {
    choices.push_back({static_cast<ScenarioId>(number), fmt::format("scenario:{}", number),
                       std::to_string(number)});
  }
  pick_one(canvas, area.cut_top(44), setup.scenario, choices);
}

void pick_teams(Canvas& canvas, Rect row, Setup& setup) {
  const float width = row.w / 2;
  row = row.inset(0, 7);
  tick_box(canvas, row.cut_left(width), "team:martians", tr("Two play the Martians"),
           setup.teams[Side::Martians]);
  tick_box(canvas, row, "team:humans", tr("Two play the Humans"), setup.teams[Side::Humans]);
}

void draw_scenario(Canvas& canvas, Rect box, const Content& content, ScenarioId id) {
  struct Paragraph {
    std::string text;
    Style style;
    float gap = 0;
  };
  const Scenario& scenario = content[id];
  const Font font = box.w < 400 ? Font::Tiny : Font::Small;
  std::vector<Paragraph> paragraphs;
  for (const Side side : kSides) {
    paragraphs.push_back({std::string(kSideLabels[side]), {Font::Name, colour_of(side)}, 2});
    paragraphs.push_back({forces_text(content, scenario, side), {font, colour::kMuted}, 4});
    paragraphs.push_back(
        {fmt::format("• {}", fmt::join(goals_of(content, scenario, side), "\n• ")), {font}, 14});
  }
  for (std::string& rule : special_rules(scenario)) {
    paragraphs.push_back({std::move(rule), {font, colour::kSoft}, 6});
  }

  Rect area = box.inset(20, 16);
  float height = 28;
  for (const auto& [text, style, gap] : paragraphs) {
    height += canvas.height_of(text, style.font, area.w) + gap;
  }
  panel(canvas, box.cut_top(std::min(box.h, height)));
  for (const auto& [text, style, gap] : paragraphs) {
    area.cut_top(canvas.paragraph(area, text, style), gap);
  }
}

}  // namespace desktop::skirmish
