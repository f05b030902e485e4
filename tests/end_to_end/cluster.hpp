#pragma once

#include <deque>

#include "tests/end_to_end/hosted_server.hpp"
#include "tests/support/postgres.hpp"

namespace end_to_end {

// Three servers on one PostgreSQL, behind HAProxy as deploy/haproxy.cfg sets it up.
class Cluster {
 public:
  enum class Fault : std::uint8_t {
    Kill,
    Stop,   // cleanly
    Pause,  // until its tables have gone to the others
    RestartDatabase,
    LoseDatabase,  // until every lease has run out
  };

  // A server takes no direct connection from an address that it lists as a proxy.
  enum class Access : std::uint8_t { BalancerOnly, AlsoDirect };

  explicit Cluster(Access access = Access::BalancerOnly);

  // Befalls the first server, or the database.
  void suffer(Fault fault);
  // Waits until so many matches have both players back, and all have had time to move.
  bool plays(int matches);
  double total(const std::string& metric);  // of the servers that are running

  const std::string& address() const { return address_; }

  const support::Process& balancer() const { return balancer_.value(); }

  support::Postgres postgres;
  std::deque<HostedServer> servers;

 private:
  support::TempDir folder_;
  std::string address_;
  std::optional<support::Process> balancer_;
};

}  // namespace end_to_end
