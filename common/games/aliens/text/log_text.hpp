#pragma once

#include <span>
#include <string>

#include "common/game/words.hpp"
#include "common/games/aliens/content/content.hpp"
#include "common/games/aliens/rules/event.hpp"

namespace aliens {

struct LogLine {
  using Tone = game::Tone;

  Tone tone = Tone::Plain;
  bool is_the_aliens = false;  // their doing
  std::string text;
};

using Names = std::span<const std::string>;  // the players', by seat. One with none gets a number

// Given the field as the event left it. None: it is not worth a line.
std::optional<LogLine> narrate(const Content& content, const Field& field, const Event& event,
                               Names names = {});

LogLine take_back_line(Seat asker, Names names = {});

// What the squad has learnt from these events, which somebody asks to undo.
std::string take_back_warning(std::span<const Event> undone);

std::string roll_text(Roll roll);  // "4, needing 6 or less", "5 + 2 = 7, needing 6 or less"

}  // namespace aliens
