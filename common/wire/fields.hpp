#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/message_lite.h>

namespace wire {

// Protobuf's encoding, for a message that is put together from parts that are encoded already.

enum class FieldType : std::uint8_t { Varint = 0, LengthDelimited = 2 };

constexpr std::uint32_t field_tag(int number, FieldType type) {
  return (static_cast<std::uint32_t>(number) << 3U) | std::to_underlying(type);
}
constexpr FieldType type_of_tag(std::uint64_t tag) { return static_cast<FieldType>(tag & 7U); }

// What comes before a field of this many bytes.
inline std::string field_header(int number, std::size_t bytes) {
  using google::protobuf::io::CodedOutputStream;
  std::array<std::uint8_t, 10> header{};
  std::uint8_t* end = CodedOutputStream::WriteTagToArray(
      field_tag(number, FieldType::LengthDelimited), header.data());
  end = CodedOutputStream::WriteVarint32ToArray(static_cast<std::uint32_t>(bytes), end);
  return {header.data(), end};
}

// ByteSizeLong() must have been called since the message last changed.
inline void append_sized(std::string& out, const google::protobuf::MessageLite& message) {
  const std::size_t begin = out.size();
  out.resize(begin + static_cast<std::size_t>(message.GetCachedSize()));
  message.SerializeWithCachedSizesToArray(reinterpret_cast<std::uint8_t*>(&out[begin]));
}

// Calls `visit` with the bytes of each field of a message that we encoded, and whose
// fields are all messages.
inline void for_each_field(std::string_view message, const auto& visit) {
  google::protobuf::io::CodedInputStream in(reinterpret_cast<const std::uint8_t*>(message.data()),
                                            static_cast<int>(message.size()));
  for (int size = 0; in.ReadTag() != 0 && in.ReadVarintSizeAsInt(&size); in.Skip(size)) {
    visit(message.substr(static_cast<std::size_t>(in.CurrentPosition()),
                         static_cast<std::size_t>(size)));
  }
}

}  // namespace wire
