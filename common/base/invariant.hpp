#pragma once

#include <source_location>

namespace base {

// Throws std::logic_error, which names the place.
[[noreturn]] void broken_invariant(std::source_location where = std::source_location::current());

// Unlike assert(), it is in every build and ends no process: the server voids the one match.
constexpr void invariant(bool holds, std::source_location where = std::source_location::current()) {
  if (!holds) [[unlikely]]
    broken_invariant(where);
}

}  // namespace base
