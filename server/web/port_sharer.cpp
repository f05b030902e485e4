#include "server/web/port_sharer.hpp"

#include "server/web/deadline.hpp"
#include "server/web/first_bytes.hpp"
#include "server/web/https_transport.hpp"

namespace server::web {

struct PortSharer::Unsorted {
  net::Opened opened;
  std::shared_ptr<MeteredTransport> socket;
  Deadline deadline;
};

void PortSharer::take(net::Opened opened) {
  net::Loop& loop = services_.loop;
  const auto socket = std::make_shared<MeteredTransport>(opened.transport, loop.shares(),
                                                         net::Origin::of(opened.peer_host));
  sort(std::make_shared<Unsorted>(Unsorted{
      std::move(opened), socket, Deadline(loop.context(), socket, net::kHandshakeTimeout)}));
}

void PortSharer::sort(const std::shared_ptr<Unsorted>& connection) {
  net::Opened& opened = connection->opened;
  const auto serve = [this, connection](std::shared_ptr<net::Transport> transport,
                                        std::string bytes) {
    serve_http(
        services_, connection->socket,
        {std::move(transport), net::End::Server, connection->opened.peer_host, std::move(bytes)});
  };
  switch (protocol_of(opened.first_bytes, site_.options().has_certificate)) {
    case Protocol::NotYetKnown:
      connection->socket->read([this, connection](const net::Transport::Received& received) {
        if (!received) return;
        connection->opened.first_bytes += *received;
        sort(connection);
      });
      break;
    case Protocol::Game:
      connection->socket.reset();  // a channel counts itself
      services_.on_game(std::move(opened));
      break;
    case Protocol::Http: serve(connection->socket, std::move(opened.first_bytes)); break;
    case Protocol::Https:
      accept_https(services_.loop, connection->socket, tls_, std::move(opened.first_bytes), serve);
      break;
  }
}

}  // namespace server::web
