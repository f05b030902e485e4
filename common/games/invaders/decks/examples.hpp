#pragma once

#include <span>
#include <vector>

#include "common/base/embedded_file.hpp"
#include "common/games/invaders/decks/deck_text.hpp"

namespace invaders {

// The lists in examples/. CMake writes the definition.
std::span<const base::EmbeddedFile> embedded_decks();

// One for each plan that the bundled reserve opens, as far as they are legal with this set.
std::vector<NamedDeck> example_decks(const CardSet& set);

// In a sentence.
std::string plan_of(const NamedDeck& example);

}  // namespace invaders
