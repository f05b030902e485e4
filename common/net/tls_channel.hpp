#pragma once

#include <memory>

#include <boost/asio/ip/tcp.hpp>

#include "common/net/channel.hpp"
#include "common/net/tls.hpp"

namespace net {

enum class End : std::uint8_t { Client, Server };

std::shared_ptr<Channel> make_tls_channel(boost::asio::ip::tcp::socket socket, const Tls& tls,
                                          End end);

}  // namespace net
