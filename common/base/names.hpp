#pragma once

// Matching names as people type them.

#include <cstddef>
#include <string>
#include <string_view>

namespace base {

// A name's letters and digits alone, in lower case and without accents. Two spellings are of the
// same name if their keys are equal, whatever their quotes, dashes and spaces.
std::string name_key(std::string_view name);

// A person's name without direction marks, or spaces at its ends. Empty if it would look blank, or
// is not UTF-8.
std::string tidy_name(std::string_view name);
// The same for two people's names that differ only in letter case, accents or what is invisible.
std::string look_of(std::string_view name);

// How many bytes must be put in, taken out or changed to make one text of the other.
std::size_t edit_distance(std::string_view one, std::string_view other);
// Whether a slip of the fingers in every five letters would make `typed` of `key`.
bool is_near_miss(std::string_view typed, std::string_view key);

}  // namespace base
