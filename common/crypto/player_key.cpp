#include "common/crypto/player_key.hpp"

#include <stdexcept>

#include <sodium.h>

namespace crypto {
namespace {

Digest statement(const Challenge& challenge, const wire::Fingerprint& server) {
  return digest("identify", {base::string_of(challenge), server.text()});
}

}  // namespace

PlayerKey::PlayerKey(const game::Seed& secret) : secret_(secret) {
  if (sodium_init() < 0) throw std::runtime_error("libsodium could not be started");
  crypto_sign_seed_keypair(public_key_.bytes.data(), expanded_.data(), secret_.data());
}

std::string PlayerKey::prove(const Challenge& challenge, const wire::Fingerprint& server) const {
  const Digest signed_part = statement(challenge, server);
  base::Bytes<crypto_sign_BYTES> signature{};
  crypto_sign_detached(signature.data(), nullptr, signed_part.data(), signed_part.size(),
                       expanded_.data());
  return base::string_of(signature);
}

bool proves(std::string_view signature, const PublicKey& key, const Challenge& challenge,
            const wire::Fingerprint& server) {
  const Digest signed_part = statement(challenge, server);
  const auto bytes = base::bytes_from<crypto_sign_BYTES>(signature);
  return bytes && crypto_sign_verify_detached(bytes->data(), signed_part.data(), signed_part.size(),
                                              key.bytes.data()) == 0;
}

}  // namespace crypto
