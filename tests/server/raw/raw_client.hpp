#pragma once

#include <memory>
#include <optional>
#include <string>

#include "common/net/tls.hpp"
#include "common/wire/address.hpp"
#include "common/wire/frame.hpp"
#include "proto/session.pb.h"

namespace server {

std::string framed(const pb::ClientMessage& message);

// A blocking connection to a server on loopback, which can misbehave. It throws if the connection
// is reset or stays silent.
class RawClient {
 public:
  using Reply = pb::ServerMessage;

  // `from` is any address of 127.0.0.0/8.
  explicit RawClient(wire::Port port, const std::string& from = "127.0.0.1");
  RawClient(const RawClient&) = delete;
  RawClient& operator=(const RawClient&) = delete;
  ~RawClient();

  // Says whether the connection took it all.
  bool write(std::string_view bytes) const;

  // These are in place of the handshake that the first write() would make.
  void begins_handshake() const;  // and does not wait
  bool shakes_hands_with_tls_1_2() const;
  bool write_plain(std::string_view bytes) const;  // as much as there is room for
  std::string reply_to_plain(std::string_view bytes) const;

  // Nothing: the server has closed the connection.
  std::optional<Reply> next();
  std::optional<Reply> next(Reply::BodyCase kind);  // skips other kinds
  pb::Refusal::Code refusal() { return next(Reply::kRefusal).value().refusal().code(); }
  pb::Update update() { return next(Reply::kUpdate).value().update(); }
  void hang_up() const;
  bool is_closed() { return !next(Reply::kRefusal); }

  std::string proof(const std::string& name);
  void greet(const std::string& name);
  pb::Joined arrive(const std::string& name, const pb::ClientMessage& request);

  bool answers_heartbeats = true;
  pb::Roster roster;  // the newest that has been read

 private:
  int socket_;
  std::unique_ptr<ssl_st, void (*)(ssl_st*)> tls_;
  wire::FrameReader reader_;
};

}  // namespace server
