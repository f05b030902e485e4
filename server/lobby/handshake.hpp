#pragma once

#include "server/lobby/clients.hpp"

namespace server {

// A connection's first two messages, which agree on a version and prove a key.
class Handshake {
 public:
  Handshake(LobbyContext& context, Clients& clients)
      : context_(context), clients_(clients), fingerprint_(context.key.fingerprint()) {}

  Handled hello(Client& client, const pb::Hello& request);
  Handled identify(Client& client, const pb::Identify& request);
  Handled introduce(Client& client, const pb::Introduce& request);

 private:
  LobbyContext& context_;
  Clients& clients_;
  wire::Fingerprint fingerprint_;
};

}  // namespace server
