#include "tests/end_to_end/cluster.hpp"

#include <csignal>

#include <fmt/core.h>
#include <unistd.h>

#include "tests/support/loopback.hpp"

namespace end_to_end {
namespace {

using support::eventually;

void require(bool holds, const char* what) {
  if (!holds) throw std::runtime_error(what);
}

}  // namespace

Cluster::Cluster(Access access) {
  const std::string proxy = access == Access::AlsoDirect ? "127.0.0.2" : "127.0.0.1";
  const std::string settings = fmt::format("store = '{}'\nproxies = ['{}']", postgres.url(), proxy);
  std::string config = support::contents_of(support::source_path("deploy/haproxy.cfg"));
  config.erase(config.find("  server one"));
  while (servers.size() < 3) {
    const HostedServer& server = servers.emplace_back(settings);
    const std::string& metrics = server.metrics_address();
    config += fmt::format("  server s{} {} port {} source {}\n", servers.size(), server.address(),
                          metrics.substr(metrics.find(':') + 1), proxy);
  }
  address_ = support::free_address();
  config = support::replaced(config, "bind :::7845 v4v6", "bind " + address_);
  if (geteuid() != 0) config = support::replaced(config, "  user haproxy\n  group haproxy\n", "");
  balancer_.emplace(std::vector<std::string>{HAPROXY, "-db", "-f", folder_.write("cfg", config)});
  require(eventually([&] { return support::Process(cli({"tables", address_})).exit_code() == 0; }),
          "HAProxy did not start");
}

double Cluster::total(const std::string& metric) {
  double sum = 0;
  for (HostedServer& each : servers) sum += each.process().running() ? each.metric(metric) : 0;
  return sum;
}

void Cluster::suffer(Fault fault) {
  HostedServer& first = servers.front();
  const auto has_logged = [](HostedServer& server, std::string_view text) {
    return eventually([&] { return server.process().errors().contains(text); });
  };
  const double tables = total("invaders_tables");
  require(first.metric("invaders_tables") > 0, "the first server has nothing to lose");
  switch (fault) {
    case Fault::Kill: first.stop(SIGKILL); break;
    case Fault::Stop: first.stop(SIGTERM); break;
    case Fault::Pause: {
      first.process().signal(SIGSTOP);
      const bool taken = eventually([&] {
        return servers[1].metric("invaders_tables") + servers[2].metric("invaders_tables") ==
               tables;
      });
      first.process().signal(SIGCONT);
      require(taken && has_logged(first, "will join again"), "the lease did not pass");
      break;
    }
    case Fault::RestartDatabase:
    case Fault::LoseDatabase:
      postgres.crash();
      for (HostedServer& each : servers) {
        require(has_logged(each, fault == Fault::LoseDatabase ? "will join again" : "out of reach"),
                "a server did not miss its database");
      }
      postgres.start();
      break;
  }
}

bool Cluster::plays(int matches) {
  const auto all_are_seated = [&] {
    return total("invaders_tables") == matches &&
           total("invaders_connections") - total("invaders_relayed_connections") == 2 * matches;
  };
  if (!eventually(all_are_seated)) return false;
  const double goal = total("invaders_answers_total") + 20 * matches;
  return eventually([&] { return total("invaders_answers_total") >= goal && all_are_seated(); });
}

}  // namespace end_to_end
