#pragma once

// Protobuf's encoding, with no schema.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace fuzz {

struct Field {
  std::uint32_t number = 0;
  std::variant<std::uint64_t, std::string> value;
};
using Fields = std::vector<Field>;

// Nothing: it is not a message, or it has a field of fixed width.
std::optional<Fields> read_fields(std::string_view message);
std::string write_fields(const Fields& fields);

}  // namespace fuzz
