#pragma once

// HAProxy's PROXY protocol, versions 1 and 2, by which a balancer says who its client is.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace net {

inline constexpr std::size_t kMaxProxyHeaderBytes = 1024;
// From a sender that speaks for nobody but itself.
inline constexpr std::string_view kOwnConnectionHeader = "PROXY UNKNOWN\r\n";

struct ProxyHeader {
  enum class Status : std::uint8_t { Incomplete, Malformed, Read };

  Status status{};
  std::size_t bytes = 0;
  std::string client;  // empty if it names none
};

ProxyHeader read_proxy_header(std::string_view first_bytes);

}  // namespace net
