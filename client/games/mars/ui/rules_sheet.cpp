#include "client/games/mars/ui/frame.hpp"
#include "common/games/mars/text/names.hpp"
#include "common/games/mars/text/rules_text.hpp"

namespace ui::mars_table {

bool draw_rules(Canvas& canvas, Rect rect, std::size_t& scrolled) {
  return draw_rules_sheet(
      canvas, rect, mars::kTitle,
      tr("Click whatever is lit, or use Tab, the arrows and Enter. E presses the yellow "
         "button, Esc goes back, Space skips ahead, and H gives a hint against the "
         "computer."),
      mars::rules_and_skills(), colour::kMartian, scrolled);
}

}  // namespace ui::mars_table
