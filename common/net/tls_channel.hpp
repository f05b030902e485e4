#pragma once

#include <memory>

#include <boost/asio/io_context.hpp>

#include "common/net/channel.hpp"
#include "common/net/fair_shares.hpp"
#include "common/net/tls_session.hpp"
#include "common/platform/worker.hpp"

namespace net {

// What the channels of one loop share.
struct ChannelServices {
  boost::asio::io_context& io;
  Traffic& traffic;
  FairShares& shares;            // for those that were accepted
  platform::Worker* handshakes;  // the same
};

std::shared_ptr<Channel> make_tls_channel(Opened opened, const Tls& tls,
                                          const ChannelServices& services);

}  // namespace net
