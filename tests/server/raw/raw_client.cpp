#include "tests/server/raw/raw_client.hpp"

#include <csignal>

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <openssl/ssl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/wire/protocol.hpp"
#include "tests/server/lobby/requests.hpp"
#include "tests/support/process.hpp"

namespace server {

namespace {

void insist(bool holds, const char* otherwise) {
  if (!holds) throw std::runtime_error(otherwise);
}

}  // namespace

std::string framed(const pb::ClientMessage& message) {
  return *wire::make_frame(message.SerializeAsString());
}

RawClient::RawClient(wire::Port port, const std::string& from)
    : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)),
      tls_(net::Tls::for_client().new_connection(), SSL_free),
      reader_(wire::kMaxServerFrameBytes) {
  std::ignore = std::signal(SIGPIPE, SIG_IGN);
  const timeval patience{.tv_sec = support::kPatience.count()};
  setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  setsockopt(socket_, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
  const int yes = 1;
  setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
  setsockopt(socket_, IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT, &yes, sizeof yes);
  const sockaddr_in own{.sin_family = AF_INET, .sin_addr = {inet_addr(from.c_str())}};
  const sockaddr_in server{.sin_family = AF_INET,
                           .sin_port = htons(std::to_underlying(port)),
                           .sin_addr = {htonl(INADDR_LOOPBACK)}};
  if (bind(socket_, reinterpret_cast<const sockaddr*>(&own), sizeof own) != 0 ||
      connect(socket_, reinterpret_cast<const sockaddr*>(&server), sizeof server) != 0) {
    close(socket_);
    throw std::runtime_error("no connection could be made");
  }
  SSL_set_fd(tls_.get(), socket_);
  SSL_set_options(tls_.get(), SSL_OP_IGNORE_UNEXPECTED_EOF);
  SSL_set_connect_state(tls_.get());
}

RawClient::~RawClient() { close(socket_); }

bool RawClient::write_plain(std::string_view bytes) const {
  return send(socket_, bytes.data(), bytes.size(), MSG_DONTWAIT) == std::ssize(bytes);
}

bool RawClient::write(std::string_view bytes) const {
  return SSL_write(tls_.get(), bytes.data(), static_cast<int>(bytes.size())) == std::ssize(bytes);
}

void RawClient::begins_handshake() const {
  fcntl(socket_, F_SETFL, O_NONBLOCK);
  SSL_do_handshake(tls_.get());
  fcntl(socket_, F_SETFL, 0);
}

bool RawClient::shakes_hands_with_tls_1_2() const {
  SSL_set_min_proto_version(tls_.get(), TLS1_2_VERSION);
  SSL_set_max_proto_version(tls_.get(), TLS1_2_VERSION);
  return SSL_do_handshake(tls_.get()) == 1;
}

std::string RawClient::reply_to_plain(std::string_view bytes) const {
  send(socket_, bytes.data(), bytes.size(), 0);
  std::string reply(4096, '\0');
  const ssize_t size = recv(socket_, reply.data(), reply.size(), MSG_WAITALL);
  insist(size >= 0 || errno == ECONNRESET, "the connection was left open");
  return reply.substr(0, static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
}

std::optional<RawClient::Reply> RawClient::next() {
  for (;;) {
    if (const std::optional<std::string_view> payload = reader_.next()) {
      if (payload->empty() && answers_heartbeats) write(*wire::make_frame(""));
      Reply message;
      insist(message.ParseFromString(std::string(*payload)), "a frame was not a message");
      if (message.has_roster()) roster = message.roster();
      return message;
    }
    std::array<char, 4096> bytes{};
    const int size = SSL_read(tls_.get(), bytes.data(), bytes.size());
    if (size <= 0) {
      insist(SSL_get_error(tls_.get(), size) == SSL_ERROR_ZERO_RETURN, "reset, or timed out");
      return std::nullopt;
    }
    reader_.feed({bytes.data(), static_cast<std::size_t>(size)});
  }
}

std::optional<RawClient::Reply> RawClient::next(Reply::BodyCase kind) {
  std::optional<Reply> message = next();
  while (message && message->body_case() != kind) message = next();
  return message;
}

void RawClient::hang_up() const { shutdown(socket_, SHUT_WR); }

std::string RawClient::proof(const std::string& name) {
  const pb::Welcome welcome = next(Reply::kWelcome).value().welcome();
  return framed(identify(key_of(name), welcome, net::peer_fingerprint(*tls_)));
}

void RawClient::greet(const std::string& name) {
  write(framed(hello(name)));
  write(proof(name));
}

pb::Joined RawClient::arrive(const std::string& name, const pb::ClientMessage& request) {
  greet(name);
  write(framed(request));
  Reply reply = next().value();
  while (!reply.has_joined() && !reply.has_refusal()) reply = next().value();
  insist(reply.has_joined(), "the request was refused");
  next(Reply::kRoster);
  return reply.joined();
}

}  // namespace server
