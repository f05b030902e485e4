#pragma once

// What a screen returns when the player asks for something. Screens do nothing themselves.

#include <cstdint>
#include <filesystem>
#include <variant>

#include "client/core/requests.hpp"
#include "common/invaders/rules/option.hpp"

namespace desktop {

enum class Page : std::uint8_t { Home, Solo, Find, Host, Join, Watch, Rules };

// In the menus.
struct GoTo {
  Page page{};
};
struct Submit {};  // the form on the current page
struct ShowTables {};
struct PickTable {
  wire::Invite invite;
  bool needs_password = false;
};
struct Continue {
  std::filesystem::path folder;
};
struct Forget {
  std::filesystem::path folder;
};

// At a table.
struct Choose {
  invaders::Option option;
};
struct AskForHint {};
struct Tell {
  client::Command command;
};
struct CopyInvite {
  wire::Role role{};
};
struct Leave {};     // gives up the seat, unless a match is on
struct StepAway {};  // keeps it

struct Quit {};

using Intent = std::variant<GoTo, Submit, ShowTables, PickTable, Continue, Forget, Choose,
                            AskForHint, Tell, CopyInvite, Leave, StepAway, Quit>;

}  // namespace desktop
