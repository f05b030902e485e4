#pragma once

#include <string>

namespace server {

// What the limits for one address count by. One IPv6 customer has a whole /64 to pick from.
std::string origin_of(const std::string& peer);

}  // namespace server
