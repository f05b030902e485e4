#pragma once

#include <string_view>

#include "client/core/visit.hpp"

namespace cli {

// Reads a line that starts with a slash, other than /hint, which asks nothing of the server.
base::Result<client::Command> parse_command(std::string_view line, const client::Visit& visit);

}  // namespace cli
