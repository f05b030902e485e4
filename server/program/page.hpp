#pragma once

#include "server/program/config.hpp"

namespace server {

// The page that this configuration asks for, read from the disk. The log says how it is served.
base::Result<web::Options> page_for(const Config& config);

}  // namespace server
