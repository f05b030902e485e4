#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace wire {

// One IP address, or all that begin with the same bits.
class Subnet {
 public:
  // "192.0.2.7", "192.0.2.0/24" or "2001:db8::/32".
  static std::optional<Subnet> parse(std::string_view text);

  std::string text() const;
  bool contains(const Subnet& other) const;
  // What the limits for one address count by. One IPv6 customer has a whole /64 to pick from.
  Subnet customer() const;

  friend bool operator==(const Subnet&, const Subnet&) = default;

 private:
  bool is_v4() const;
  Subnet first(unsigned bits) const;

  std::array<std::uint8_t, 16> bytes_{};  // IPv4 is mapped into IPv6
  unsigned bits_ = 0;
};

// Loopback, private and link-local addresses, which cannot be reached from the Internet.
bool is_nearby(std::string_view address);
// Going by its looks, for a host that may also be a name.
bool is_on_the_internet(std::string_view host);

inline bool is_in_any(std::string_view address, std::span<const Subnet> subnets) {
  const std::optional<Subnet> own = subnets.empty() ? std::nullopt : Subnet::parse(address);
  return own &&
         std::ranges::any_of(subnets, [&](const Subnet& each) { return each.contains(*own); });
}

}  // namespace wire
