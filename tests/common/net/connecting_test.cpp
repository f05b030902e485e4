#include "common/net/connecting.hpp"

#include <gtest/gtest.h>

namespace net {
namespace {

using namespace std::chrono_literals;

class Connecting : public testing::Test {
 protected:
  tcp::acceptor listen() { return {io, {asio::ip::address_v4::loopback(), 0}}; }

  // Its queue is full, so the system drops whatever else tries to connect, with no reply.
  tcp::endpoint silent() {
    silent_.listen(0);
    filler_.connect(silent_.local_endpoint());
    return silent_.local_endpoint();
  }
  tcp::endpoint refusing() { return listen().local_endpoint(); }

  std::expected<tcp::endpoint, std::error_code> connect(std::vector<tcp::endpoint> endpoints,
                                                        base::Duration timeout) {
    std::expected<tcp::endpoint, std::error_code> reached;
    connect_to_any(io.get_executor(), std::move(endpoints), timeout, [&](const auto& socket) {
      if (socket) reached = socket->remote_endpoint();
      if (!socket) reached = std::unexpected(socket.error());
    });
    io.run();
    return reached;
  }

  asio::io_context io;

 private:
  tcp::acceptor silent_ = listen();
  tcp::socket filler_{io};
};

TEST_F(Connecting, NeitherASilentAddressNorARefusingOneHidesTheNext) {
  const tcp::acceptor open = listen();
  EXPECT_EQ(connect({silent(), refusing(), open.local_endpoint()}, 30s), open.local_endpoint());
}

TEST_F(Connecting, SaysThatAllRefused) {
  EXPECT_EQ(connect({refusing(), refusing()}, 30s).error(), std::errc::connection_refused);
}

TEST_F(Connecting, GivesUpOnSilence) {
  EXPECT_EQ(connect({silent()}, 50ms).error(), std::errc::timed_out);
}

}  // namespace
}  // namespace net
