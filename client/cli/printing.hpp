#pragma once

#include <iostream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace cli {

using Json = nlohmann::ordered_json;

// Flushed, since a script may be waiting on this very line.
template <class... Args>
void say(fmt::format_string<Args...> format, Args&&... args) {
  std::cout << fmt::format(format, std::forward<Args>(args)...) << '\n' << std::flush;
}

inline void say_json(const Json& object) { say("{}", object.dump()); }

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

}  // namespace cli
