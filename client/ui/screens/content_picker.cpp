#include "client/ui/screens/content_picker.hpp"

#include <ranges>

#include "client/ui/chrome/file_field.hpp"
#include "client/ui/widgets/controls.hpp"

namespace ui {
namespace {

void draw_mistakes(Canvas& canvas, Rect area, ContentPickerUi& ui) {
  if (ui.error.empty()) return;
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
  const float height = 320 + 44 * times(recent.size()) + (ui.error.empty() ? 0.0F : 170.0F);
  Rect area = dialog_box(canvas, {900, height}, colour::kLine).inset(28);
  Rect head = area.cut_top(44, 10);
  std::optional<Intent> intent;
  if (close_button(canvas, head)) intent = Skip{};
  canvas.text(head, tr("Card set"), {Font::Number});
  canvas.paragraph(
      area.cut_top(44, 10),
      tr("A card set is a file with your own cards, or corrections to the bundled ones. "
         "Everyone at your table gets it. You can also drop a file on this window."),
      {Font::Small, colour::kSoft});
  if (button(canvas, area.cut_top(44, 8), "bundled_set", tr("The bundled cards")))
    intent = UseContent{};
  for (const std::string& file : recent) {
    const Rect row = area.cut_top(36, 8);
    canvas.fill(row, canvas.hovered(row) ? colour::kHover : colour::kRaised, 10);
    canvas.text(row.inset(14, 0), file,
                {Font::Small, colour::kText, Align::Centre, Author::Anyone});
    if (canvas.clickable(row, "recent_set", file)) intent = UseContent{file};
  }
  area.cut_top(8);
  if (const auto file = file_field(canvas, area, ui.path)) intent = UseContent{*file};
  draw_mistakes(canvas, area, ui);
  return intent;
}

}  // namespace ui
