#pragma once

#include <optional>

#include "client/desktop/form.hpp"
#include "client/desktop/widgets/canvas.hpp"

namespace desktop {

// The title picture and the game's name. Returns the room under them.
Rect draw_title(Canvas& canvas);

// home.cpp
std::optional<Intent> draw_home(Canvas& canvas, const Form& form);

// form_page.cpp: Solo, Host, Join or Watch.
std::optional<Intent> draw_form_page(Canvas& canvas, Page page, Form& form);

struct WaitingRoom {
  const client::Session& session;
  wire::Address server;
  bool hosted_here = false;
  bool solo = false;
  bool invite_copied = false;
};

// waiting_room.cpp: while connecting, and until the seats are full.
std::optional<Intent> draw_waiting_room(Canvas& canvas, const WaitingRoom& room);

}  // namespace desktop
