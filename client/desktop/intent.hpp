#pragma once

// What a screen returns when the player asks for something. Screens do nothing themselves.

#include <cstdint>
#include <variant>

#include "common/invaders/rules/option.hpp"

namespace desktop {

enum class Page : std::uint8_t { Home, Solo, Host, Join, Watch, Rules };

struct GoTo {
  Page page{};
};
struct Submit {};  // the form on the current page
struct Choose {
  invaders::Option option;
};
struct CopyInvite {};
struct Leave {};
struct Quit {};

using Intent = std::variant<GoTo, Submit, Choose, CopyInvite, Leave, Quit>;

}  // namespace desktop
