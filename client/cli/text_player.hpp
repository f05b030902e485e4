#pragma once

#include <iosfwd>

#include "client/core/table_model.hpp"

namespace cli {

// Prints the open decision with its options numbered, and reads lines until one picks an option.
// Fails only if the input ends.
base::Result<invaders::Option> ask_person(const client::TableModel& table, std::istream& in,
                                          std::ostream& out);

}  // namespace cli
