#pragma once

#include <memory>

#include "server/postgres/connection.hpp"

namespace server::postgres {

inline constexpr int kFormat = 1;
inline constexpr std::chrono::seconds kPatience{20};
// Each server numbers its tables from its own id times this.
inline constexpr std::int64_t kTablesPerServer = 10'000'000'000;

// Connects, and makes the schema `invaders` or brings it up to this format. A later one is refused.
base::Result<std::unique_ptr<Connection>> open_database(const Url& url);

}  // namespace server::postgres
