#pragma once

#include "common/net/coroutines.hpp"
#include "common/net/transport.hpp"

namespace net {

std::shared_ptr<Transport> make_tcp_transport(tcp::socket socket, End end);

}  // namespace net
