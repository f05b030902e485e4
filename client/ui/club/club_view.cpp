#include "client/ui/club/club_view.hpp"

#include "client/club/public_replay.hpp"
#include "common/platform/files.hpp"

namespace ui {

void ClubSession::ask(club::Request request, Then then) {
  if (std::exchange(state.is_asking, true)) return;
  state.error.clear();
  state.notice.clear();
  client.ask(std::move(request),
             [this, then = std::move(then)](const client::ClubClient::Answer& answer) {
               state.is_asking = false;
               pages.refresh();
               if (answer) state.dialog.reset();
               if (!answer) state.error = answer.error();
               if (answer && then) then(*answer);
             });
}

void ClubSession::open(ClubPage page) {
  constexpr std::size_t kMaxDepth = 20;
  if (state.pages.size() == kMaxDepth) state.pages.erase(state.pages.begin());
  state.pages.push_back(std::move(page));
  state.error.clear();
  state.notice.clear();
}

void ClubSession::open(ClubDialog dialog) {
  state.dialog = std::move(dialog);
  state.error.clear();
}

void ClubSession::confirm(std::string title, std::string body, std::string accept,
                          club::Request request) {
  open(ConfirmDialog{
      {std::move(title), std::move(body), std::move(accept), tr("Back"), colour::kHarm},
      std::move(request)});
}

bool ClubSession::require_member() {
  if (!client.is_member()) open(SignInDialog{});
  return client.is_member();
}

void ClubSession::open_replay(const std::string& name) {
  ask(club_request::replay(name), [this](const club::Reply& reply) {
    if (base::Result<client::Replay> replay = client::replay_of(reply.replay())) {
      state.outcome = OpenPublicReplay{std::make_shared<const client::Replay>(std::move(*replay))};
    } else {
      state.error = base::capitalised(replay.error()) + ".";
    }
  });
}

void ClubSession::hand_over(const std::string& file_name, const std::string& text) {
  const std::filesystem::path file = profile.exports() / file_name;
  if (const base::Result<void> saved = platform::replace_file(file, text)) {
    state.outcome = ShareFile{file};
  } else {
    state.error = saved.error();
  }
}

void ClubView::watch(const std::string& code) {
  if (const auto invite = session.client.invite(code, wire::Role::Spectator))
    intent = PickTable{*invite};
}

void draw_parts(ClubView& view, std::size_t& open, const std::vector<PagePart>& parts) {
  if (!view.canvas.is_compact()) {
    for (const PagePart& part : parts) part.draw(part.place);
    return;
  }
  Rect room = view.body;
  Rect tabs = layout::under_head(view.canvas).cut_left(kPartTabsWidth);
  room.cut_left(tabs.w, 6);
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (button(view.canvas, tabs.cut_top(50, 6), "part:" + parts[index].name, parts[index].label,
               index == open ? Look::Selected : Look::Plain)) {
      open = index;
    }
  }
  parts[open].draw(room);
}

Section draw_section(Canvas& canvas, Rect box, std::string_view title) {
  panel(canvas, box);
  Rect area = box.inset(canvas.by_stage(20, 12), canvas.by_stage(14, 8));
  const Rect head = area.cut_top(canvas.by_stage(36, 42), 8);
  canvas.text(head, title, {Font::Heading});
  return {head, area};
}

void draw_hint(Canvas& canvas, Rect area, std::string_view text) {
  canvas.paragraph(area, text, {Font::Small, colour::kMuted});
}

void draw_handle(ClubView& view, Rect rect, const std::string& handle) {
  Canvas& canvas = view.canvas;
  const bool is_own = !handle.empty() && handle == view.account().handle();
  const Colour ink = is_own ? colour::kViolet : colour::kText;
  canvas.text(rect, client::handle_text(handle),
              {Font::Label, canvas.hovered(rect) && !handle.empty() ? colour::kLit : ink,
               Align::Left, Author::Anyone});
  if (!handle.empty() && canvas.clickable(rect, "member", handle))
    view.session.open(ProfilePage{handle});
}

// A series has one for each of its games.
void draw_replay_buttons(ClubView& view, Rect& row,
                         const google::protobuf::RepeatedPtrField<std::string>& names) {
  const int count = std::min(names.size(), int{std::to_underlying(wire::BestOf::Three)});
  for (int game = count; game > 0; --game) {
    const std::string label = count == 1 ? tr("Replay") : std::to_string(game);
    if (button(view.canvas, row.cut_right(count == 1 ? 116 : view.canvas.touch_size(36), 4),
               "public_replay", label))
      view.session.open_replay(names[game - 1]);
  }
  row.cut_right(6);
}

}  // namespace ui
