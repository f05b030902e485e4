#pragma once

// Matching names as people type them.

#include <cstddef>
#include <string>
#include <string_view>

namespace base {

// A name's letters and digits alone, in lower case and without accents. Two spellings are of the
// same name if their keys are equal, whatever their quotes, dashes and spaces.
std::string name_key(std::string_view name);

// How many bytes must be put in, taken out or changed to make one text of the other.
std::size_t edit_distance(std::string_view one, std::string_view other);

}  // namespace base
