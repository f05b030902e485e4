#pragma once

#include <optional>
#include <string>

#include "common/crypto/digest.hpp"
#include "common/crypto/password.hpp"

namespace server {

// Slow on purpose, and so done on another thread than the lobby's.
struct PasswordJob {
  // A hash that the password fits. Nothing: it is the wrong one, or memory has run out.
  using Result = std::optional<std::string>;

  crypto::Digest password{};
  std::string hash;  // to check it against; empty: make one

  Result run(crypto::HashCost cost) const {
    if (hash.empty()) return crypto::hash_password(password, cost);
    return crypto::password_fits(password, hash) ? Result(hash) : std::nullopt;
  }
};

}  // namespace server
