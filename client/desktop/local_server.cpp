#include "client/desktop/local_server.hpp"

#include <array>

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

#include "server/store/sqlite_store.hpp"

namespace desktop {

base::Result<std::unique_ptr<LocalServer>> LocalServer::start(const wire::Address& listen,
                                                              const std::filesystem::path& folder,
                                                              const std::filesystem::path& identity,
                                                              const crypto::PublicKey& owner) {
  const base::Result<net::Tls> tls = net::Tls::for_server_kept_in(identity);
  if (!tls) return std::unexpected(tls.error());
  base::Result<std::unique_ptr<server::Store>> store = server::open_sqlite_store(folder);
  if (!store) return std::unexpected(store.error());
  auto local = std::make_unique<LocalServer>(*tls, std::move(*store), owner);
  const base::Result<wire::Port> port = local->server_.start(listen);
  if (!port) return std::unexpected(port.error());
  local->port_ = *port;
  local->thread_.emplace(local->server_.loop());
  return local;
}

std::string own_address() {
  ifaddrs* first = nullptr;
  getifaddrs(&first);
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, freeifaddrs);
  for (const ifaddrs* each = first; each; each = each->ifa_next) {
    const bool outward = (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!outward || !each->ifa_addr || each->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, NI_MAXHOST> host{};
    if (getnameinfo(each->ifa_addr, sizeof(sockaddr_in), host.data(), host.size(), nullptr, 0,
                    NI_NUMERICHOST) == 0) {
      return host.data();
    }
  }
  return "127.0.0.1";
}

}  // namespace desktop
