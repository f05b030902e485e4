#pragma once

// One TOML file laid over another. Only the reader includes this, since toml++ is slow to compile.

#include <map>
#include <string>

#include <toml++/toml.h>

#include "common/toml/reader.hpp"

namespace toml_reader {

using Mistakes = std::multimap<std::size_t, std::string>;  // by line

// Fills into `file` all that it leaves to `original`. What is filled in has no line number.
void fill_in(toml::table& file, const Original& original, Mistakes& mistakes);

// Adds what may explain the mistakes of a `file` as it was typed: a misspelt name, or a list that
// belongs to another game.
void add_likely_causes(const toml::table& file, const Original& original, Mistakes& mistakes);

}  // namespace toml_reader
