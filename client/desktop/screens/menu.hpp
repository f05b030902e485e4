#pragma once

#include <optional>

#include "client/core/bookmark.hpp"
#include "client/core/history.hpp"
#include "client/desktop/form.hpp"
#include "client/desktop/screens/social.hpp"
#include "client/desktop/widgets/canvas.hpp"

namespace desktop {

namespace layout {
inline constexpr Rect kBesideMenu{730, 212, 560, 654};
inline constexpr Rect kPage{160, 74, 1280, 752};
}  // namespace layout

// home.cpp. The title picture and the game's name. Returns the room under them.
Rect draw_title(Canvas& canvas);
void draw_error(Canvas& canvas, Rect room, const std::string& error);  // if there is one
std::optional<Intent> draw_home(Canvas& canvas, Form& form, const client::Shelf& shelf);

// learn_page.cpp
std::optional<Intent> draw_learn_page(Canvas& canvas);
std::string aim_of(invaders::Side side);

// history_page.cpp. No history: it is still being read.
std::optional<Intent> draw_history_page(Canvas& canvas,
                                        const std::optional<client::History>& history, Form& form);

// form_page.cpp: Solo, Find, Host, Join or Watch.
std::optional<Intent> draw_form_page(Canvas& canvas, Page page, Form& form);

// table_list.cpp: beside the Find page.
std::optional<Intent> draw_table_list(Canvas& canvas, Browser& browser, std::string_view game);

// waiting_room.cpp: while connecting, and until everyone is ready.
std::optional<Intent> draw_waiting_room(Canvas& canvas, const Gathering& room,
                                        const WaitingDeck& deck);

}  // namespace desktop
