#pragma once

#include <filesystem>
#include <memory>

#include "common/platform/file_lock.hpp"
#include "server/store/store.hpp"

namespace server {

inline constexpr std::string_view kDatabaseName = "tables.sqlite";

// Keeps other servers out of a data folder.
base::Result<platform::FileLock> lock_data_folder(const std::filesystem::path& folder);

// Locks this folder, and opens or makes the database in it.
base::Result<std::unique_ptr<Store>> open_sqlite_store(const std::filesystem::path& folder);

}  // namespace server
