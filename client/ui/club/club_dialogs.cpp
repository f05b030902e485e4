#include "client/ui/club/club_dialogs.hpp"

namespace ui {

bool draw_club_dialog(ClubView& view, const std::string& title, const std::string& accept,
                      const Filler& body) {
  const std::optional<Reply> reply = form_dialog(
      view.canvas,
      {.name = title, .accept = accept, .error = view.session.state.error, .width = 800},
      [&](Rect& area) {
        draw_heading(view.canvas, area, title);
        body(area);
      });
  view.closes_dialog = reply == Reply::Decline;
  return reply == Reply::Accept;
}

}  // namespace ui
