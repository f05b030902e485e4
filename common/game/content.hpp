#pragma once

#include <filesystem>
#include <string_view>

#include "common/base/result.hpp"

namespace game {

// A game with its bundled content. It cannot change, and takes milliseconds to prepare.
template <class G>
const G& bundled() {
  static const G game;
  return game;
}

template <class G>
bool has_custom_content(const G& game) {
  return game.content().source != bundled<G>().content().source;
}

// Empty: the bundled content.
template <class G>
base::Result<G> with_content(std::string_view toml) {
  if (toml.empty() || toml == bundled<G>().content().source) return bundled<G>();
  const auto content = G::kLoad(toml, "the card set");
  if (!content) return std::unexpected(content.error());
  return G(*content);
}

// An empty path: the bundled content.
template <class G>
base::Result<G> with_content_file(const std::filesystem::path& path) {
  if (path.empty()) return bundled<G>();
  const auto content = G::kLoadFile(path);
  if (!content) return std::unexpected(content.error());
  return G(*content);
}

}  // namespace game
