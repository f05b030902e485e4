#pragma once

#include "client/desktop/widgets/canvas.hpp"
#include "common/mars/rules/field.hpp"

namespace desktop::skirmish {

inline constexpr float kPickerHeight = 132;

void pick_scenario(Canvas& canvas, Rect box, mars::Setup& setup);
void pick_teams(Canvas& canvas, Rect row, mars::Setup& setup);
// Each side's forces and goals, and any special rules.
void draw_scenario(Canvas& canvas, Rect box, const mars::Content& content, mars::ScenarioId id);

}  // namespace desktop::skirmish
