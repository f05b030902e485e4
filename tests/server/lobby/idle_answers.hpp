#pragma once

#include <cstdint>

#include "proto/session.pb.h"

namespace server {

// An Aliens match can be made as long as it may be by taking a card off and putting it on again.

pb::ClientMessage create_aliens_table();
// The option that does so, or leads to where it can be done.
std::uint32_t idle_option(const pb::Decision& decision);

}  // namespace server
