// The real server on loopback, against a client that can misbehave.

#include <csignal>

#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <openssl/ssl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/net/loop_thread.hpp"
#include "server/net/server.hpp"
#include "tests/server/test_lobby.hpp"
#include "tests/support/process.hpp"

namespace server {
namespace {

using Code = pb::Refusal;

std::string framed(const pb::ClientMessage& message) {
  return *wire::make_frame(message.SerializeAsString());
}

class RawClient {
 public:
  explicit RawClient(wire::Port port) {
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    const timeval patience{.tv_sec = support::kPatience.count()};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(socket_, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    const sockaddr_in address{.sin_family = AF_INET,
                              .sin_port = htons(std::to_underlying(port)),
                              .sin_addr = {htonl(INADDR_LOOPBACK)}};
    EXPECT_EQ(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
    SSL_set_fd(tls_.get(), socket_);
    SSL_set_options(tls_.get(), SSL_OP_IGNORE_UNEXPECTED_EOF);
    SSL_set_connect_state(tls_.get());
  }
  RawClient(const RawClient&) = delete;
  RawClient& operator=(const RawClient&) = delete;
  ~RawClient() { close(socket_); }

  // Says whether the connection took it all.
  bool write(std::string_view bytes) const {
    return SSL_write(tls_.get(), bytes.data(), static_cast<int>(bytes.size())) == std::ssize(bytes);
  }

  // These are in place of the handshake that the first write() would make.
  bool shakes_hands_with_tls_1_2() const {
    SSL_set_min_proto_version(tls_.get(), TLS1_2_VERSION);
    SSL_set_max_proto_version(tls_.get(), TLS1_2_VERSION);
    return SSL_do_handshake(tls_.get()) == 1;
  }
  std::string reply_to_plain(std::string_view bytes) const {
    send(socket_, bytes.data(), bytes.size(), 0);
    std::string reply(4096, '\0');
    const ssize_t size = recv(socket_, reply.data(), reply.size(), MSG_WAITALL);
    EXPECT_TRUE(size >= 0 || errno == ECONNRESET) << "the connection was left open";
    return reply.substr(0, static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
  }

  // Skips other kinds. Nothing: the server has closed the connection.
  std::optional<pb::ServerMessage> next(pb::ServerMessage::BodyCase kind) {
    for (;;) {
      while (const auto payload = reader_.next()) {
        pb::ServerMessage message;
        if (message.ParseFromString(std::string(*payload)) && message.body_case() == kind) {
          return message;
        }
      }
      std::array<char, 4096> bytes{};
      const int size = SSL_read(tls_.get(), bytes.data(), bytes.size());
      if (size <= 0) {
        EXPECT_EQ(SSL_get_error(tls_.get(), size), SSL_ERROR_ZERO_RETURN) << "reset, or timed out";
        return std::nullopt;
      }
      reader_.feed({bytes.data(), static_cast<std::size_t>(size)});
    }
  }
  Code::Code refusal() { return next(pb::ServerMessage::kRefusal).value().refusal().code(); }
  pb::Update update() { return next(pb::ServerMessage::kUpdate).value().update(); }
  bool is_closed() { return !next(pb::ServerMessage::kRefusal); }

 private:
  int socket_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  std::unique_ptr<SSL, decltype(&SSL_free)> tls_{net::Tls::for_client().new_connection(), SSL_free};
  wire::FrameReader reader_{wire::kMaxServerFrameBytes};
};

// Each test has a bystander in mid-match, who must be able to play on afterwards.
class Sockets : public testing::Test {
 protected:
  void SetUp() override {
    bystander.write(framed(hello()) + framed(create_table("mankind", "random")));
    decision = bystander.update().decision().id();
  }
  void TearDown() override {
    bystander.write(framed(answer(decision, 0)));
    EXPECT_GT(bystander.update().events_size(), 0);
  }

  Server server{
      {.outbox_bytes = 100'000, .rate = {.messages_per_second = 1'000'000, .burst = 1000}}};
  net::Tls tls = net::Tls::for_private_server();
  wire::Port port = server.listen({"127.0.0.1", wire::kAnyPort}, tls).value();
  net::LoopThread thread{server.loop()};
  RawClient bystander{port};
  std::uint64_t decision = 0;
};

TEST_F(Sockets, AMalformedFrameClosesThatConnectionOnly) {
  RawClient client(port);
  client.write(*wire::make_frame("\xFF\xFF\xFF") + framed(hello()));
  EXPECT_EQ(client.refusal(), Code::MALFORMED_FRAME);
  EXPECT_TRUE(client.is_closed());
}

TEST_F(Sockets, AnOversizedFrameClosesThatConnectionOnly) {
  RawClient client(port);
  client.write(*wire::make_frame(std::string(wire::kMaxClientFrameBytes + 1, 'x')));
  EXPECT_EQ(client.refusal(), Code::OVERSIZED_FRAME);
  EXPECT_TRUE(client.is_closed());
}

TEST_F(Sockets, NothingButTls13IsSpoken) {
  EXPECT_FALSE(RawClient(port).shakes_hands_with_tls_1_2());
  const std::string reply =
      RawClient(port).reply_to_plain(framed(hello()) + framed(create_table()));
  EXPECT_LE(reply.size(), 7);  // at most a TLS alert
}

TEST_F(Sockets, AHandshakeThatNeverEndsIsCutOff) {
  EXPECT_EQ(RawClient(port).reply_to_plain("\x16\x03"), "");
}

TEST_F(Sockets, AnotherProtocolIsTurnedAway) {
  RawClient browser(port);
  browser.write("GET / HTTP/1.1\r\n\r\n");
  EXPECT_EQ(browser.refusal(), Code::OVERSIZED_FRAME);
}

TEST_F(Sockets, FramesMayArriveAByteAtATime) {
  RawClient client(port);
  for (const char byte : framed(hello()) + framed(create_table("mankind", "random"))) {
    client.write({&byte, 1});
  }
  EXPECT_TRUE(client.update().has_decision());
}

TEST_F(Sockets, AClientThatNeverReadsIsDropped) {
  const RawClient deaf(port);
  deaf.write(framed(hello()));
  std::string questions;
  for (int count = 0; count < 10'000; ++count) questions += framed(create_table("no such side"));
  int batches = 0;
  while (batches < 200 && deaf.write(questions)) ++batches;
  EXPECT_LT(batches, 200);
}

TEST_F(Sockets, ABusyPortIsExplained) {
  EXPECT_TRUE(Server().listen({"127.0.0.1", port}, tls).error().contains("is in use"));
}

}  // namespace
}  // namespace server
