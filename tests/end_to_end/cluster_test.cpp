// Real servers that share a real PostgreSQL, behind a real HAProxy.

#include "tests/end_to_end/cluster.hpp"

#include <csignal>

#include <gmock/gmock.h>

#include "tests/end_to_end/programs.hpp"
#include "tests/server/lobby/requests.hpp"
#include "tests/server/raw/raw_client.hpp"

namespace end_to_end {
namespace {

using namespace std::chrono_literals;
using Fault = Cluster::Fault;
using testing::HasSubstr;
using testing::Not;

// With a multiple of three, the balancer could deal every guest to its own host's server.
constexpr int kClusterMatches = 31;
constexpr std::array kFaultNames{"Kill", "Stop", "Pause", "RestartDatabase", "LoseDatabase"};

class UnderLoad : public testing::TestWithParam<Fault> {};

INSTANTIATE_TEST_SUITE_P(ThreeServers, UnderLoad,
                         testing::Values(Fault::Kill, Fault::Stop, Fault::Pause,
                                         Fault::RestartDatabase, Fault::LoseDatabase),
                         [](const auto& test) {
                           return kFaultNames.at(std::to_underlying(test.param));
                         });

TEST_P(UnderLoad, LoseNoAnswerAndForkNoMatch) {
  Cluster cluster;
  Load load(cluster.address(), kClusterMatches, 30ms);
  ASSERT_TRUE(cluster.plays(kClusterMatches));
  ASSERT_GT(cluster.total("invaders_relayed_connections"), 0);
  cluster.suffer(GetParam());
  EXPECT_TRUE(cluster.plays(kClusterMatches));

  const json figures = load.finish();
  EXPECT_EQ(figures["errors"], 0) << figures;
  EXPECT_TRUE(figures["reconnects"] > 0 || GetParam() == Fault::RestartDatabase) << figures;
  for (HostedServer& each : cluster.servers) {
    EXPECT_THAT(each.process().errors(), Not(HasSubstr("set aside")));
    EXPECT_THAT(each.process().errors(), Not(HasSubstr(support::Postgres::kPassword)));
  }
}

TEST(ThreeServers, KeepTheOrderOfRequestsSentWhileATableIsLookedFor) {
  using server::framed;
  Cluster cluster(Cluster::Access::AlsoDirect);
  const auto port = [&](std::size_t which) {
    return wire::parse_address(cluster.servers[which].address())->port;
  };
  server::RawClient host(port(0));
  const std::string code = host.arrive("Ada", server::create_table()).code();

  server::RawClient guest(port(1));
  guest.greet("Bob");
  guest.write(framed(server::join_table(std::string(code.size(), '0'))) +
              framed(server::join_table(code)) + framed(server::say("Hello")));
  EXPECT_EQ(guest.refusal(), pb::Refusal::NO_SUCH_TABLE);
  EXPECT_EQ(host.next(pb::ServerMessage::kChat).value().chat().text(), "Hello");
  EXPECT_TRUE(
      support::eventually([&] { return cluster.total("invaders_relayed_connections") == 1; }));
}

TEST(ThreeServers, HaveOneListAndAnyInviteWorksOnAny) {
  Cluster cluster(Cluster::Access::AlsoDirect);
  const std::string one = cluster.servers[0].address();
  const std::string two = cluster.servers[1].address();
  const std::string three = cluster.servers[2].address();
  Person ada("Ada");
  const std::string invite = invite_of(ada.run({"host", two, "--public", "--side", "mankind"}));
  EXPECT_TRUE(support::eventually([&] { return output_of(cli({"tables", one})).contains("Ada"); }));

  Person sam("Sam");
  Person bob("Bob");
  sam.run({"watch", support::replaced(watch_invite_of(*ada), two, one)});
  bob.run({"join", support::replaced(invite, two, three)});
  ada->await(kFirstQuestion);
  ada->type("2");
  bob->await("arrived in Eurasia");
  sam->await("arrived in Eurasia");

  output_of(cluster.servers[0].command({"announce", "Closing time"}));
  for (Person* each : {&ada, &bob, &sam}) (*each)->await("[server] Closing time");
  bob->type("/concede");
  bob->await(kVerified);
  EXPECT_EQ(bob->output().find("Closing time"), bob->output().rfind("Closing time"));

  std::string unknown = invite;
  unknown.replace(invite.rfind('/') - 4, 4, "0000");
  EXPECT_THAT(complaint_of(cli({"join", unknown})), HasSubstr("There is no such table"));
}

TEST(ThreeServers, TheirBalancerDoesNotStayRoot) {
  const Cluster cluster;
  const std::string status = "/proc/" + std::to_string(cluster.balancer().pid()) + "/status";
  EXPECT_THAT(output_of({"cat", status}), testing::ContainsRegex("Uid:\t[1-9]"));
}

TEST(ThreeServers, HaveOneQueueForQuickMatches) {
  Cluster cluster(Cluster::Access::AlsoDirect);
  Person ada("Ada");
  Person bob("Bob");
  ada.run({"quick", cluster.servers[1].address(), "--side", "mankind"});
  bob.run({"quick", cluster.servers[2].address()});
  ada->await(kFirstQuestion);
  EXPECT_THAT(ada->output(), HasSubstr("Bob"));
}

TEST(ThreeServers, ABackupUnderLoadGoesOnInANewDatabase) {
  const support::TempDir folder;
  const std::string backup = folder.path() / "backup";
  Cluster cluster;
  Match match(cluster.address());
  match.ada->type("2");
  match.bob->await("arrived in Eurasia");
  {
    const Load load(cluster.address(), kClusterMatches, 0ms);
    ASSERT_TRUE(cluster.servers[0].reaches("invaders_answers_total", 2000));
    EXPECT_THAT(output_of(cluster.servers[0].command({"backup", backup})),
                HasSubstr(std::to_string(kClusterMatches + 1) + " tables"));
  }

  const support::Postgres other;
  output_of(server_command(folder.path()) + Words{"--store", other.url(), "restore", backup});
  HostedServer first("store = '" + other.url() + "'");
  ASSERT_TRUE(first.reaches("invaders_tables", kClusterMatches + 1));
  const HostedServer second("store = '" + other.url() + "'");
  const std::string invite = support::replaced(match.invite, cluster.address(), second.address());
  match.bob.run({"join", invite}).await("arrived in Eurasia");
  EXPECT_THAT(first.process().errors(), Not(HasSubstr("set aside")));
}

TEST(SharedIdentity, OutlastsARenewalAndRefusesAnotherKey) {
  const support::Postgres postgres;
  const support::TempDir folder;
  const auto certified = [&](const std::string& name, const std::string& key_name) {
    const std::string key = folder.path() / key_name;
    const std::string certificate = folder.path() / (name + ".crt");
    if (!std::filesystem::exists(key))
      output_of({"openssl", "genpkey", "-algorithm", "RSA", "-out", key});
    output_of(
        {"openssl", "req", "-x509", "-key", key, "-subj", "/CN=" + name, "-out", certificate});
    return server_command(folder.path() / name) +
           Words{"--store", postgres.url(), "--certificate", certificate, "--key", key};
  };
  const Process old(certified("old", "key"));
  Person ada("Ada");
  const std::string invite = invite_of(ada.run({"host", address_of(old), "--side", "mankind"}));
  const Process renewed(certified("renewed", "key"));
  Person bob("Bob");
  bob.run({"join", support::replaced(invite, address_of(old), address_of(renewed))});
  ada->await(kFirstQuestion);

  EXPECT_THAT(complaint_of(certified("other", "other key")), HasSubstr("with the same key"));
  EXPECT_THAT(
      complaint_of(server_command(folder.path() / "bare") + Words{"--store", postgres.url()}),
      HasSubstr("Give it to this one too"));
}

}  // namespace
}  // namespace end_to_end
