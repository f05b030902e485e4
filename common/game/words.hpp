#pragma once

// The shapes that every game's words for players come in.

#include <cstdint>
#include <string>

namespace game {

// Of a line in the log.
enum class Tone : std::uint8_t { Heading, Plain, Harm, TakeBack };

// A part of the rules.
struct Article {
  std::string title;
  std::string body;
};

}  // namespace game
