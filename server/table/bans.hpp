#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/crypto/player_key.hpp"
#include "common/wire/subnet.hpp"
#include "server/match/refusal.hpp"

namespace server {

using Banned = std::variant<crypto::PublicKey, wire::Subnet>;

// A key in hexadecimal, a subnet, or an address. An IPv6 address stands for its /64, since
// its holder can pick any other in that.
std::optional<Banned> parse_banned(std::string_view text);
std::string text_of(const Banned& who);

struct Ban {
  Banned who;
  std::string reason;

  friend bool operator==(const Ban&, const Ban&) = default;
};

// Whom the operator keeps out.
class Bans {
 public:
  explicit Bans(std::vector<Ban> bans = {}) : bans_(std::move(bans)) {}

  Handled admit(const crypto::PublicKey& key) const;
  Handled admit(std::string_view address) const;
  Handled admit(const crypto::PublicKey& key, std::string_view address) const {
    const Handled from_there = admit(address);
    return from_there ? admit(key) : from_there;
  }

 private:
  std::vector<Ban> bans_;
};

}  // namespace server
