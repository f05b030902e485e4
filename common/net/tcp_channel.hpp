#pragma once

#include <memory>

#include <boost/asio/ip/tcp.hpp>

#include "common/net/channel.hpp"

namespace net {

std::shared_ptr<Channel> make_tcp_channel(boost::asio::ip::tcp::socket socket);

}  // namespace net
