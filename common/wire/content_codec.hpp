#pragma once

#include <string>

#include "common/game/content.hpp"

namespace wire {

// The part of a Codec that is the same for every game: content is sent as its own text.
template <class G>
struct ContentCodec {
  static base::Result<G> load(const std::string& content) { return game::with_content<G>(content); }
  static std::string_view content(const G& game) { return game.content().source; }
  static bool is_custom(const G& game) { return game::has_custom_content(game); }
};

}  // namespace wire
