#include "client/ui/screens/content_picker.hpp"

#include <ranges>

#include "client/ui/chrome/file_field.hpp"
#include "client/ui/widgets/controls.hpp"

namespace ui {
namespace {

void draw_mistakes(Canvas& canvas, Rect area, ContentPickerUi& ui) {
  canvas.landmark(area, "error", ui.error);
  const std::vector<std::string_view> lines = canvas.wrap(ui.error, Font::Small, area.w - 16);
  for (const std::size_t index :
       visible_rows(canvas, area, line_height(Font::Small), lines.size(), ui.scrolled)) {
    canvas.text(area.cut_top(line_height(Font::Small)), lines[index],
                {Font::Small, colour::kHarm, Align::Left, Author::Anyone});
  }
}

}  // namespace

std::optional<Intent> draw_content_picker(Canvas& canvas, const std::vector<std::string>& recent,
                                          ContentPickerUi& ui) {
  std::optional<Intent> intent;
  const auto body = [&](Rect& area) {
    Rect head = area.cut_top(44, 10);
    if (close_button(canvas, head)) intent = Skip{};
    canvas.text(head, tr("Card set"), {Font::Number});
    draw_note(canvas, area,
              tr("A card set is a file with your own cards, or corrections to the bundled ones. "
                 "Everyone at your table gets it. You can also drop a file on this window."));
    if (button(canvas, area.cut_top(44, 8), "bundled_set", tr("The bundled cards")))
      intent = UseContent{};
    for (const std::string& file : recent) {
      const Rect row = area.cut_top(canvas.by_stage(36, 44), 8);
      canvas.fill(row, canvas.hovered(row) ? colour::kHover : colour::kRaised, 10);
      canvas.text(row.inset(14, 0), file,
                  {Font::Small, colour::kText, Align::Centre, Author::Anyone});
      if (canvas.clickable(row, "recent_set", file)) intent = UseContent{file};
    }
    area.cut_top(8);
    if (const auto file = file_field(canvas, area, ui.path)) intent = UseContent{*file};
  };
  const auto foot = [&](Rect& area) {
    if (!ui.error.empty()) draw_mistakes(canvas, area.cut_top(canvas.by_stage(170, 100)), ui);
  };
  fitted_dialog(canvas, 900, colour::kLine, {"content", body, foot});
  return intent;
}

}  // namespace ui
