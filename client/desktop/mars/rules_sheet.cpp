#include "client/desktop/mars/frame.hpp"
#include "common/mars/text/names.hpp"
#include "common/mars/text/rules_text.hpp"

namespace desktop::skirmish {

bool draw_rules(Canvas& canvas, Rect rect, std::size_t& scrolled) {
  std::vector<Topic> articles{
      {tr("Controls"),
       tr("Click whatever is lit, or use Tab, the arrows and Enter. E presses the yellow "
          "button, Esc goes back, Space skips ahead, and H gives a hint against the "
          "computer."),
       colour::kMartian}};
  for (auto& [title, body] : mars::rules_and_skills()) {
    articles.push_back({std::move(title), std::move(body), colour::kMartian});
  }
  return draw_articles(canvas, rect, mars::kTitle, articles, scrolled);
}

}  // namespace desktop::skirmish
