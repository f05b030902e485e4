#include "client/club/exports.hpp"
#include "client/ui/club/club_dialogs.hpp"
#include "common/platform/notifications.hpp"

namespace ui {
namespace {

using client::ClubLink;

void ask_for_code(ClubSession& session, club::Request request, ClubLink::Kind kind,
                  const SecretDialog& shown) {
  session.ask(std::move(request), [&session, kind, shown](const club::Reply& reply) {
    session.open(SecretDialog{shown.title, reply.secret(), shown.advice,
                              session.client.link(ClubLink{kind, reply.secret()}.path())});
  });
}

void draw_devices(ClubView& view, Rect box, std::size_t& scrolled) {
  Canvas& canvas = view.canvas;
  ClubSession& session = view.session;
  Rect list = draw_section(canvas, box, tr("Your devices")).body;
  if (button(canvas, list.cut_bottom(44, 8), "new_phrase", tr("Make a new recovery phrase"))) {
    session.confirm(tr("Make a new recovery phrase?"),
                    tr("The one that you have then stops working."), tr("Make it"),
                    club_request::make_phrase());
  }
  if (button(canvas, list.cut_bottom(44, 8), "add_device", tr("Add a device"), Look::Primary)) {
    ask_for_code(session, club_request::make_link_code(), ClubLink::Kind::LinkDevice,
                 {.title = tr("Add a device"), .advice = client::link_code_advice()});
  }
  const auto& devices = view.account().devices();
  for (const std::size_t index :
       visible_rows(canvas, list, kRowHeight, static_cast<std::size_t>(devices.size()), scrolled)) {
    const club::Account::Device& device = devices[static_cast<int>(index)];
    Rect row = next_row(canvas, list);
    if (devices.size() > 1 &&
        button(canvas, row.cut_right(130, 10), "remove_device", tr_in("device", "Remove"))) {
      session.confirm(tr("Remove this device?"),
                      tr("It becomes a guest, and can no longer play your games. Since it knows "
                         "your ntfy address, ntfy is turned off."),
                      tr_in("device", "Remove"), club_request::remove_device(device.key()));
    }
    const std::string name =
        device.is_this() ? tr("This device") : tr("Device {}", client::device_name(device));
    canvas.landmark(row, "device", name);
    draw_two_lines(canvas, row, name, tr("Added {}", client::date_text(device.added())));
  }
}

void draw_notifications(ClubView& view, Rect box) {
  Canvas& canvas = view.canvas;
  ClubSession& session = view.session;
  Rect area = draw_section(canvas, box, tr("Notifications")).body;
  draw_note(
      canvas, area,
      tr("While the game is open, this device tells you of a turn, a challenge or a new round."));
  if (canvas.browser() != nullptr &&
      button(canvas, area.cut_top(44, 16), "allow_notifications", tr("Allow that in this browser")))
    platform::ask_to_notify();
  if (!view.account().offers_push()) {
    draw_hint(canvas, area, tr("This club's operator has not set up ntfy."));
    return;
  }
  const auto show_address = [&session] {
    const std::string& url = session.client.account().push_url();
    session.open(SecretDialog{"ntfy", url, client::push_advice(), url});
  };
  draw_note(canvas, area, tr("While you are away, the ntfy app can tell you on your phone."));
  if (view.account().push_url().empty()) {
    if (button(canvas, area.cut_top(44), "push:on", tr("Turn ntfy on"), Look::Primary))
      session.ask(club_request::set_push(true),
                  [show_address](const club::Reply& /*reply*/) { show_address(); });
    return;
  }
  if (button(canvas, area.cut_top(44, 8), "push:show", tr("Show its address"))) show_address();
  if (button(canvas, area.cut_top(44), "push:off", tr("Turn ntfy off")))
    session.ask(club_request::set_push(false));
}

void draw_own_data(ClubView& view, Rect box) {
  Canvas& canvas = view.canvas;
  ClubSession& session = view.session;
  Rect area = draw_section(canvas, box, tr("Your data")).body;
  if (button(canvas, area.cut_top(44, 8), "own_profile", tr("See your profile")))
    session.open(ProfilePage{view.account().handle()});
  if (button(canvas, area.cut_top(44, 8), "export", tr("Export it all"))) {
    client::export_data(session.client, [&session](const base::Result<std::string>& toml) {
      if (toml) session.hand_over("club-account.toml", *toml);
      if (!toml) session.state.error = toml.error();
    });
  }
  if (button(canvas, area.cut_top(44, 8), "delete_account", tr("Delete your account"))) {
    session.confirm(tr("Delete your account?"),
                    tr("Your handle, ratings, friends and chat are gone for good. Your opponents "
                       "keep their results, without your name."),
                    tr("Delete it"), club_request::delete_account());
  }
}

void draw_blocked(ClubView& view, Rect box, std::size_t& scrolled) {
  Rect list = draw_section(view.canvas, box, tr("Blocked")).body;
  const auto& blocked = view.account().blocked();
  if (blocked.empty())
    draw_hint(view.canvas, list,
              tr("Somebody whom you block cannot challenge you or sit at your table, and you do "
                 "not see their lines in the club's chat."));
  for (const std::size_t index : visible_rows(view.canvas, list, low_row_height(view.canvas),
                                              static_cast<std::size_t>(blocked.size()), scrolled))
    draw_handle(view, next_row(view.canvas, list, low_row_height(view.canvas)),
                blocked[static_cast<int>(index)]);
}

void draw_inviting(ClubView& view, Rect box) {
  Canvas& canvas = view.canvas;
  ClubSession& session = view.session;
  Rect area = draw_section(canvas, box, tr("Invite people")).body;
  if (!view.account().members_only()) {
    const std::optional<std::string> link = session.client.link(ClubLink{}.path());
    if (button(canvas, area.cut_top(44), "club_address", tr("Show the club's address"))) {
      session.open(SecretDialog{tr("Invite people"), link.value_or(session.client.address().text()),
                                tr("Anyone who has this address can come to the club."), link});
    }
  } else if (!view.account().moderator()) {
    draw_hint(canvas, area, tr("This club is for members only. A moderator can make an invite."));
  } else {
    for (const std::uint32_t uses : {1U, 25U}) {
      if (!button(
              canvas, area.cut_top(44, 8), fmt::format("invite:{}", uses),
              tr_n("An invite for {} person", "An invite for {} people", static_cast<int>(uses)))) {
        continue;
      }
      ask_for_code(session, club_request::make_invite(uses), ClubLink::Kind::Invite,
                   {.title = tr("Invite"), .advice = client::invite_advice()});
    }
  }
}

}  // namespace

void draw_page(ClubView& view, AccountPage& page) {
  view.session.pages.want_front_page();
  Rect right = view.body;
  const Rect left = right.cut_left(540, kClubGap);
  Rect middle = right.cut_left(540, kClubGap);
  const Rect notifications = middle.cut_top(400, kClubGap);
  const Rect blocked = right.cut_top(400, kClubGap);
  draw_parts(view, page.part,
             {{"devices", tr("Your devices"), left,
               [&](Rect box) { draw_devices(view, box, page.devices_scrolled); }},
              {"notifications", tr("Notifications"), notifications,
               [&](Rect box) { draw_notifications(view, box); }},
              {"data", tr("Your data"), middle, [&](Rect box) { draw_own_data(view, box); }},
              {"blocked", tr("Blocked"), blocked,
               [&](Rect box) { draw_blocked(view, box, page.blocked_scrolled); }},
              {"invite", tr("Invite people"), right, [&](Rect box) { draw_inviting(view, box); }}});
}

}  // namespace ui
