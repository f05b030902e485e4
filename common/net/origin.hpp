#pragma once

#include <compare>
#include <string>
#include <string_view>

#include "common/wire/subnet.hpp"

namespace net {

// What the limits for one address count by: an IPv4 address, or an IPv6 /64.
struct Origin {
  static Origin of(std::string_view address) {
    const std::optional<wire::Subnet> parsed = wire::Subnet::parse(address);
    return {parsed ? parsed->customer().text() : std::string(address)};
  }

  std::string text;

  friend auto operator<=>(const Origin&, const Origin&) = default;
};

}  // namespace net
