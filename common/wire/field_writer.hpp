#pragma once

#include <cstdint>
#include <optional>
#include <ranges>
#include <string>
#include <utility>

#include <google/protobuf/io/coded_stream.h>

#include "common/wire/fields.hpp"

namespace wire {

// Encodes a message field by field, several times faster than building and serialising one. Fields
// that are written in the order of their numbers give the same bytes as Protobuf would.
class FieldWriter {
 public:
  // For a uint32, a bool or an enum. A zero is left out, unless the field is optional.
  void number(int field, auto value) {
    if (value != decltype(value){}) put_number(field, static_cast<std::uint32_t>(value));
  }
  template <class T>
  void number(int field, std::optional<T> value) {
    if (value) put_number(field, static_cast<std::uint32_t>(*value));
  }

  // For a sint32.
  void signed_number(int field, std::int32_t value) { number(field, zigzag(value)); }
  void signed_number(int field, std::optional<std::int32_t> value) {
    if (value) put_number(field, zigzag(*value));
  }

  // For a repeated uint32 or enum.
  void numbers(int field, const std::ranges::sized_range auto& values) {
    if (std::ranges::empty(values)) return;
    message(field, [&] {
      make_room(std::ranges::size(values));
      for (const auto each : values) put_varint(static_cast<std::uint32_t>(each));
    });
  }

  // `write_fields` writes those of the inner message, with this same writer.
  void message(int field, const auto& write_fields) {
    make_room(2);
    put_varint(field_tag(field, FieldType::LengthDelimited));
    const std::size_t length_at = size_++;
    write_fields();
    const auto length = static_cast<std::uint32_t>(size_ - length_at - 1);
    if (const std::size_t more = Output::VarintSize32(length) - 1; more > 0) {
      bytes_.insert(length_at, more, '\0');
      size_ += more;
    }
    Output::WriteVarint32ToArray(length, at(length_at));
  }

  std::string take() && {
    bytes_.resize(size_);
    return std::move(bytes_);
  }

 private:
  using Output = google::protobuf::io::CodedOutputStream;

  static constexpr std::size_t kMaxVarintBytes = 5;
  static constexpr std::size_t kGrowthBytes = 512;

  static std::uint32_t zigzag(std::int32_t value) {
    const std::uint32_t doubled = static_cast<std::uint32_t>(value) << 1U;
    return value < 0 ? ~doubled : doubled;
  }

  std::uint8_t* at(std::size_t offset) { return reinterpret_cast<std::uint8_t*>(&bytes_[offset]); }

  void make_room(std::size_t varints) {
    const std::size_t needed = size_ + varints * kMaxVarintBytes;
    if (needed > bytes_.size()) bytes_.resize(needed + kGrowthBytes);
  }
  void put_varint(std::uint32_t value) {
    std::uint8_t* const begin = at(size_);
    size_ += static_cast<std::size_t>(Output::WriteVarint32ToArray(value, begin) - begin);
  }
  void put_number(int field, std::uint32_t value) {
    make_room(2);
    put_varint(field_tag(field, FieldType::Varint));
    put_varint(value);
  }

  std::string bytes_;
  std::size_t size_ = 0;  // of what has been written
};

}  // namespace wire
