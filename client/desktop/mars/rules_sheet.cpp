#include <algorithm>

#include "client/desktop/mars/frame.hpp"
#include "common/mars/text/names.hpp"
#include "common/mars/text/rules_text.hpp"

namespace desktop::skirmish {

bool draw_rules(Canvas& canvas, Rect rect, std::size_t& scrolled) {
  constexpr float kRowHeight = 86;
  sheet(canvas, rect);
  Rect area = rect.inset(28, 20);
  Rect head = area.cut_top(44, 14);
  const bool closed = close_button(canvas, head);
  canvas.text(head, mars::kTitle, {Font::Number});

  std::vector<mars::Article> articles = mars::rules_and_skills();
  articles.insert(
      articles.begin(),
      {tr("Controls"),
       tr("Click whatever is lit, or use Tab, the arrows and Enter. E presses the yellow "
          "button, Esc goes back, Space skips ahead, and H gives a hint against the "
          "computer.")});
  for (const std::size_t index :
       visible_rows(canvas, area, kRowHeight, articles.size(), scrolled)) {
    Rect row = area.cut_top(kRowHeight - 6, 6);
    row.cut_right(14);
    canvas.fill(row, colour::kRaised.faded(0.6F), 10);
    row = row.inset(14, 8);
    canvas.paragraph(row.cut_left(190, 12), articles[index].title, {Font::Name, colour::kMartian});
    canvas.paragraph(row, articles[index].body, {Font::Small, colour::kSoft});
    canvas.landmark(row, "article", articles[index].title);
  }
  return closed;
}

}  // namespace desktop::skirmish
