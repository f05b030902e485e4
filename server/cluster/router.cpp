#include "server/cluster/router.hpp"

#include "server/lobby/lobby.hpp"

namespace server {

void Router::take(ForwardedRequest request, net::Loop::SharedChannel client) {
  const ConnectionId id = request.client.connection;
  // What it sends meanwhile stays in its connection, where it counts against its share.
  client->set_paused(true);
  passages_.emplace(id, Passage{.request = std::move(request),
                                .client = std::move(client),
                                .give_up_at = base::Clock::now() + kPatience});
  due_.push_back(id);
  try_soon();
}

bool Router::forward(ConnectionId id, std::string_view frame) {
  const auto found = passages_.find(id);
  if (found == passages_.end()) return false;
  base::invariant(found->second.relay && found->second.relay->is_open());
  found->second.relay->send(frame);
  return true;
}

void Router::set_peers(std::vector<Peer> peers) {
  peers_ = std::move(peers);
  to_open_.clear();
  std::vector<ConnectionId> late;
  for (auto& [id, passage] : passages_) {
    if (passage.relay && peer(passage.via) == nullptr) lose_relay(passage);
    if (passage.relay && passage.relay->is_open()) continue;
    if (base::Clock::now() >= passage.give_up_at) {
      late.push_back(id);
    } else if (!passage.relay && !std::exchange(passage.is_due, true)) {
      due_.push_back(id);
    }
  }
  for (const ConnectionId id : late) turn_away(id);
  try_soon();
}

// One question at a time is put to the database, for all who have come meanwhile.
void Router::try_soon() {
  if (due_.empty() || std::exchange(is_trying_, true)) return;
  server_.loop().post([this] { try_those_due(); });
}

void Router::try_those_due() {
  std::vector<ConnectionId> ids = std::exchange(due_, {});
  std::vector<std::string> codes;
  for (const ConnectionId id : ids) {
    const auto each = passages_.find(id);
    if (each != passages_.end() && each->second.request.code) {
      codes.push_back(each->second.request.code->text());
    }
  }
  look_up_(std::move(codes), [this, ids = std::move(ids)](const std::optional<Owners>& owners) {
    for (const ConnectionId id : ids) {
      const auto each = passages_.find(id);
      if (each == passages_.end()) continue;
      each->second.is_due = false;
      if (owners && !each->second.relay) route(each->second, *owners);
    }
    open_relays();
    is_trying_ = false;
    try_soon();
  });
}

// A table that is said to be this server's, and is not here, is about to be loaded or dropped.
void Router::route(Passage& passage, const Owners& owners) {
  const std::optional<wire::TableCode>& code = passage.request.code;
  if (!code && peers_.empty()) return;
  const bool is_settled_here =
      code ? server_.lobby().has_table(*code) || !owners.contains(code->text())
           : peers_.front().id == self_;
  if (is_settled_here) {
    give_back(passage.request.client.connection);
    return;
  }
  const std::optional<ServerId> owner = code ? owners.at(code->text()) : peers_.front().id;
  if (owner && owner != self_) lead_to(*owner, passage);
}

void Router::lead_to(ServerId owner, Passage& passage) {
  // Passed on twice, one guest could build a chain of any length.
  if (passage.request.was_introduced) {
    turn_away(passage.request.client.connection);
    return;
  }
  passage.via = owner;
  to_open_.push_back(passage.request.client.connection);
}

void Router::open_relays() {
  for (; !to_open_.empty() && opening_.use_count() <= kMaxOpening; to_open_.pop_front()) {
    const auto next = passages_.find(to_open_.front());
    if (next != passages_.end() && !next->second.relay) open_relay(next->second);
  }
}

void Router::open_relay(Passage& passage) {
  const Peer* to = peer(passage.via);
  if (to == nullptr || !to->address) return;
  const auto send_request = [this, &passage] {
    passage.relay->send(passage.request.message);
    passage.client->set_paused(false);
    passage.opening.reset();
    open_relays();
  };
  passage.opening = opening_;
  passage.relay = std::make_unique<Relay>(
      server_.loop(), *to->address, key_, passage.request,
      Relay::Handlers{
          .on_open = send_request,
          .on_frame = [&passage](auto payload) { passage.client->send(wire::make_frame(payload)); },
          .on_closed = [&passage] { lose_relay(passage); }});
}

// Once its request has gone, only the client knows what to ask for next.
void Router::lose_relay(Passage& passage) {
  if (passage.relay->is_open()) {
    passage.client->close();
  } else {
    passage.opening.reset();
    passage.relay.reset();
  }
}

void Router::give_back(ConnectionId id) {
  const auto node = passages_.extract(id);
  node.mapped().client->set_paused(false);
  server_.receive(id, node.mapped().request.message);
}

void Router::turn_away(ConnectionId id) {
  passages_.erase(id);
  server_.tell([id](Lobby& lobby, base::Time now) {
    return lobby.turn_away(id, pb::Refusal::OUT_OF_REACH, now);
  });
}

const Peer* Router::peer(ServerId id) const {
  const auto found = std::ranges::find(peers_, id, &Peer::id);
  return found == peers_.end() ? nullptr : &*found;
}

}  // namespace server
