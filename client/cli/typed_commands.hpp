#pragma once

#include <string_view>

#include "client/core/visit.hpp"

namespace cli {

inline constexpr std::string_view kCommandHelp = R"(NUMBER                    pick that option
table                     show the table and your hand
/hint                     against the computer: what would it do in your place?
/say TEXT                 chat
/mute NAME                stop, or start again, showing someone's chat
/order ask|always|pass    responses: ask me when I can, always ask, or pass this turn
/takeback                 ask to undo your last move
/allow, /refuse           reply to such a request
/concede, /claim          give up; take the win from someone who stays away
/rematch                  after a match, offer another with sides swapped
/bot LEVEL, /remove NAME  for the host: fill the free seat; send someone away
/leave                    give up your seat, before or after a match)";

// Reads a line that starts with a slash, other than /hint, which asks nothing of the server.
base::Result<client::Command> parse_command(std::string_view line, const client::Visit& visit);

}  // namespace cli
