#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

namespace base {

// An array with one value for each of the N enumerators of Key, which count from zero.
template <class Key, class Value, std::size_t N>
struct EnumArray {
  std::array<Value, N> values{};

  constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
  constexpr const Value& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }

  constexpr auto begin() const { return values.begin(); }
  constexpr auto end() const { return values.end(); }

  // The first key that has this value.
  constexpr std::optional<Key> find(const Value& value) const {
    for (std::size_t index = 0; index < N; ++index) {
      if (values[index] == value) return static_cast<Key>(index);
    }
    return std::nullopt;
  }

  friend constexpr bool operator==(const EnumArray&, const EnumArray&) = default;
};

// The words that stand for an enum in files, flags and JSON, in the enumerators' order.
template <class Key, class... Words>
constexpr auto enum_names(Words... words) {
  return EnumArray<Key, std::string_view, sizeof...(Words)>{{std::string_view(words)...}};
}

// The enumerator or id after this one.
template <class Enum>
constexpr Enum successor(Enum value) {
  return static_cast<Enum>(std::to_underlying(value) + 1U);
}

}  // namespace base
