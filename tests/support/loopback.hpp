#pragma once

#include <string>

namespace support {

// As "127.0.0.1:PORT", for a program that cannot pick one itself.
std::string free_address();

// Sends this to a loopback address, and gives all that comes back until the line is closed.
std::string reply_from(const std::string& address, const std::string& request);

}  // namespace support
