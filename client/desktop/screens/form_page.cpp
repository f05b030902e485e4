#include <initializer_list>

#include "client/desktop/screens/levels.hpp"
#include "client/desktop/screens/menu.hpp"
#include "client/desktop/widgets/controls.hpp"

namespace desktop {
namespace {

using invaders::Side;

constexpr float kRowHeight = 44;
constexpr std::size_t kMaxAddressBytes = 270;

template <class Value>
struct Choice {
  Value value;
  std::string name;
  std::string_view label;
};

// Returns the room for the control under it.
Rect labelled(Canvas& canvas, Rect& area, std::string_view label, float height = kRowHeight) {
  canvas.text(area.cut_top(20, 4), label, {Font::Label, colour::kMuted});
  return area.cut_top(height, 12);
}

template <class Value>
void pick_one(Canvas& canvas, Rect row, Value& picked,
              std::initializer_list<Choice<Value>> choices) {
  const float width = (row.w + 8) / times(choices.size()) - 8;
  for (const Choice<Value>& choice : choices) {
    const Look look = choice.value == picked ? Look::Selected : Look::Plain;
    if (button(canvas, row.cut_left(width, 8), choice.name, choice.label, look)) {
      picked = choice.value;
    }
  }
}

void note(Canvas& canvas, Rect& area, std::string_view text) {
  area.cut_top(canvas.paragraph(area, text, {Font::Small, colour::kSoft}), 12);
}

void pick_side(Canvas& canvas, Rect& area, Form& form, std::string_view neither = "By lot") {
  pick_one<std::optional<Side>>(canvas, labelled(canvas, area, "Your side"), form.side,
                                {{Side::Mankind, "side:mankind", "Mankind"},
                                 {Side::Invader, "side:invader", "Invader"},
                                 {std::nullopt, "side:random", neither}});
}

void pick_handicap(Canvas& canvas, Rect& area, Form& form) {
  using invaders::kPlotStart;
  pick_one<int>(canvas, labelled(canvas, area, "The plot marker starts on"), form.plot_start,
                {{kPlotStart - 1, "plot:9", "9: helps Mankind"},
                 {kPlotStart, "plot:10", "10: as usual"},
                 {kPlotStart + 1, "plot:11", "11: helps Invader"}});
}

void password_field(Canvas& canvas, Rect& area, Form& form, std::string_view label) {
  text_field(canvas, labelled(canvas, area, label),
             {.name = "password", .max_bytes = wire::kMaxPasswordLength, .secret = true},
             form.password);
}

void server_field(Canvas& canvas, Rect row, Form& form) {
  text_field(canvas, row, {"server", "example.org:7845", kMaxAddressBytes}, form.server);
}

void table_settings(Canvas& canvas, Form& form) {
  using namespace std::chrono_literals;
  using wire::ClockRule;
  using wire::Spectators;
  Rect box = layout::kBesideMenu;
  box.h = 516;
  panel(canvas, box);
  Rect area = box.inset(28, 24);
  canvas.text(area.cut_top(40, 14), "The table", {Font::Number});
  pick_one<ClockRule>(canvas,
                      labelled(canvas, area, "Clock: minutes + seconds a move, or days a move"),
                      form.table.clock,
                      {{ClockRule{}, "clock:none", "None"},
                       {ClockRule::timed(10min, 5s), "clock:10+5", "10 + 5"},
                       {ClockRule::timed(20min, 5s), "clock:20+5", "20 + 5"},
                       {ClockRule::timed(40min, 10s), "clock:40+10", "40 + 10"},
                       {ClockRule::per_move(std::chrono::days(3)), "clock:3d", "3 days"}});
  pick_handicap(canvas, area, form);
  pick_one<Spectators>(canvas, labelled(canvas, area, "Spectators"), form.table.spectators,
                       {{Spectators::Welcome, "spectators:welcome", "Welcome"},
                        {Spectators::Barred, "spectators:barred", "None"},
                        {Spectators::SeeHands, "spectators:hands", "May see hands"}});
  password_field(canvas, area, form, "Password, if you want one");
  if (form.venue != Venue::Server) return;
  pick_one<bool>(
      canvas, labelled(canvas, area, "Who can find it"), form.table.listed,
      {{false, "listed:no", "Only with an invite"}, {true, "listed:yes", "Anyone on the server"}});
}

// Says whether the list was asked for.
bool find_fields(Canvas& canvas, Rect& area, Form& form) {
  Rect row = labelled(canvas, area, "The server's address");
  const bool asked = button(canvas, row.cut_right(130, 10), "show_tables", "Show tables");
  server_field(canvas, row, form);
  pick_side(canvas, area, form, "Either");
  note(canvas, area,
       "A quick match pairs you with the next person who asks. It is public, and gives "
       "each player 20 minutes and 5 seconds more a move.");
  return asked;
}

void solo_fields(Canvas& canvas, Rect& area, Form& form) {
  pick_side(canvas, area, form);
  std::string_view about = "The side is drawn when the game begins.";
  if (form.side == Side::Mankind) {
    about = "Hold three zones until the invasion runs out of time, or strike back at its deck.";
  } else if (form.side == Side::Invader) {
    about = "Break through and drain Mankind's deck before your plot track runs out.";
  }
  note(canvas, area, about);
  const Rect levels = labelled(canvas, area, "The computer's level", kLevelsHeight);
  form.level = draw_levels(canvas, levels, form.level).value_or(form.level);
  pick_handicap(canvas, area, form);
}

void host_fields(Canvas& canvas, Rect& area, Form& form) {
  pick_side(canvas, area, form);
  pick_one<Venue>(canvas, labelled(canvas, area, "Where"), form.venue,
                  {{Venue::ThisComputer, "venue:here", "On this computer"},
                   {Venue::Server, "venue:server", "On a server"}});
  if (form.venue == Venue::Server) {
    server_field(canvas, labelled(canvas, area, "The server's address"), form);
    return;
  }
  Rect port_area = area;
  port_area.cut_left(area.w - 120);
  text_field(canvas, labelled(canvas, port_area, "Port"), {"port", "7845", 5}, form.port);
  Rect address = labelled(canvas, area, "The address that your guest will use");
  address.cut_right(120, 10);
  text_field(canvas, address, {"address", "This computer's address", kMaxAddressBytes},
             form.address);
}

void invite_fields(Canvas& canvas, Rect& area, Form& form) {
  Rect row = labelled(canvas, area, "Invite");
  const Rect paste = row.cut_right(90, 10);
  text_field(canvas, row, {"invite", "invaders://…", wire::kMaxInviteBytes, form.fresh},
             form.invite);
  // After the field, which would write what it held over this.
  if (button(canvas, paste, "paste", "Paste")) {
    form.invite = base::printable(base::trimmed(clipboard_text().substr(0, wire::kMaxInviteBytes)));
  }
  password_field(canvas, area, form, "Password, if the table has one");
}

struct Wording {
  std::string_view title;
  std::string_view submit;
  float height;
};

Wording wording_of(Page page) {
  switch (page) {
    case Page::Solo: return {"Play the computer", "Start", 568};
    case Page::Find: return {"Find a game", "Quick match", 470};
    case Page::Host: return {"Host a table", "Open the table", 516};
    case Page::Join: return {"Join a table", "Join", 420};
    default: return {"Watch a table", "Watch", 420};
  }
}

}  // namespace

std::optional<Intent> draw_form_page(Canvas& canvas, Page page, Form& form) {
  const Wording wording = wording_of(page);
  Rect column = draw_title(canvas);
  const Rect box = column.cut_top(wording.height, 12);
  panel(canvas, box);
  Rect area = box.inset(28, 24);
  canvas.text(area.cut_top(40, 14), wording.title, {Font::Number});
  Rect buttons = area.cut_bottom(54);

  text_field(canvas, labelled(canvas, area, "Your name"), {"name", "", 4 * wire::kMaxNameLength},
             form.name);
  bool show_tables = false;
  if (page == Page::Solo) {
    solo_fields(canvas, area, form);
  } else if (page == Page::Find) {
    show_tables = find_fields(canvas, area, form) || canvas.key(Key::Enter);
  } else if (page == Page::Host) {
    host_fields(canvas, area, form);
    table_settings(canvas, form);
  } else {
    invite_fields(canvas, area, form);
  }
  form.fresh = false;

  if (!form.error.empty()) {
    const std::size_t lines = canvas.wrap(form.error, Font::Small, column.w - 40).size();
    const Rect alert = column.cut_top(std::min(column.h, 26 + 19.5F * times(lines)));
    panel(canvas, alert);
    canvas.outline(alert, colour::kHarm, 12);
    canvas.paragraph(alert.inset(20, 12), form.error, {Font::Small, colour::kHarm});
    canvas.landmark(alert, "error", form.error);
  }
  const bool back =
      button(canvas, buttons.cut_left(150, 12), "back", "Back") || canvas.key(Key::Escape);
  const bool submit =
      button(canvas, buttons, "submit", wording.submit, Look::Primary) || canvas.key(Key::Enter);
  if (show_tables) return ShowTables{};
  if (submit) return Submit{};
  return back ? std::optional<Intent>(GoTo{Page::Home}) : std::nullopt;
}

}  // namespace desktop
