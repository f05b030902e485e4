#include "common/net/proxy_header.hpp"

#include <array>
#include <sstream>

#include <boost/asio/ip/address.hpp>

#include "common/wire/subnet.hpp"

namespace net {
namespace {

using namespace std::string_view_literals;
using enum ProxyHeader::Status;

constexpr auto kTextMark = "PROXY "sv;
constexpr auto kBinaryMark = "\r\n\r\n\0\r\nQUIT\n"sv;

ProxyHeader read_text(std::string_view bytes) {
  constexpr std::size_t kLongestLine = 107;
  const std::size_t end = bytes.substr(0, kLongestLine).find("\r\n");
  if (end == std::string_view::npos) return {bytes.size() < kLongestLine ? Incomplete : Malformed};

  std::istringstream words{std::string(bytes.substr(kTextMark.size(), end - kTextMark.size()))};
  std::string family;
  std::string client;
  words >> family >> client;
  if (family == "UNKNOWN") return {Read, end + 2};
  const bool sound = (family == "TCP4" || family == "TCP6") && !client.contains('/') &&
                     wire::Subnet::parse(client);
  return sound ? ProxyHeader{Read, end + 2, client} : ProxyHeader{Malformed};
}

ProxyHeader read_binary(std::string_view bytes) {
  constexpr std::size_t kHeadBytes = 16;
  constexpr unsigned kOwnConnection = 0x20;
  constexpr unsigned kProxied = 0x21;
  constexpr unsigned kTcp4 = 0x11;
  constexpr unsigned kTcp6 = 0x21;
  if (bytes.size() < kHeadBytes) return {Incomplete};
  const auto field = [&](std::size_t index) -> unsigned {
    return static_cast<unsigned char>(bytes[kBinaryMark.size() + index]);
  };
  const unsigned command = field(0);
  const unsigned family = field(1);
  const std::size_t size = kHeadBytes + (field(2) << 8U) + field(3);
  if ((command != kOwnConnection && command != kProxied) || size > kMaxProxyHeaderBytes) {
    return {Malformed};
  }
  if (bytes.size() < size) return {Incomplete};
  if (command == kOwnConnection || (family != kTcp4 && family != kTcp6)) return {Read, size};

  if (size < kHeadBytes + (family == kTcp4 ? sizeof(in_addr) : sizeof(in6_addr)))
    return {Malformed};
  const auto source = [&]<class Address>(const Address& /*family*/) {
    typename Address::bytes_type number{};
    std::ranges::copy(bytes.substr(kHeadBytes, number.size()), number.begin());
    return Address(number).to_string();
  };
  namespace ip = boost::asio::ip;
  return {Read, size, family == kTcp4 ? source(ip::address_v4()) : source(ip::address_v6())};
}

}  // namespace

ProxyHeader read_proxy_header(std::string_view first_bytes) {
  if (first_bytes.starts_with(kTextMark)) return read_text(first_bytes);
  if (first_bytes.starts_with(kBinaryMark)) return read_binary(first_bytes);
  const bool may_become_one =
      kTextMark.starts_with(first_bytes) || kBinaryMark.starts_with(first_bytes);
  return {may_become_one ? Incomplete : Malformed};
}

}  // namespace net
