#pragma once

#include "server/program/config.hpp"

namespace server {

// To standard error, and to rotating files in the data folder.
void start_log(const LogConfig& config, const std::filesystem::path& folder);

}  // namespace server
