#include "server/web/first_bytes.hpp"

#include <algorithm>

namespace server::web {

namespace {

// Takes fields off the front. Past the end, each is empty or zero.
class TlsFields {
 public:
  explicit TlsFields(std::string_view bytes) : rest_(bytes) {}

  std::string_view rest() const { return rest_; }
  std::string_view bytes(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }
  std::size_t number(std::size_t width) {
    std::size_t value = 0;
    for (const char byte : bytes(width)) value = (value << 8U) | static_cast<unsigned char>(byte);
    return value;
  }
  TlsFields vector(std::size_t width_of_length) {
    return TlsFields(bytes(number(width_of_length)));
  }

 private:
  std::string_view rest_;
};

// RFC 8446, section 4.1.2, and RFC 7301.
bool offers_http(TlsFields hello) {
  constexpr std::size_t kBeforeSessionId = 1 + 3 + 2 + 32;
  constexpr std::size_t kAlpn = 16;
  hello.bytes(kBeforeSessionId);
  hello.vector(1);
  hello.vector(2);  // cipher suites
  hello.vector(1);  // compression methods
  for (TlsFields extensions = hello.vector(2); !extensions.rest().empty();) {
    const std::size_t type = extensions.number(2);
    TlsFields extension = extensions.vector(2);
    if (type != kAlpn) continue;
    for (TlsFields names = extension.vector(2); !names.rest().empty();) {
      if (names.vector(1).rest() == "http/1.1") return true;
    }
  }
  return false;
}

}  // namespace

Protocol protocol_of(std::string_view first_bytes, bool serves_https) {
  constexpr char kHandshakeRecord = 22;
  constexpr std::size_t kHeaderBytes = 5;
  constexpr std::size_t kMaxRecordBytes = std::size_t{16} * 1024;
  if (first_bytes.empty()) return Protocol::NotYetKnown;
  if (first_bytes.starts_with("PROXY"))
    return Protocol::Game;  // from a balancer that is not listed
  if (first_bytes[0] >= 'A' && first_bytes[0] <= 'Z') return Protocol::Http;
  if (first_bytes[0] != kHandshakeRecord || !serves_https) return Protocol::Game;

  TlsFields record(first_bytes);
  record.bytes(kHeaderBytes - 2);
  const std::size_t size = std::min(record.number(2), kMaxRecordBytes);
  if (first_bytes.size() < kHeaderBytes + size) return Protocol::NotYetKnown;
  return offers_http(TlsFields(record.bytes(size))) ? Protocol::Https : Protocol::Game;
}

}  // namespace server::web
