#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "common/base/bytes.hpp"
#include "common/game/random.hpp"

namespace crypto {

using Digest = base::Bytes<32>;

// SHA-256 of "invaders-online PURPOSE", a zero byte, and each part after its 4-byte big-endian
// length. The purpose keeps a digest made for one thing from passing for another.
Digest digest(std::string_view purpose, std::span<const std::string> parts);
inline Digest digest(std::string_view purpose, std::initializer_list<std::string> parts) {
  return digest(purpose, std::span(parts));
}

base::Bytes<32> draw_bytes(game::Random& random);

std::string to_hex(std::string_view bytes);
std::optional<std::string> from_hex(std::string_view digits);

}  // namespace crypto
