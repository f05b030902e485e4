// Whatever comes to the shared port, in whatever pieces, gets only HTTP in answer, and its
// connection is let go of when it ends. An input's first byte gives the size of its pieces.

#include <future>

#include "common/net/coroutines.hpp"
#include "server/web/first_bytes.hpp"
#include "server/web/port_sharer.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/server/web/client_hello.hpp"
#include "tests/server/web/small_page.hpp"

namespace fuzz {
namespace {

using namespace server::web;

class ScriptedPeer final : public net::Transport {
 public:
  ScriptedPeer(net::Loop& loop, std::string_view input, std::string& output)
      : loop_(loop),
        piece_(1 + 8 * std::size_t{static_cast<unsigned char>(input[0])}),
        unsent_(input.substr(1)),
        output_(output) {}

  void read(OnRead on_read) override {
    require(!std::exchange(is_reading_, true), "two reads are pending");
    loop_.post([this, on_read] {
      const std::string_view piece = unsent_.substr(0, piece_);
      unsent_.remove_prefix(piece.size());
      is_reading_ = false;
      on_read(piece.empty() || is_closed_ ? std::unexpected(Ending::HungUp) : Received(piece));
    });
  }
  void write(std::string_view bytes, OnWritten on_written) override {
    require(!std::exchange(is_writing_, true), "two writes are pending");
    loop_.post([this, bytes, on_written] {
      output_ += bytes;
      is_writing_ = false;
      on_written(!is_closed_);
    });
  }
  void finish_sending() override {}
  void close() override { is_closed_ = true; }

 private:
  net::Loop& loop_;
  std::size_t piece_;
  std::string_view unsent_;
  std::string& output_;
  bool is_reading_ = false;
  bool is_writing_ = false;
  bool is_closed_ = false;
};

// In place of the game's TLS. It says goodbye when it is sent a full stop.
void echo(const std::shared_ptr<net::Transport>& socket) {
  socket->read([socket](const net::Transport::Received& received) {
    if (!received) {
      socket->close();
      return;
    }
    const auto bytes = std::make_shared<std::string>(*received);
    socket->write(*bytes, [socket, bytes](bool /*succeeded*/) {
      if (bytes->contains('.')) socket->finish_sending();
      echo(socket);
    });
  });
}

Reach run(std::string_view input) {
  static const Options options{.files = small_page(),
                               .proxies = {*wire::Subnet::parse("10.0.0.9")},
                               .has_certificate = true};
  static const server::Limits limits;
  static const net::Tls tls = net::Tls::for_private_server();
  if (input.empty()) return Reach::TurnedAway;
  const bool is_https = protocol_of(input.substr(1), /*serves_https=*/true) == Protocol::Https;

  net::Loop loop;
  PortSharer port(loop, tls, Site(options, limits, wire::kDefaultPort),
                  [](const net::Opened& opened) {
                    if (opened.is_counted) echo(opened.transport);
                  });
  std::string output;
  auto peer = std::make_shared<ScriptedPeer>(loop, input, output);
  const std::weak_ptr<ScriptedPeer> watched = peer;
  const std::string address = input[0] % 2 == 0 ? "127.0.0.1" : "10.0.0.9";
  port.take({std::move(peer), net::End::Server, address});
  while (loop.context().poll() > 0 && is_https) {
    const auto has_caught_up = std::make_shared<std::promise<void>>();
    loop.handshakes().post_for(net::Origin::of(address).text,
                               [has_caught_up] { has_caught_up->set_value(); });
    has_caught_up->get_future().wait();
  }

  require(watched.expired(), "the connection is still held");
  if (is_https)
    return output.starts_with('\26') ? Reach::Inside : Reach::TurnedAway;  // a ServerHello
  require(output.empty() || output.starts_with("HTTP/1."), "the answer is not HTTP");
  require(!output.contains("stray notes") || input.contains("stray notes"),
          "a stray file was served");
  return output.contains("HTTP/1.1 200") || output.contains("HTTP/1.1 101") ? Reach::Inside
                                                                            : Reach::TurnedAway;
}

std::vector<std::string> seeds() {
  using enum Opcode;
  const std::string head = " HTTP/1.1\r\nHost: localhost:7845\r\nAccept-Encoding: gzip;q=1, br\r\n";
  const std::string web_socket(kWebSocketRequest);
  return {"\2GET /" + head + "\r\nHEAD /abc/main.js" + head + "\r\nGET /notes.txt" + head + "\r\n",
          "\3GET /abc/main.js" + head +
              "X-Forwarded-For: ::1, 192.0.2.7\r\nX-Forwarded-Proto: https\r\n\r\n",
          "\4" + web_socket + web_socket_frame(Binary, "one") + web_socket_frame(Ping, "two") +
              web_socket_frame(Close, "\3\xe8"),
          '\0' + web_socket + web_socket_frame(Binary, "Goodbye.") + web_socket_frame(Binary, "") +
              web_socket_frame(Pong, "") + web_socket_frame(Close, ""),
          "\2" + client_hello(kBrowsersProtocols)};
}

}  // namespace

Target web() { return {"web", seeds, run}; }

}  // namespace fuzz
