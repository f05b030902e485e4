#pragma once

#include <vector>

#include "common/net/coroutines.hpp"

namespace net {

inline constexpr std::chrono::milliseconds kConnectionAttemptDelay{250};

using ConnectHandler = std::function<void(std::expected<tcp::socket, std::error_code>)>;

// Gives the first that answers. As RFC 8305 has it, IPv6 and IPv4 take turns, and each attempt
// begins a moment after the one before, or as soon as one fails.
void connect_to_any(const asio::any_io_executor& executor, std::vector<tcp::endpoint> endpoints,
                    base::Duration timeout, ConnectHandler on_done);

}  // namespace net
