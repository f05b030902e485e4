#pragma once

// Argon2id, which takes tens of milliseconds on purpose. Keep it off any thread that others wait
// for.

#include <optional>
#include <string>

#include "common/crypto/digest.hpp"

namespace crypto {

// With its salt and its costs, in the usual "$argon2id$…" form. Nothing: memory has run out.
std::optional<std::string> hash_password(const Digest& password);
bool password_fits(const Digest& password, const std::string& hash);

}  // namespace crypto
