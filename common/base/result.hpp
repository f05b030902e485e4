#pragma once

#include <expected>
#include <string>
#include <utility>

#include "common/base/language.hpp"

namespace base {

// A value, or a sentence for the user that names what was wrong with their input.
template <class T>
using Result = std::expected<T, std::string>;

template <class... Args>
std::unexpected<std::string> failure(fmt::format_string<Args...> format, Args&&... args) {
  return std::unexpected(tr(format, std::forward<Args>(args)...));
}

}  // namespace base
