#pragma once

#include <cstddef>

#include "common/games/invaders/cards/card_set.hpp"
#include "common/toml/reader.hpp"

namespace invaders {

inline constexpr std::size_t kMaxEffects = 4;  // in one script
inline constexpr int kMaxAmount = 20;

// A one-shot is in no zone, so it cannot speak of "self" or "here".
enum class Speaker : std::uint8_t { OneShot, InPlay };

Tags read_tags(const toml_reader::Value& list, const CardSet& set);
Script read_script(const toml_reader::Value& list, const CardSet& set, Speaker speaker);
Lasting read_lasting(const toml_reader::Value& table, const CardSet& set, Side side);

}  // namespace invaders
