#include "client/ui/club/club_view.hpp"

namespace ui {
namespace {

void draw_chat_field(ClubView& view, Rect row) {
  ClubSession& session = view.session;
  FrontPage& page = session.state.front;
  if (!session.client.is_member()) {
    view.canvas.text(row, tr("Pick a handle to join in."), {Font::Small, colour::kMuted});
    return;
  }
  const FieldSpec field{"club_chat", tr("Say something to the club"), wire::kMaxChatLength,
                        std::exchange(page.keeps_chat_focus, false)};
  if (!text_field(view.canvas, row, field, page.typed_chat) ||
      base::trimmed(page.typed_chat).empty())
    return;
  page.keeps_chat_focus = true;
  page.chat_scrolled = 0;
  // A line that is refused comes back, unless another has been begun.
  const std::string line = std::exchange(page.typed_chat, {});
  session.client.ask(club_request::say(line),
                     [&session, line](const client::ClubClient::Answer& answer) {
                       session.pages.refresh();
                       session.state.error = answer ? "" : answer.error();
                       if (!answer && session.state.front.typed_chat.empty())
                         session.state.front.typed_chat = line;
                     });
}

}  // namespace

void draw_chat_panel(ClubView& view, Rect box) {
  Canvas& canvas = view.canvas;
  Rect area = draw_section(canvas, box, tr("Chat")).body;
  draw_chat_field(view, area.cut_bottom(38, 8));

  const std::vector<club::ChatLine>& lines = view.session.pages.chat();
  std::size_t& back = view.session.state.front.chat_scrolled;
  scroll(back, canvas.scrolled(area), lines.size(), 1);
  const Rect whole = area;
  canvas.clipped(whole, [&] {
    for (const club::ChatLine& line : lines | std::views::reverse | std::views::drop(back)) {
      if (area.h <= 0) break;
      const float indent = std::min(canvas.width_of(line.handle(), Font::Label), area.w / 3) + 8;
      Rect row = area.cut_bottom(canvas.height_of(line.text(), Font::Small, area.w - indent), 4);
      canvas.landmark(row, "club_line", line.handle() + ": " + line.text());
      const Rect speaker = row.cut_left(indent).cut_top(line_height(Font::Small));
      if (canvas.is_compact()) {  // whose lines are too close for a finger
        canvas.text(speaker, client::handle_text(line.handle()),
                    {.font = Font::Label, .author = Author::Anyone});
      } else {
        draw_handle(view, speaker, line.handle());
      }
      canvas.paragraph(row, line.text(), as_written(line.text(), Font::Small, colour::kSoft));
    }
  });
}

}  // namespace ui
