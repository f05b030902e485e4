#pragma once

#include <string_view>

#include "client/core/table_client.hpp"

namespace cli {

inline bool is_command(std::string_view line) { return base::trimmed(line).starts_with('/'); }

// Reads such a line, other than /hint and those of an Interval.
base::Result<client::Command> parse_command(std::string_view line,
                                            const client::TableClient& table_client,
                                            std::string_view game_help);

}  // namespace cli
