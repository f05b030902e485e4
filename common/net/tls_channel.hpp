#pragma once

#include <memory>

#include <boost/asio/ip/tcp.hpp>

#include "common/base/worker.hpp"
#include "common/net/channel.hpp"
#include "common/net/fair_shares.hpp"
#include "common/net/tls_session.hpp"

namespace net {

struct Opened {
  boost::asio::ip::tcp::socket socket;
  End end{};
  std::string peer_host;
  std::string first_bytes;  // that have been read from it already
};

// What the channels of one loop share.
struct ChannelServices {
  Traffic& traffic;
  FairShares& shares;        // for those that were accepted
  base::Worker* handshakes;  // the same
};

std::shared_ptr<Channel> make_tls_channel(Opened opened, const Tls& tls,
                                          const ChannelServices& services);

}  // namespace net
