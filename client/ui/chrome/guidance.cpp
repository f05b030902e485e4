#include <fmt/format.h>

#include "client/ui/chrome/chrome.hpp"

namespace ui {

GuideAction draw_guide(Canvas& canvas, Rect& pages, std::string_view tip) {
  const Rect rect = pages.cut_top(pages.h).inset(-6, 0);
  canvas.fill(rect, colour::kHint.faded(0.1F), 12);
  canvas.outline(rect, colour::kHint, 12, 2);
  Rect area = rect.inset(12);
  canvas.text(area.cut_top(24, 6), fmt::format("{} {}", icon::kLearn, tr("Guide")),
              {Font::Name, colour::kHint});
  Rect row = area.cut_bottom(40, 8);
  GuideAction requested = GuideAction::None;
  if (button(canvas, row.cut_left(row.w / 2 - 4, 8), "end_guide", tr("End guide"))) {
    requested = GuideAction::End;
  }
  if (button(canvas, row, "next", tr("Next"), Look::Primary)) requested = GuideAction::Next;
  canvas.paragraph(area, tip, {Font::Body});
  canvas.landmark(area, "coach", tip);
  return requested;
}

bool draw_articles(Canvas& canvas, Rect rect, std::string_view title,
                   const std::vector<Topic>& articles, std::size_t& scrolled) {
  sheet(canvas, rect);
  Rect area = inside_sheet(canvas, rect);
  Rect head = area.cut_top(44, 14);
  const bool closed = close_button(canvas, head);
  canvas.text(head, title, {Font::Number});

  constexpr float kTitleWidth = 190;
  float row_height = 86;
  for (const Topic& each : articles) {
    row_height = std::max(row_height,
                          22 + canvas.height_of(each.body, Font::Tiny, area.w - kTitleWidth - 54));
  }
  for (const std::size_t index :
       visible_rows(canvas, area, row_height, articles.size(), scrolled)) {
    const Topic& article = articles[index];
    Rect row = area.cut_top(row_height - 6, 6);
    row.cut_right(14);
    canvas.fill(row, colour::kRaised.faded(0.6F), 10);
    row = row.inset(14, 8);
    canvas.paragraph(row.cut_left(kTitleWidth, 12), article.title, {Font::Name, article.accent});
    canvas.paragraph(row, article.body, {Font::Small, colour::kSoft});
    canvas.landmark(row, "article", article.title);
  }
  return closed;
}

}  // namespace ui
