#include "client/desktop/desktop_links.hpp"

#include <spdlog/spdlog.h>

#include "client/links/in_process/in_process_server.hpp"
#include "common/home/discovery.hpp"
#include "common/net/loop_thread.hpp"
#include "common/net/udp.hpp"
#include "common/platform/process.hpp"
#include "server/net/server.hpp"
#include "server/store/sqlite_store.hpp"

namespace ui {

namespace {

// The same server as invaders-server, on a thread of its own.
class HostingServer final : public client::LocalServer {
 public:
  HostingServer(const net::Tls& tls, std::unique_ptr<server::Store> store,
                const server::Limits& limits, client::Network& network)
      : fingerprint_(tls.fingerprint()),
        network_(network),
        server_(tls, std::move(store), limits) {}

  base::Result<void> start(const wire::Address& listen, const server::web::Options& page,
                           const wire::HomeOptions& home) {
    const base::Result<wire::Port> port = server_.start(listen, {}, page, home);
    if (!port) return std::unexpected(port.error());
    address_ = {listen.is_wildcard() ? "127.0.0.1" : listen.host, *port};
    thread_.emplace(server_.loop());
    return {};
  }

  client::LinkFactory links() override { return network_.links_to({address_}, fingerprint_); }
  std::optional<wire::Port> port() const override { return address_.port; }

 private:
  wire::Fingerprint fingerprint_;
  client::Network& network_;
  server::Server server_;
  wire::Address address_;  // at which this computer reaches it
  std::optional<net::LoopThread> thread_;
};

std::shared_ptr<const server::web::PageFiles> page_files() {
  using server::web::PageFiles;
  const std::optional<std::filesystem::path> folder = PageFiles::usual_folder("invaders-online");
  if (!folder) return nullptr;
  base::Result<PageFiles> files = PageFiles::read(*folder);
  if (files) return std::make_shared<const PageFiles>(std::move(*files));
  spdlog::warn("browsers cannot join: {}", files.error());
  return nullptr;
}

}  // namespace

base::Result<std::unique_ptr<client::LocalServer>> DesktopLinks::start_server(
    const client::LocalServer::Options& options) {
  const base::Result<net::Tls> tls = net::Tls::for_server_kept_in(options.identity);
  if (!tls) return std::unexpected(tls.error());
  base::Result<std::unique_ptr<server::Store>> store = server::open_sqlite_store(options.folder);
  if (!store) return std::unexpected(store.error());
  if (!options.listen)
    return client::InProcessServer::start(tls->key(), std::move(*store), options.owner, wake_);

  platform::allow_many_sockets();
  const server::Limits limits{.owner = options.owner};
  const server::web::Options page{.files = page_files(),
                                  .allows_plain_http = options.allows_plain_http};
  auto hosting = std::make_unique<HostingServer>(*tls, std::move(*store), limits, network_);
  if (const auto started = hosting->start(*options.listen, page, options.home); !started)
    return std::unexpected(started.error());
  return hosting;
}

std::vector<wire::DiscoveredServer> DesktopLinks::discover_servers() const {
  return home::discover_servers();
}

std::string DesktopLinks::own_address() const { return net::own_address(); }

}  // namespace ui
