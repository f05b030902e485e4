#pragma once

// Casts between an enum of ours and one of Protobuf's. The compiler checks that both have the same
// enumerators in the same order: TurnBegan goes with TURN_BEGAN.

#include <algorithm>
#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>

namespace wire {

// Specialise it for an enum of ours whose last enumerators are never sent.
template <class Ours>
inline constexpr bool kIsSentInPart = false;

namespace detail {

// Empty if no enumerator has this value. The signature then ends in a cast, such as "(Order)7]".
template <auto Value>
consteval auto enumerator_name() {
  const std::string_view signature = __PRETTY_FUNCTION__;
  const std::size_t begin = signature.find_last_of(":) ") + 1;
  const std::string_view name = signature.substr(begin, signature.size() - 1 - begin);
  return name.front() <= '9' ? std::string_view() : name;
}

// Protobuf puts the names of the enum and its message before the enumerator's.
consteval bool is_same_name(std::string_view ours, std::string_view protos) {
  const auto upper = [](char each) { return each >= 'a' ? each - 'a' + 'A' : each; };
  if (ours.empty()) return protos.empty();
  for (; !ours.empty() && !protos.empty(); protos.remove_suffix(1)) {
    if (protos.back() == '_') continue;
    if (protos.back() != upper(ours.back())) return false;
    ours.remove_suffix(1);
  }
  return ours.empty() && (protos.empty() || protos.back() == '_');
}

template <class Ours, class Proto, int Value = 0>
consteval int count_of_matching() {
  constexpr std::string_view kOurs = enumerator_name<static_cast<Ours>(Value)>();
  constexpr std::string_view kProtos = enumerator_name<static_cast<Proto>(Value)>();
  static_assert(is_same_name(kOurs, kProtos) || (kIsSentInPart<Ours> && kProtos.empty()),
                "the two enums differ at this value");
  if constexpr (kProtos.empty()) {
    return Value;
  } else {
    return count_of_matching<Ours, Proto, Value + 1>();
  }
}

}  // namespace detail

template <class T>
concept ProtoEnum = std::is_enum_v<T> && !std::is_scoped_enum_v<T>;

template <ProtoEnum Proto, class Ours>
constexpr Proto to_proto(Ours value) {
  static_assert(detail::count_of_matching<Ours, Proto>() > 0);
  return static_cast<Proto>(value);
}

// Nothing: the value is from a later version, or from no version.
template <class Ours, ProtoEnum Proto>
constexpr std::optional<Ours> from_proto(Proto value) {
  constexpr int kCount = detail::count_of_matching<Ours, Proto>();
  if (value < 0 || value >= kCount) return std::nullopt;
  return static_cast<Ours>(value);
}

}  // namespace wire
