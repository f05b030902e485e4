#include "common/crypto/digest.hpp"

#include <openssl/sha.h>
#include <sodium.h>

#include "common/wire/frame.hpp"

namespace crypto {

Digest digest(std::string_view purpose, std::span<const std::string> parts) {
  std::string input = "invaders-online " + std::string(purpose) + '\0';
  for (const std::string& part : parts) input += *wire::make_frame(part);
  Digest sum{};
  // OpenSSL's uses the processor's own instructions, and libsodium's does not.
  SHA256(reinterpret_cast<const unsigned char*>(input.data()), input.size(), sum.data());
  return sum;
}

base::Bytes<32> draw_bytes(game::Random& random) {
  base::Bytes<32> bytes{};
  for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random.next());
  return bytes;
}

std::string to_hex(std::string_view bytes) {
  std::string digits(2 * bytes.size() + 1, '\0');
  sodium_bin2hex(digits.data(), digits.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                 bytes.size());
  digits.pop_back();
  return digits;
}

std::optional<std::string> from_hex(std::string_view digits) {
  std::string bytes(digits.size() / 2, '\0');
  const int failed = sodium_hex2bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(),
                                    digits.data(), digits.size(), nullptr, nullptr, nullptr);
  return failed == 0 ? std::optional(bytes) : std::nullopt;
}

}  // namespace crypto
