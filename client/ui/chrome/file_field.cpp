#include "client/ui/chrome/file_field.hpp"

#include "client/core/folders.hpp"
#include "client/ui/widgets/controls.hpp"

namespace ui {

std::optional<std::filesystem::path> file_field(Canvas& canvas, Rect& area, std::string& typed) {
  if (Browser* const browser = canvas.browser()) {
    if (button(canvas, labelled(canvas, area, tr("Or a file")), "choose_file",
               tr("Choose a file…")))
      browser->choose_file();
    return std::nullopt;
  }
  Rect row = labelled(canvas, area, tr("Or the path of a file"));
  const Rect open = row.cut_right(130, 10);
  text_field(canvas, row, {"path", "", client::kMaxPathBytes}, typed);
  const bool opened = button(canvas, open, "open_file", tr("Open")) || canvas.key(Key::Enter);
  return opened && !typed.empty() ? std::optional(client::typed_path(typed)) : std::nullopt;
}

}  // namespace ui
