#pragma once

#include <cstdint>

namespace bench {

// How often this thread has called operator new.
std::int64_t allocations();

}  // namespace bench
