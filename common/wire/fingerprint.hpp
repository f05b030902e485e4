#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "common/base/text.hpp"

namespace wire {

// Who a server is: the first 128 bits of the SHA-256 of its public key, in hexadecimal. It names
// the key and not the certificate, so it survives a renewal.
class Fingerprint {
 public:
  static constexpr std::size_t kLength = 32;

  static std::optional<Fingerprint> parse(std::string_view text) {
    if (text.size() != kLength ||
        text.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos) {
      return std::nullopt;
    }
    return Fingerprint(base::lower_case(text));
  }

  const std::string& text() const { return text_; }

  friend bool operator==(const Fingerprint&, const Fingerprint&) = default;

 private:
  explicit Fingerprint(std::string text) : text_(std::move(text)) {}

  std::string text_;
};

}  // namespace wire
