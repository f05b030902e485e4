#pragma once

#include <iostream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "client/cli/commands.hpp"
#include "client/core/wording.hpp"

namespace cli {

using Json = nlohmann::ordered_json;

// Flushed, since a script may be waiting on this very line.
template <class... Args>
void say(fmt::format_string<Args...> format, Args&&... args) {
  std::cout << fmt::format(format, std::forward<Args>(args)...) << '\n' << std::flush;
}

inline void say_json(const Json& object) { say("{}", object.dump()); }

inline void say_as(Format format, const char* key, const std::string& text) {
  if (format == Format::Json) {
    say_json({{key, text}});
  } else {
    say("{}", text);
  }
}

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

inline Json json_of(const game::Outcome& outcome, int rounds) {
  return {{"winner", or_null(outcome.winner)}, {"reason", outcome.reason}, {"rounds", rounds}};
}

inline void print_result(const game::Outcome& outcome, int rounds, Format format) {
  say("{}",
      format == Format::Json ? json_of(outcome, rounds).dump() : client::result_text(outcome));
}

inline void print_announcement(const std::string& text, Format format) {
  say_as(format, "announcement",
         format == Format::Json ? text : fmt::format("[{}] {}", base::tr("server"), text));
}

// What `cards check` found.
inline void print_sound(const std::string& name, std::size_t designs, std::int64_t games,
                        Format format) {
  if (format == Format::Json) {
    say_json({{"name", name}, {"designs", designs}, {"games", games}});
  } else {
    say("{} is sound: {} designs, and {} random games ended cleanly.", name, designs, games);
  }
}

// Of a deck list, on standard error.
inline void note_skipped_line(const std::filesystem::path& file, int line, const std::string& why) {
  std::cerr << fmt::format("{}:{}: {}\n", file.string(), line, why);
}

}  // namespace cli
