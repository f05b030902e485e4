#pragma once

#include "server/program/config.hpp"

namespace server {

// Until SIGINT or SIGTERM.
base::Result<void> serve(const Config& config);

}  // namespace server
