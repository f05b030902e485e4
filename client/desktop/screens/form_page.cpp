#include <initializer_list>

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
Rect labelled(Canvas& canvas, Rect& area, std::string_view label) {
  canvas.text(area.cut_top(20, 4), label, {Font::Label, colour::kMuted});
  return area.cut_top(kRowHeight, 12);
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

void pick_side(Canvas& canvas, Rect& area, Form& form) {
  pick_one<std::optional<Side>>(canvas, labelled(canvas, area, "Your side"), form.side,
                                {{Side::Mankind, "side:mankind", "Mankind"},
                                 {Side::Invader, "side:invader", "Invader"},
                                 {std::nullopt, "side:random", "By lot"}});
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
  pick_one<game::Level>(canvas, labelled(canvas, area, "The computer plays"), form.level,
                        {{game::Level::Normal, "level:normal", "To win"},
                         {game::Level::Random, "level:random", "At random, for learning"}});
}

void host_fields(Canvas& canvas, Rect& area, Form& form) {
  pick_side(canvas, area, form);
  pick_one<Venue>(canvas, labelled(canvas, area, "Where"), form.venue,
                  {{Venue::ThisComputer, "venue:here", "On this computer"},
                   {Venue::Server, "venue:server", "On a server"}});
  if (form.venue == Venue::Server) {
    text_field(canvas, labelled(canvas, area, "The server's address"),
               {"server", "example.org:7845", kMaxAddressBytes}, form.server);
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
  note(canvas, area, "The host has it, and can copy it at any time during the game.");
}

struct Wording {
  std::string_view title;
  std::string_view submit;
  float height;
};

Wording wording_of(Page page) {
  switch (page) {
    case Page::Solo: return {"Play the computer", "Start", 470};
    case Page::Host: return {"Host a table", "Open the table", 516};
    case Page::Join: return {"Join a table", "Join", 386};
    default: return {"Watch a table", "Watch", 386};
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
  if (page == Page::Solo) {
    solo_fields(canvas, area, form);
  } else if (page == Page::Host) {
    host_fields(canvas, area, form);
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
  if (submit) return Submit{};
  return back ? std::optional<Intent>(GoTo{Page::Home}) : std::nullopt;
}

}  // namespace desktop
