#pragma once

#include "common/net/loop.hpp"
#include "server/table/output.hpp"

namespace server {

// The other servers that share this one's database, as far as it needs to know of them.
class Peers {
 public:
  virtual ~Peers() = default;

  // Once false, it stays so.
  virtual bool holds_lease() const = 0;

  virtual void take(ForwardedRequest request, net::Loop::SharedChannel client) = 0;
  // False: that connection is not being forwarded.
  virtual bool forward(ConnectionId id, std::string_view frame) = 0;
  virtual void closed(ConnectionId id) = 0;
  virtual std::size_t relayed() const = 0;
};

}  // namespace server
