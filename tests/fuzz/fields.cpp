#include "tests/fuzz/fields.hpp"

namespace fuzz {
namespace {

constexpr std::uint64_t kNumberType = 0;
constexpr std::uint64_t kBytesType = 2;

std::optional<std::uint64_t> take_varint(std::string_view& bytes) {
  std::uint64_t number = 0;
  for (unsigned shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
    const std::uint64_t byte = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    number |= (byte & 0x7fU) << shift;
    if (byte < 0x80U) return number;
  }
  return std::nullopt;
}

void add_varint(std::string& bytes, std::uint64_t number) {
  for (; number >= 0x80U; number >>= 7U) bytes += static_cast<char>(number | 0x80U);
  bytes += static_cast<char>(number);
}

}  // namespace

std::optional<Fields> read_fields(std::string_view message) {
  Fields fields;
  while (!message.empty()) {
    const std::optional<std::uint64_t> tag = take_varint(message);
    const std::optional<std::uint64_t> value = take_varint(message);
    if (!tag || !value || *tag < 8) return std::nullopt;
    const auto number = static_cast<std::uint32_t>(*tag / 8);
    if (*tag % 8 == kNumberType) {
      fields.push_back({number, *value});
    } else if (*tag % 8 == kBytesType && *value <= message.size()) {
      fields.push_back({number, std::string(message.substr(0, *value))});
      message.remove_prefix(*value);
    } else {
      return std::nullopt;
    }
  }
  return fields;
}

std::string write_fields(const Fields& fields) {
  std::string message;
  for (const Field& field : fields) {
    const auto* bytes = std::get_if<std::string>(&field.value);
    add_varint(message, std::uint64_t{field.number} * 8 + (bytes ? kBytesType : kNumberType));
    add_varint(message, bytes ? bytes->size() : std::get<std::uint64_t>(field.value));
    if (bytes) message += *bytes;
  }
  return message;
}

}  // namespace fuzz
