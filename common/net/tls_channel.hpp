#pragma once

#include <memory>

#include <boost/asio/ip/tcp.hpp>

#include "common/net/channel.hpp"
#include "common/net/tls_session.hpp"

namespace net {

struct Opened {
  boost::asio::ip::tcp::socket socket;
  End end{};
  std::string peer_host;
  std::string first_bytes;  // that have been read from it already
};

std::shared_ptr<Channel> make_tls_channel(Opened opened, const Tls& tls, Traffic& traffic);

}  // namespace net
