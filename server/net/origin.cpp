#include "server/net/origin.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <arpa/inet.h>

namespace server {

std::string origin_of(const std::string& peer) {
  in6_addr address{};
  if (inet_pton(AF_INET6, peer.substr(0, peer.find('%')).c_str(), &address) != 1) return peer;
  const std::span bytes(address.s6_addr);
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (IN6_IS_ADDR_V4MAPPED(&address)) {
    return inet_ntop(AF_INET, bytes.last<4>().data(), text.data(), text.size());
  }
  std::ranges::fill(bytes.last<8>(), 0);
  return std::string(inet_ntop(AF_INET6, &address, text.data(), text.size())) + "/64";
}

}  // namespace server
