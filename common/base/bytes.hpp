#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace base {

template <std::size_t N>
using Bytes = std::array<std::uint8_t, N>;

template <std::size_t N>
std::string string_of(const Bytes<N>& bytes) {
  return {bytes.begin(), bytes.end()};
}

// Nothing, unless there are exactly N.
template <std::size_t N>
std::optional<Bytes<N>> bytes_from(std::string_view text) {
  if (text.size() != N) return std::nullopt;
  Bytes<N> bytes{};
  std::ranges::transform(text, bytes.begin(), [](char c) { return static_cast<std::uint8_t>(c); });
  return bytes;
}

}  // namespace base
