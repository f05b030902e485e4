#include "server/net/server.hpp"

#include <spdlog/spdlog.h>

#include "server/lobby/lobby.hpp"

namespace server {

Server::Server(const Limits& limits)
    : limits_(limits), lobby_(std::make_unique<Lobby>(all_games(), limits, secrets_)) {
  loop_.every(std::chrono::seconds(1), [this] { carry_out(lobby_->tick(net::Clock::now())); });
}

Server::~Server() = default;

base::Result<wire::Port> Server::listen(const wire::Address& address, const net::Tls& tls) {
  const auto port = loop_.listen(address, tls, [this](const auto& channel) { accept(channel); });
  if (port) return *port;
  const auto number = std::to_underlying(address.port);
  if (port.error() == std::errc::address_in_use) {
    return base::failure(
        "port {} is in use, perhaps by another Invaders window or server. Close that one, or "
        "choose another port",
        number);
  }
  if (port.error() == std::errc::permission_denied) {
    return base::failure("port {} is reserved for the system. Choose one above 1023", number);
  }
  return base::failure("cannot listen on {}: {}", address.text(), port.error().message());
}

void Server::accept(const net::Loop::SharedChannel& channel) {
  const ConnectionId id = newest_connection_ = base::successor(newest_connection_);
  channels_.emplace(id, channel);
  channel->start(
      {.frame_bytes = wire::kMaxClientFrameBytes,
       .outbox_bytes = limits_.outbox_bytes,
       .rate = limits_.rate},
      {.on_frame = [this,
                    id](std::string_view payload) { carry_out(lobby_->received(id, payload)); },
       .on_oversized = [this, id] { carry_out(lobby_->received_oversized(id)); },
       .on_closed =
           [this, id] {
             spdlog::debug("connection {}: closed", std::to_underlying(id));
             channels_.erase(id);
             carry_out(lobby_->disconnected(id));
           }});
  const std::string peer = channel->peer_host();
  spdlog::debug("connection {}: from {}", std::to_underlying(id), peer);
  carry_out(lobby_->connected(id, peer, net::Clock::now()));
}

void Server::carry_out(Output output) {
  for (Output::Send& send : output.sends) channels_.at(send.to)->send(std::move(send.frame));
  for (const ConnectionId id : output.closes) channels_.at(id)->close();
  for (Output::Think& job : output.thoughts) think(std::move(job));
}

void Server::think(Output::Think job) {
  loop_.offload([this, job = std::move(job)]() -> net::Loop::Task {
    std::optional<game::OptionIndex> option;
    try {
      option = job.thought();
    } catch (const std::exception& fault) {
      spdlog::error("a bot failed: {}", fault.what());
    }
    return [this, turn = job.turn, option] { carry_out(lobby_->bot_chose(turn, option)); };
  });
}

}  // namespace server
