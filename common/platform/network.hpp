#pragma once

#include <cstdint>
#include <string>

#include "common/base/time.hpp"

namespace platform {

// This computer's address on its local network, or the loopback address if it is on none.
std::string own_address();

// For a socket that a library owns. False: the time ran out.
enum class Readiness : std::uint8_t { ToRead, ToReadOrWrite };
bool wait_for_socket(int socket, Readiness wanted, base::Duration longest);

}  // namespace platform
