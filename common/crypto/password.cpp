#include "common/crypto/password.hpp"

#include <array>

#include <sodium.h>

namespace crypto {
namespace {

const char* text_of(const Digest& digest) { return reinterpret_cast<const char*>(digest.data()); }

}  // namespace

std::optional<std::string> hash_password(const Digest& password, HashCost cost) {
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (sodium_init() < 0 ||
      crypto_pwhash_str_alg(hash.data(), text_of(password), password.size(), cost.passes,
                            cost.memory_bytes, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    return std::nullopt;
  }
  return hash.data();
}

bool password_fits(const Digest& password, const std::string& hash) {
  return sodium_init() >= 0 &&
         crypto_pwhash_str_verify(hash.c_str(), text_of(password), password.size()) == 0;
}

}  // namespace crypto
