#include "server/cluster/relay.hpp"

#include "proto/session.pb.h"

namespace server {
namespace {

pb::ClientMessage hello_from(const ForwardedRequest& request) {
  pb::ClientMessage message;
  pb::Hello& hello = *message.mutable_hello();
  hello.set_oldest_version(request.version);
  hello.set_newest_version(request.version);
  hello.set_name(request.client.name);
  hello.set_takes_patches(request.client.options.takes_patches);
  for (const crypto::Digest& each : request.client.options.known_contents) {
    hello.add_known_contents(base::string_of(each));
  }
  return message;
}

}  // namespace

struct Relay::Line {
  crypto::ServerKey key;
  ClientInfo client;
  Handlers handlers;
  std::weak_ptr<net::Channel> channel;
  bool is_open = false;
  bool is_wanted = true;

  void send(std::string_view payload) const {
    if (const auto live = channel.lock()) live->send(wire::make_frame(payload));
  }

  void receive(std::string_view payload) {
    if (!is_wanted) return;
    if (is_open) {
      handlers.on_frame(payload);
      return;
    }
    pb::ServerMessage reply;
    if (!reply.ParseFromString(std::string(payload)) || !reply.has_welcome()) {
      end();
      return;
    }
    pb::ClientMessage message;
    pb::Introduce& introduce = *message.mutable_introduce();
    introduce.set_key(base::string_of(client.key.bytes));
    introduce.set_address(client.address);
    introduce.set_signature(
        key.sign(introduction(reply.welcome().challenge(), introduce.key(), client.address)));
    send(message.SerializeAsString());
    is_open = true;
    handlers.on_open();
  }

  void end() {
    if (std::exchange(is_wanted, false)) handlers.on_closed();
  }
};

Relay::Relay(net::Loop& loop, const wire::Address& server, const crypto::ServerKey& key,
             const ForwardedRequest& request, Handlers handlers)
    : line_(std::make_shared<Line>(Line{key, request.client, std::move(handlers)})) {
  loop.connect(server, [line = line_, hello = hello_from(request)](const auto& connected) {
    if (!connected) line->end();
    if (!line->is_wanted) return;
    line->channel = *connected;
    (*connected)
        ->start({.frame_bytes = wire::kMaxServerFrameBytes,
                 .outbox_bytes = 4 * wire::kMaxClientFrameBytes},
                {.accepts = [line](const auto& seen) { return seen == line->key.fingerprint(); },
                 .on_frame = [line](std::string_view payload) { line->receive(payload); },
                 .on_oversized = [line] { line->end(); },
                 .on_closed = [line] { line->end(); }});
    line->send(hello.SerializeAsString());
  });
}

Relay::~Relay() {
  line_->is_wanted = false;
  if (const auto channel = line_->channel.lock()) channel->close();
}

bool Relay::is_open() const { return line_->is_open; }
void Relay::send(std::string_view payload) { line_->send(payload); }

}  // namespace server
