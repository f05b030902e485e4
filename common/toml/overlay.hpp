#pragma once

// One TOML file laid over another. Only the reader includes this, since toml++ is slow to compile.

#include <map>
#include <span>
#include <string>
#include <vector>

#include <toml++/toml.h>

#include "common/toml/reader.hpp"

namespace toml_reader {

// A mistake in the file as a whole, or in what it leaves to its original, usually follows from one
// on a line of its own. So those are listed first.
enum class Blame : std::uint8_t { Direct, Indirect };

struct Place {
  Place(std::size_t own_line) : line(own_line) {}  // implicit, since most are direct
  Place(Blame how, std::size_t nearest_line) : blame(how), line(nearest_line) {}

  Blame blame = Blame::Direct;
  std::size_t line = 0;

  friend auto operator<=>(const Place&, const Place&) = default;
};
using Mistakes = std::multimap<Place, std::string>;

// A misspelt name, a list that belongs to another game, or the removal of what is still needed.
struct LikelyCause {
  std::size_t line = 0;
  std::string subject;
  std::string text;
};

// Fills into `file` all that it leaves to `original`. What is filled in has no line number.
std::vector<LikelyCause> fill_in(toml::table& file, const Original& original, Mistakes& mistakes);

// If there are mistakes, puts each cause before those of its line, unless they name its subject.
void explain(Mistakes& mistakes, std::span<const LikelyCause> causes);

}  // namespace toml_reader
