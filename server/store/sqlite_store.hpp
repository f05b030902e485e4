#pragma once

#include <filesystem>
#include <memory>

#include "server/store/store.hpp"

namespace server {

inline constexpr int kDatabaseFormat = 1;
inline constexpr std::string_view kDatabaseName = "tables.sqlite";

// Opens or makes the database in this folder, and keeps other servers out of it. One that is
// damaged, or from a later version, is refused and left as it is.
base::Result<std::unique_ptr<Store>> open_sqlite_store(const std::filesystem::path& folder);

}  // namespace server
