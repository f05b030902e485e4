// The real server on loopback, against a client that can misbehave.

#include <csignal>

#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <openssl/ssl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/base/language.hpp"
#include "common/net/loop_thread.hpp"
#include "server/net/server.hpp"
#include "tests/server/lobby/memory_store.hpp"
#include "tests/server/lobby/requests.hpp"
#include "tests/support/process.hpp"

namespace server {
namespace {

using namespace std::chrono_literals;
using Reply = pb::ServerMessage;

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
  std::optional<Reply> next(Reply::BodyCase kind) {
    for (;;) {
      while (const auto payload = reader_.next()) {
        if (payload->empty() && answers_heartbeats) write(*wire::make_frame(""));
        Reply message;
        EXPECT_TRUE(message.ParseFromString(std::string(*payload)));
        if (message.has_roster()) roster = message.roster();
        if (message.body_case() == kind) return message;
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
  Code::Code refusal() { return next(Reply::kRefusal).value().refusal().code(); }
  pb::Update update() { return next(Reply::kUpdate).value().update(); }
  void hang_up() const { shutdown(socket_, SHUT_WR); }
  bool is_closed() { return !next(Reply::kRefusal); }

  std::string proof(const std::string& name) {
    const pb::Welcome welcome = next(Reply::kWelcome).value().welcome();
    return framed(identify(key_of(name), welcome, net::peer_fingerprint(*tls_)));
  }
  void greet(const std::string& name) {
    write(framed(hello(name)));
    write(proof(name));
  }
  pb::Joined arrive(const std::string& name, const pb::ClientMessage& request) {
    greet(name);
    write(framed(request));
    pb::Joined joined = next(Reply::kJoined).value().joined();
    next(Reply::kRoster);
    return joined;
  }

  bool answers_heartbeats = true;
  pb::Roster roster;  // the newest that has been read

 private:
  int socket_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  std::unique_ptr<SSL, decltype(&SSL_free)> tls_{net::Tls::for_client().new_connection(), SSL_free};
  wire::FrameReader reader_{wire::kMaxServerFrameBytes};
};

struct Running {
  explicit Running(const Limits& limits)
      : server(net::Tls::for_private_server(), std::make_unique<MemoryStore>(), limits) {}

  Server server;
  wire::Port port = server.start({"127.0.0.1", wire::kAnyPort}).value();
  net::LoopThread thread{server.loop()};
};

TEST(AServerInAWindow, WordsItsRepliesInEnglishWhateverTheWindowSpeaks) {
  struct Foreign final : base::Catalogue {
    const char* find(const char* /*context*/, const char* /*english*/,
                     std::optional<int> /*count*/) const override {
      return "foreign";
    }
  };
  Server server(net::Tls::for_private_server(), std::make_unique<MemoryStore>());
  ASSERT_TRUE(server.start({"127.0.0.1", wire::kAnyPort}));
  const Foreign foreign;
  base::set_language(&foreign);
  std::string in_the_lobby;
  server.tell([&](Lobby& /*lobby*/, base::Time /*now*/) {
    in_the_lobby = base::tr("English");
    return Output{};
  });
  EXPECT_EQ(base::tr("English"), "foreign");
  base::set_language(nullptr);
  EXPECT_EQ(in_the_lobby, "English");
}

// Each test has a bystander in mid-match, who must be able to play on afterwards.
class Sockets : public testing::Test {
 protected:
  static constexpr net::Rate kUnlimited{.messages_per_second = 1'000'000, .burst = 1000};

  void SetUp() override {
    code = bystander.arrive("Bea", create_table("mankind", "random")).code();
    bystander.write(framed(ready(bystander.roster)));
    decision = bystander.update().decision().id();
  }
  void TearDown() override {
    bystander.write(framed(answer(decision, 0)));
    EXPECT_GT(bystander.update().log_size(), 0);
  }

  // No heartbeat falls due, so that whatever is dropped is dropped for another reason.
  Running running{{.outbox_bytes = 100'000,
                   .rate = kUnlimited,
                   .chat = kUnlimited,
                   .heartbeat = {.period = 1h, .silence = 2h}}};
  wire::Port port = running.port;
  RawClient bystander{port};
  std::string code;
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
  for (const char byte : framed(hello())) client.write({&byte, 1});
  for (const char byte : client.proof("Ada") + framed(create_table())) client.write({&byte, 1});
  EXPECT_TRUE(client.next(Reply::kJoined));
}

TEST_F(Sockets, AClientThatNeverReadsIsDropped) {
  RawClient deaf(port);
  deaf.greet("Ada");
  std::string questions;
  for (int count = 0; count < 10'000; ++count) questions += framed(create_table("no such side"));
  int batches = 0;
  while (batches < 200 && deaf.write(questions)) ++batches;
  EXPECT_LT(batches, 200);
}

// The player hears each of their own lines while the spectator's pile up.
TEST_F(Sockets, ASpectatorWhoStallsIsDroppedAndHoldsNobodyUp) {
  RawClient stalled(port);
  stalled.arrive("Sam", watch_table(code));
  ASSERT_EQ(bystander.next(Reply::kRoster).value().roster().spectators(), 1);

  std::string lines;
  for (int count = 0; count < 100; ++count) {
    lines += framed(say(std::string(wire::kMaxChatLength, 'x')));
  }
  for (int batch = 0; batch < 2000 && bystander.roster.spectators() > 0; ++batch) {
    bystander.write(lines);
    for (int count = 0; count < 100; ++count) ASSERT_TRUE(bystander.next(Reply::kChat));
  }
  EXPECT_EQ(bystander.roster.spectators(), 0);
}

TEST_F(Sockets, ABusyPortIsExplained) {
  Server second(net::Tls::for_private_server(), std::make_unique<MemoryStore>());
  EXPECT_TRUE(second.start({"127.0.0.1", port}).error().contains("is in use"));
}

// The host has had nothing to say for longer than the guest, and only answers heartbeats.
TEST(Heartbeats, DropASilentLineAndKeepAnIdleOneAlive) {
  const Running running({.heartbeat = {.period = 20ms, .silence = 1s}});
  RawClient idle(running.port);
  RawClient silent(running.port);
  silent.answers_heartbeats = false;
  const std::string code = idle.arrive("Ada", create_table("invader")).code();
  for (int beat = 0; beat < 5; ++beat) ASSERT_TRUE(idle.next(Reply::BODY_NOT_SET));
  silent.arrive("Bob", join_table(code));

  for (int beat = 0; beat < 500 && idle.roster.seats(1).holder() != pb::Roster::Seat::AWAY;
       ++beat) {
    ASSERT_TRUE(idle.next(Reply::BODY_NOT_SET));
  }
  ASSERT_EQ(idle.roster.seats(1).holder(), pb::Roster::Seat::AWAY);
  EXPECT_TRUE(silent.is_closed());
  idle.write(framed(say("still here")));
  EXPECT_TRUE(idle.next(Reply::kChat));
}

TEST(AServerInAWindow, TellsAGuestWhoHangsUpFromALineThatFails) {
  for (const bool hangs_up : {true, false}) {
    const Running running(
        {.heartbeat = {.period = 20ms, .silence = 1s}, .owner = key_of("Ada").public_key()});
    RawClient host(running.port);
    RawClient guest(running.port);
    guest.arrive("Bob", join_table(host.arrive("Ada", create_table("invader")).code()));
    for (const RawClient* each : {&host, &guest}) each->write(framed(ready(guest.roster)));
    host.update();
    if (hangs_up) guest.hang_up();
    while (host.roster.seats(1).holder() != pb::Roster::Seat::AWAY)
      ASSERT_TRUE(host.next(Reply::kRoster));
    EXPECT_EQ(host.roster.seats(1).has_claim_in_ms(), hangs_up);
  }
}

TEST(MessageRate, AFastClientIsReadMoreSlowlyAndLosesNothing) {
  const Running running({.rate = {.messages_per_second = 100, .burst = 5}});
  RawClient client(running.port);
  client.greet("Ada");
  const base::Time began = base::Clock::now();
  for (int count = 0; count < 30; ++count) client.write(framed(claim()));
  for (int count = 0; count < 30; ++count) ASSERT_EQ(client.refusal(), Code::NOT_AT_A_TABLE);
  EXPECT_GE(base::Clock::now() - began, 200ms);  // a slow machine only makes it longer
}

}  // namespace
}  // namespace server
