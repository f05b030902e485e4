#include "common/net/proxy_header.hpp"

#include <gtest/gtest.h>

namespace net {
namespace {

using namespace std::string_literals;
using Status = ProxyHeader::Status;

std::string version_two(char command, char family, const std::string& body) {
  return "\r\n\r\n\0\r\nQUIT\n"s + command + family + '\0' + static_cast<char>(body.size()) + body;
}

TEST(ProxyHeader, NamesTheClientHoweverItIsSplit) {
  const std::string v6 = "\x20\x01\x0d\xb8"s + std::string(11, '\0') + '\7';
  const std::vector<std::pair<std::string, std::string>> cases{
      {"PROXY TCP4 192.0.2.7 192.0.2.1 5000 7845\r\n", "192.0.2.7"},
      {"PROXY TCP6 2001:db8::7 2001:db8::1 5000 7845\r\n", "2001:db8::7"},
      {"PROXY UNKNOWN\r\n", ""},
      {version_two('\x21', '\x11', "\xc0\0\2\7\xc0\0\2\1port and more"s), "192.0.2.7"},
      {version_two('\x21', '\x21', v6 + std::string(16, '\1') + "port"), "2001:db8::7"},
      {version_two('\x20', '\0', ""), ""}};
  for (const auto& [bytes, client] : cases) {
    for (std::size_t size = 0; size < bytes.size(); ++size) {
      EXPECT_EQ(read_proxy_header(bytes.substr(0, size)).status, Status::Incomplete) << size;
    }
    const ProxyHeader header = read_proxy_header(bytes + "\x16\x03");
    EXPECT_EQ(header.status, Status::Read);
    EXPECT_EQ(header.bytes, bytes.size());
    EXPECT_EQ(header.client, client);
  }
}

TEST(ProxyHeader, MayNotBeLeftOut) {
  EXPECT_EQ(read_proxy_header("\x16\x03\x01").status, Status::Malformed);
}

TEST(ProxyHeader, AWrongOrEndlessOneIsRefused) {
  for (const std::string& bytes :
       {"PROXY TCP4 nobody 192.0.2.1 1 2\r\n"s, "PROXY " + std::string(kMaxProxyHeaderBytes, 'x'),
        version_two('\x21', '\x11', "\1\2"), version_two('\x31', '\x11', std::string(12, '\1'))}) {
    EXPECT_EQ(read_proxy_header(bytes).status, Status::Malformed) << bytes.substr(0, 40);
  }
}

}  // namespace
}  // namespace net
