#pragma once

#include <cstdint>

namespace cli {

// What came of one look at a table.
enum class Step : std::uint8_t { Acted, Idle, Done };

}  // namespace cli
