#pragma once

#include <span>
#include <string>

#include "common/game/words.hpp"
#include "common/games/mars/rules/event.hpp"

namespace mars {

struct LogLine {
  using Tone = game::Tone;

  Tone tone = Tone::Plain;
  std::optional<Side> side;
  std::string text;
};

// Given the field as the event left it. None: it is not worth a line.
std::optional<LogLine> narrate(const Content& content, const Field& field, const SeenEvent& event);

LogLine take_back_line(Side side);

// What the side that asks to undo these events has learnt from them.
std::string take_back_warning(std::span<const SeenEvent> undone);

}  // namespace mars
