#include "common/game/random.hpp"

#include <stdexcept>

#include <sodium.h>

namespace game {
namespace {

void start_sodium() {
  if (sodium_init() < 0) throw std::runtime_error("libsodium could not be started");
}

}  // namespace

Seed fresh_seed() {
  start_sodium();
  Seed seed{};
  randombytes_buf(seed.data(), seed.size());
  return seed;
}

SecureRandom::SecureRandom(const Seed& seed) : key_(seed) { start_sodium(); }

std::uint32_t SecureRandom::next() {
  if (bytes_used_ == block_.size()) {
    constexpr std::array<std::uint8_t, crypto_stream_chacha20_NONCEBYTES> kNonce{};
    block_.fill(0);
    crypto_stream_chacha20_xor_ic(block_.data(), block_.data(), block_.size(), kNonce.data(),
                                  blocks_made_++, key_.data());
    bytes_used_ = 0;
  }
  std::uint32_t word = 0;
  for (unsigned shift = 0; shift < 32; shift += 8) {
    word |= std::uint32_t{block_[bytes_used_++]} << shift;
  }
  return word;
}

}  // namespace game
