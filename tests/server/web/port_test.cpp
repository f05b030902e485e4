#include <gmock/gmock.h>

#include "common/net/loop_thread.hpp"
#include "server/net/server.hpp"
#include "server/web/first_bytes.hpp"
#include "tests/server/lobby/memory_store.hpp"
#include "tests/server/lobby/requests.hpp"
#include "tests/server/raw/raw_client.hpp"
#include "tests/server/web/client_hello.hpp"
#include "tests/server/web/small_page.hpp"
#include "tests/support/loopback.hpp"

namespace server::web {

namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(FirstBytes, TellABrowsersTlsFromAGameClientsOnlyOnceAllHaveCome) {
  const std::string browser = client_hello(kBrowsersProtocols);
  EXPECT_EQ(protocol_of(browser, true), Protocol::Https);
  EXPECT_EQ(protocol_of(browser, false), Protocol::Game);
  EXPECT_EQ(protocol_of(client_hello(""), true), Protocol::Game);
  EXPECT_EQ(protocol_of(client_hello("\4game"), true), Protocol::Game);
  for (std::size_t size = 0; size < browser.size(); ++size) {
    EXPECT_EQ(protocol_of(browser.substr(0, size), true), Protocol::NotYetKnown) << size;
  }
}

class OnePort : public testing::Test {
 protected:
  std::string reply_to(const std::string& request) const {
    return support::reply_from(wire::Address{"127.0.0.1", port}.text(), request);
  }

  Server server{net::Tls::for_private_server(), std::make_unique<MemoryStore>()};
  wire::Port port =
      server.start({"127.0.0.1", wire::kAnyPort}, {}, {.files = small_page()}).value();
  net::LoopThread thread{server.loop()};
};

TEST_F(OnePort, AnswersOneRequestAfterAnotherAndStillSeatsAGameClient) {
  const std::string reply = reply_to(
      "HEAD /abc/program.wasm HTTP/1.1\r\nHost: a\r\n\r\n"
      "GET /abc/program.wasm HTTP/1.1\r\nHost: a\r\n\r\n"
      "GET /abc/main.js HTTP/1.1\r\nHost: a\r\nAccept-Encoding: br, gzip\r\nConnection: "
      "close\r\n\r\n");
  EXPECT_THAT(reply, HasSubstr("Content-Length: 100000\r\n\r\nHTTP/1.1 200"));
  EXPECT_TRUE(reply.contains("\r\n" + std::string(kProgramBytes, 'w') + "HTTP/1.1 200"));
  EXPECT_TRUE(reply.ends_with("zipped"));
  EXPECT_TRUE(RawClient(port).arrive("Ada", create_table()).has_seat());
}

TEST_F(OnePort, SaysWhyARequestCannotBeTaken) {
  EXPECT_THAT(reply_to("GET / HTTP/1.1\r\nCookie: " + std::string(20'000, 'a') + "\r\n\r\n"),
              StartsWith("HTTP/1.1 431"));
  EXPECT_THAT(reply_to("GET\r\n\r\n"), StartsWith("HTTP/1.1 400"));
  EXPECT_THAT(reply_to("POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\nab"),
              StartsWith("HTTP/1.1 400"));
}

TEST_F(OnePort, TellsAGameClientOfItsPage) {
  RawClient client(port);
  client.write(framed(hello("Ada")));
  const pb::Welcome welcome = client.next(pb::ServerMessage::kWelcome).value().welcome();
  EXPECT_TRUE(welcome.has_web_page());
  EXPECT_TRUE(welcome.web_page().nearby_only());
}

}  // namespace

}  // namespace server::web
