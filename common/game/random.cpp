#include "common/game/random.hpp"

#include <cassert>
#include <stdexcept>

#include <sodium.h>

namespace game {
namespace {

void start_sodium() {
  if (sodium_init() < 0) throw std::runtime_error("libsodium could not be started");
}

}  // namespace

std::size_t Random::below(std::size_t bound) {
  assert(bound >= 1 && bound <= UINT32_MAX);
  // Lemire's method: scale by multiplying, and reject the few products that would bias it.
  const auto range = static_cast<std::uint32_t>(bound);
  for (;;) {
    const std::uint64_t product = std::uint64_t{next()} * range;
    const auto fraction = static_cast<std::uint32_t>(product);
    if (fraction >= range || fraction >= -range % range) return product >> 32U;
  }
}

std::uint64_t FastRandom::next64() {
  std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
  mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
  mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
  return mixed ^ (mixed >> 31U);
}

std::uint32_t FastRandom::next() { return static_cast<std::uint32_t>(next64() >> 32U); }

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
