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
  hello.set_takes_briefing_patches(request.client.options.takes_briefing_patches);
  for (const crypto::Digest& each : request.client.options.known_contents) {
    hello.add_known_contents(base::string_of(each));
  }
  return message;
}

}  // namespace

struct Relay::Upstream {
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
    : upstream_(std::make_shared<Upstream>(Upstream{key, request.client, std::move(handlers)})) {
  loop.connect(server, [upstream = upstream_, hello = hello_from(request)](const auto& connected) {
    if (!connected) upstream->end();
    if (!upstream->is_wanted) return;
    upstream->channel = *connected;
    (*connected)->count_as(upstream->client.origin);
    (*connected)
        ->start({.frame_bytes = wire::kMaxServerFrameBytes,
                 .outbox_bytes = 4 * wire::kMaxClientFrameBytes},
                {.accepts =
                     [upstream](const auto& seen) { return seen == upstream->key.fingerprint(); },
                 .on_frame = [upstream](std::string_view payload) { upstream->receive(payload); },
                 .on_oversized = [upstream] { upstream->end(); },
                 .on_closed = [upstream] { upstream->end(); }});
    upstream->send(hello.SerializeAsString());
  });
}

Relay::~Relay() {
  upstream_->is_wanted = false;
  if (const auto channel = upstream_->channel.lock()) channel->close();
}

bool Relay::is_open() const { return upstream_->is_open; }
void Relay::send(std::string_view payload) { upstream_->send(payload); }

}  // namespace server
