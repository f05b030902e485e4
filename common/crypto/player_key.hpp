#pragma once

#include <string>
#include <string_view>

#include "common/crypto/digest.hpp"
#include "common/wire/fingerprint.hpp"

namespace crypto {

// Who a player is, to every server: the public half of an Ed25519 key pair.
struct PublicKey {
  base::Bytes<32> bytes{};

  static std::optional<PublicKey> from(std::string_view text) {
    const auto read = base::bytes_from<sizeof bytes>(text);
    return read ? std::optional(PublicKey{*read}) : std::nullopt;
  }

  friend auto operator<=>(const PublicKey&, const PublicKey&) = default;
};

using Challenge = base::Bytes<32>;

class PlayerKey {
 public:
  explicit PlayerKey(const game::Seed& secret);

  const game::Seed& secret() const { return secret_; }
  const PublicKey& public_key() const { return public_key_; }

  // The server's fingerprint is signed too, so that one server cannot pass the proof to another.
  std::string prove(const Challenge& challenge, const wire::Fingerprint& server) const;

 private:
  game::Seed secret_;
  PublicKey public_key_;
  base::Bytes<64> expanded_{};
};

bool proves(std::string_view signature, const PublicKey& key, const Challenge& challenge,
            const wire::Fingerprint& server);

}  // namespace crypto
