#pragma once

#include "server/program/config.hpp"

namespace server {

// Until SIGINT, SIGTERM or SIGHUP.
base::Result<void> serve(Config config);

}  // namespace server
