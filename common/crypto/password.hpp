#pragma once

// Argon2id, which takes tens of milliseconds on purpose. Keep it off any thread that others wait
// for.

#include <optional>
#include <string>

#include "common/crypto/digest.hpp"

namespace crypto {

// By default the least that OWASP advises. libsodium's own least, 64 MiB, is much for a small
// rented machine.
struct HashCost {
  unsigned passes = 2;
  std::size_t memory_bytes = std::size_t{19} << 20U;
};

// With its salt and its costs, in the usual "$argon2id$…" form. Nothing: memory has run out.
std::optional<std::string> hash_password(const Digest& password, HashCost cost = {});
bool password_fits(const Digest& password, const std::string& hash);

}  // namespace crypto
