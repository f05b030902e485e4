#include "client/ui/screens/form_fields.hpp"

#include "client/ui/screens/table_fields.hpp"

namespace ui {
namespace {

constexpr std::size_t kMaxAddressLength = 270;

void password_field(Canvas& canvas, Rect& area, Form& form, std::string_view label) {
  text_field(canvas, labelled(canvas, area, label),
             {.name = "password", .max_length = wire::kMaxPasswordLength, .secret = true},
             form.password);
}

void server_field(Canvas& canvas, Rect row, Form& form) {
  text_field(canvas, row, {"server", "example.org:7845", kMaxAddressLength}, form.server);
}

// Says whether one was picked.
bool pick_recent_server(Canvas& canvas, Rect& area, Form& form) {
  if (form.recent_servers.empty()) return false;
  constexpr std::size_t kPerRow = 3;
  const float rows = form.recent_servers.size() > kPerRow ? 2 : 1;
  const float step = canvas.touch_size(34);
  const Rect room = area.cut_top(step * rows, 6);
  const float width = (room.w + 6) / kPerRow;
  bool picked = false;
  for (std::size_t index = 0; index < form.recent_servers.size(); ++index) {
    const std::string& server = form.recent_servers[index];
    const std::size_t row = index / kPerRow;
    const Rect chip{room.x + width * times(index % kPerRow), room.y + step * times(row), width - 6,
                    step - 6};
    canvas.fill(chip, canvas.hovered(chip) ? colour::kHover : colour::kRaised, chip.h / 2);
    canvas.text(chip.inset(10, 0), server,
                {Font::Tiny, colour::kSoft, Align::Centre, Author::Anyone});
    if (!canvas.clickable(chip, "recent_server", server)) continue;
    form.server = server;
    picked = true;
  }
  return picked;
}

// Gives the list that was asked for, if one was.
std::optional<Intent> pick_tables_to_browse(Canvas& canvas, Rect& area, Form& form) {
  Rect row = labelled(canvas, area, tr("The server's address, or a link to its club"));
  const Rect show = row.cut_right(160, 10);
  server_field(canvas, row, form);
  const bool asked = button(canvas, show, "show_tables", tr("Go there"), Look::Primary);
  const bool picked = pick_recent_server(canvas, area, form);
  if (button(canvas, area.cut_top(44, 12), "show_nearby", tr("Show tables on my network")))
    return ShowNearbyTables{};
  return asked || picked ? std::optional<Intent>(ShowTables{}) : std::nullopt;
}

void home_fields(Canvas& canvas, Rect& area, Form& form) {
  pick_one<Guests>(canvas, labelled(canvas, area, tr("Who is coming")), form.guests,
                   {{Guests::OnThisNetwork, "guests:nearby", tr("Someone on my network")},
                    {Guests::OnTheInternet, "guests:internet", tr("Someone over the Internet")}});
  Rect port_area = area;
  port_area.cut_left(area.w - 120);
  text_field(canvas, labelled(canvas, port_area, tr("Port")), {"port", "7845", 5}, form.port);
  const auto address_row = [&](std::string_view label) {
    return labelled(canvas, area, label).cut_left(area.w - 130);
  };
  if (form.guests == Guests::OnThisNetwork) {
    text_field(canvas, address_row(tr("The address that your guest will use")),
               {"address", tr("This computer's address"), kMaxAddressLength}, form.address);
    return;
  }
  text_field(canvas, address_row(tr("Public address, if you forward the port yourself")),
             {"public_address", tr("Your router will be asked to open it"), kMaxAddressLength},
             form.public_address);
  tick_row(canvas, area, "plain_http", tr("Let guests on the Internet join in a browser"),
           form.allows_plain_http);
  draw_note(canvas, area,
            tr("The page goes without HTTPS, so someone on its way could alter it and see a "
               "guest's hand."));
}

std::optional<std::string> invite_in(std::string_view text) {
  const base::Result<wire::Invite> invite = wire::parse_invite(text);
  return invite ? std::optional(invite->text()) : std::nullopt;
}

}  // namespace

bool is_cooperative(const Form& form) { return client::known_game(form.game_id).is_cooperative(); }

void pick_game(Canvas& canvas, Rect row, Form& form) {
  std::vector<Choice<client::GameId>> games;
  for (const client::GameId id : client::game_ids()) {
    const client::KnownGame& game = client::known_game(id);
    games.push_back({id, fmt::format("game:{}", game.name), std::string(game.title)});
  }
  pick_one(canvas, row, form.game_id, games);
}

void table_settings(Canvas& canvas, Rect& area, Form& form) {
  if (!is_cooperative(form)) pick_clock(canvas, area, form.clock);
  pick_spectators(canvas, area, form.game_id, form.table);
  password_field(canvas, area, form, tr("Password, if you want one"));
  const bool is_here = form.venue == Venue::ThisComputer;
  pick_listing(canvas, area, is_here ? tr("Anyone on my network") : tr("Anyone on the server"),
               is_here ? form.is_discoverable : form.table.listed);
}

std::optional<Intent> find_fields(Canvas& canvas, Rect& area, Form& form) {
  std::optional<Intent> asked;
  if (canvas.browser() == nullptr) asked = pick_tables_to_browse(canvas, area, form);
  if (is_cooperative(form)) {
    draw_note(canvas, area,
              tr("{} has no quick match. Join a table from the list, or host one.",
                 client::known_game(form.game_id).title));
    return asked;
  }
  form.menu().pick_side(canvas, area, tr("Either"));
  draw_note(canvas, area,
            tr("A quick match pairs you with the next person who asks. It is public, and gives "
               "each player 20 minutes and 5 seconds more a move."));
  return asked;
}

void venue_fields(Canvas& canvas, Rect& area, Form& form) {
  pick_one<Venue>(canvas, labelled(canvas, area, tr("Where")), form.venue,
                  {{Venue::ThisComputer, "venue:here", tr("On this computer")},
                   {Venue::Server, "venue:server", tr("On a server")}});
  if (form.venue == Venue::Server) {
    server_field(canvas, labelled(canvas, area, tr("The server's address")), form);
    pick_recent_server(canvas, area, form);
  } else {
    home_fields(canvas, area, form);
  }
}

void invite_fields(Canvas& canvas, Rect& area, Form& form, const PageState& state) {
  if (form.is_from_link) {
    if (form.needs_password) password_field(canvas, area, form, tr("The table's password"));
    return;
  }
  Rect row = labelled(canvas, area, tr("Invite"));
  const Rect paste = row.cut_right(110, 10);
  text_field(canvas, row,
             {.name = "invite",
              .hint = "invaders://…",
              .max_length = wire::kMaxInviteBytes,
              .take_focus = state.fresh,
              .find_in_paste = invite_in},
             form.invite);
  if (button(canvas, paste, "paste", tr("Paste"))) {
    const std::string pasted = clipboard_text();
    form.invite = invite_in(pasted).value_or(base::excerpt(pasted, wire::kMaxInviteBytes));
  }
  password_field(canvas, area, form, tr("Password, if the table has one"));
}

}  // namespace ui
