#include "client/links/websocket/tls_link.hpp"

#include <gmock/gmock.h>

namespace client {

namespace {

using namespace std::chrono_literals;

class TlsLinks : public testing::Test {
 protected:
  // To a server's TLS, which keeps what it is told.
  struct TestPipe final : Pipe {
    explicit TestPipe(TlsLinks& own_test) : test(own_test) {}
    void send(std::string_view bytes) override { test.server.receive(bytes, test.heard); }
    std::string receive() override { return test.server.take_output(); }
    bool is_closed() const override { return false; }

    TlsLinks& test;
  };

  TlsLink connect(const base::Result<void>& verdict) {
    return {std::make_unique<TestPipe>(*this),
            [verdict](const wire::Fingerprint&) { return verdict; }, now};
  }

  net::Tls tls = net::Tls::for_private_server();
  net::TlsSession server{tls, net::End::Server};
  std::string heard;
  base::Time now;
};

TEST_F(TlsLinks, SendNothingToAServerThatIsNotTrusted) {
  TlsLink link = connect(std::unexpected("not that one"));
  link.send("a secret");
  link.poll(now);
  const Link::Arrivals arrivals = link.take();
  EXPECT_EQ(arrivals.broken, "not that one");
  EXPECT_TRUE(arrivals.distrusted);
  EXPECT_EQ(heard, "");
}

TEST_F(TlsLinks, StayAliveByTheServersHeartbeatsAloneAndNoticeTheirEnd) {
  TlsLink link = connect({});
  link.send("hello");
  link.poll(now);
  EXPECT_EQ(std::exchange(heard, ""), *wire::make_frame("hello"));
  for (int beat = 0; beat < 20; ++beat) {
    server.send(*wire::make_frame(""));
    link.poll(now += net::kServersHeartbeat.period);
    EXPECT_EQ(std::exchange(heard, ""), *wire::make_frame(""));
  }
  server.send(*wire::make_frame("welcome"));
  link.poll(now);
  const Link::Arrivals arrivals = link.take();
  EXPECT_THAT(arrivals.payloads, testing::ElementsAre("welcome"));
  EXPECT_EQ(arrivals.server, tls.fingerprint());
  EXPECT_FALSE(arrivals.broken);
  link.poll(now + 1h);
  EXPECT_TRUE(link.take().broken);
}

}  // namespace

}  // namespace client
