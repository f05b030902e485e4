#include "client/ui/screens/pages.hpp"
#include "client/ui/widgets/controls.hpp"
#include "client/ui/widgets/qr_code.hpp"
#include "common/wire/subnet.hpp"

namespace ui {

namespace {

using wire::Role;

struct InviteRow {
  std::string label;
  std::string name;
  std::string button;
  std::string text;
  CopyInvite copy;
};

InviteRow row_for(const wire::Invite& invite) {
  if (invite.role == Role::Player)
    return {tr("Invite to play"), "invite", "copy", invite.text(), {invite.role, false}};
  return {tr("Invite to watch only"),
          "watch_invite",
          "copy_watch",
          invite.text(),
          {invite.role, false}};
}

InviteRow row_for(Role role, const std::string& link) {
  if (role == Role::Player)
    return {tr("Link to play, in a browser or the game"), "web_invite", "copy_link", link, {role}};
  return {tr("Link to watch only"), "web_watch_invite", "copy_watch_link", link, {role}};
}

// Who can open the link, if that is fewer than the host may expect.
std::string limit_of(const std::string& link, const client::Session& session) {
  const base::Result<wire::PageUrl> page = wire::PageUrl::parse(link.substr(0, link.find('#')));
  const std::string host = page ? page->server().host : "";
  if (wire::is_loopback(host)) return " · " + tr("this computer only");
  return session.reachability() && wire::is_nearby(host) ? " · " + tr("your network only") : "";
}

bool draw_row(Canvas& canvas, Rect& area, const InviteRow& row) {
  canvas.text(area.cut_top(20, 4), row.label, {Font::Label, colour::kMuted});
  Rect field = area.cut_top(50, 10);
  const bool copied = button(canvas, field.cut_right(104, 8), row.button, tr("Copy"));
  canvas.fill(field, colour::kInk, 10);
  canvas.landmark(field, row.name, row.text);
  Rect lines = field.inset(12, 7);
  const Colour colour = row.copy.role == Role::Player ? colour::kLit : colour::kSoft;
  const std::size_t fold = row.text.rfind('/', row.text.find("/or/") - 1) + 1;
  for (const std::string& line : {row.text.substr(0, fold), row.text.substr(fold)}) {
    canvas.text(lines.cut_top(18), line, {Font::Tiny, colour, Align::Left, Author::Anyone});
  }
  return copied;
}

void draw_qr_code(Canvas& canvas, Rect& area, const std::string& link, wire::Role role) {
  canvas.text(area.cut_top(28, 12), role == Role::Player ? tr("Scan to play") : tr("Scan to watch"),
              {Font::Heading});
  qr_code(canvas, area.cut_top(canvas.by_stage(area.w, 230), 20), link);
}

struct Invites {
  std::vector<InviteRow> first;
  std::vector<InviteRow> others;
  std::optional<std::pair<std::string, Role>> to_scan;
};

Invites invites_for(const SessionContext& room) {
  const client::Session& session = room.session;
  Invites all;
  if (session.awaits_router() || session.seating()->reservation) return all;
  for (const Role role : {Role::Player, Role::Spectator}) {
    const std::optional<std::string> link = session.link(room.server, role);
    // Whoever scans a code is in the room.
    if (link && !all.to_scan) all.to_scan = {session.link_at_home(role).value_or(*link), role};
    const std::optional<wire::Invite> invite = session.invite(room.server, role);
    // A link that works only at home must not be what is sent to a guest on the Internet.
    const bool invite_is_first = invite && wire::is_on_the_internet(invite->server.host) &&
                                 link == session.link_at_home(role);
    if (link) {
      InviteRow row = row_for(role, *link);
      row.label += limit_of(*link, session);
      (invite_is_first ? all.others : all.first).push_back(row);
    }
    if (invite)
      (all.to_scan && !invite_is_first ? all.others : all.first).push_back(row_for(*invite));
  }
  return all;
}

}  // namespace

bool has_qr_code(const SessionContext& room) { return invites_for(room).to_scan.has_value(); }

std::optional<Intent> draw_invites(Canvas& canvas, Rect& area, const SessionContext& room,
                                   InvitePart part) {
  const Invites invites = invites_for(room);
  std::optional<Intent> intent;
  const auto draw = [&](const std::vector<InviteRow>& rows) {
    for (const InviteRow& row : rows) {
      if (draw_row(canvas, area, row)) intent = row.copy;
    }
  };
  if (part == InvitePart::First) {
    draw(invites.first);
  } else if (invites.to_scan) {
    draw_qr_code(canvas, area, invites.to_scan->first, invites.to_scan->second);
    draw(invites.others);
  }
  return intent;
}

}  // namespace ui
