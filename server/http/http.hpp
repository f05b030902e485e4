#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "common/net/loop.hpp"

namespace server::http {

inline constexpr std::size_t kMaxHttpRequestBytes = 8192;
inline constexpr int kMaxHttpConnections = 64;
inline constexpr std::chrono::seconds kHttpTimeout{5};

struct Page {
  enum class Status : std::uint16_t { Ok = 200, NotFound = 404, Unavailable = 503 };

  Status status = Status::Ok;
  std::string text;
};

using Pages = std::function<Page(std::string_view path)>;

// Answers one GET or HEAD on each connection, in plain HTTP and plain text. Gives the port.
std::expected<wire::Port, std::error_code> serve_pages(net::Loop& loop,
                                                       const wire::Address& address, Pages pages);

}  // namespace server::http
