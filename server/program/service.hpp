#pragma once

#include "server/program/config.hpp"

namespace server {

// Until SIGINT, SIGTERM or SIGHUP.
base::Result<void> serve(const Config& config);

}  // namespace server
