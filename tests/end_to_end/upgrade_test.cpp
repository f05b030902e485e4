// Databases that the first release's server left, after a clean stop and after kill -9. They must
// never be made again: every later version has to resume them. In each, Ada and Bob are in the
// middle of Invaders, Mars Attacks and an Aliens campaign, Ada waits at a table whose password is
// "sesame", and one more match was set aside for a damaged journal.

#include <csignal>

#include <gmock/gmock.h>

#include "common/platform/files.hpp"
#include "server/admin/set_aside.hpp"
#include "server/program/databases.hpp"
#include "server/store/sqlite_store.hpp"
#include "tests/end_to_end/programs.hpp"
#include "tests/support/postgres.hpp"

namespace end_to_end {
namespace {

using testing::AnyOf;
using testing::HasSubstr;
using testing::Not;

class Upgrade : public testing::TestWithParam<std::string> {
 protected:
  Upgrade() {
    const std::string bytes =
        support::contents_of(support::source_path("tests/fixtures/" + GetParam()));
    if (GetParam().ends_with(".sql")) {
      config.postgres = server::postgres::Url::parse(postgres.emplace().url()).value();
      server::postgres::Connection(*config.postgres, support::kPatience).execute(bytes);
    } else {
      platform::replace_file(config.data / server::kDatabaseName, bytes).value();
    }
    for (const std::string name : {"Ada", "Bob"}) {
      const std::string secret =
          crypto::to_hex(base::string_of(crypto::digest("test key", {name})));
      platform::replace_file(folder.path() / name / "identity.toml",
                             "format = 1\nsecret = '" + secret + "'")
          .value();
    }
  }

  Words server_with(const Words& more) const {
    return server_command(config.data) + (postgres ? Words{"--store", postgres->url()} : Words{}) +
           more;
  }
  Words bot(const std::string& name, const std::string& invite) const {
    return cli({"join", invite, "--profile", folder.path() / name, "--name", name, "--bot",
                "random", "--json"});
  }
  std::vector<pb::SavedTable> tables() const {
    std::vector<pb::SavedTable> all;
    server::AdminStore(server::open_database(config).value())
        .each_table([&](auto, const auto& table) { all.push_back(table); });
    return all;
  }

  support::TempDir folder;
  std::optional<support::Postgres> postgres;
  server::Config config{.data = folder.path() / "data"};
};

INSTANTIATE_TEST_SUITE_P(, Upgrade,
                         testing::Values("stopped-0.1.0.sqlite", "killed-0.1.0.sqlite",
                                         "stopped-0.1.0.sql", "killed-0.1.0.sql"),
                         [](const auto& test) {
                           return test.param.substr(0, test.param.find('-')) +
                                  (test.param.ends_with(".sql") ? "_postgres" : "_sqlite");
                         });

TEST_P(Upgrade, EveryMatchResumesAndIsPlayedToItsEnd) {
  const std::size_t stored = tables().size();
  EXPECT_THAT(output_of(server_with({"set-aside"})), HasSubstr("1 table set aside"));
  Process server(server_with({}));
  const std::string address = address_of(server);
  const std::string fingerprint = server::tls_for(config).value().fingerprint().text();
  ASSERT_TRUE(support::eventually([&] { return tables().size() == stored + 1; }));

  for (const pb::SavedTable& table : tables()) {
    SCOPED_TRACE(table.game() + " " + table.code());
    const std::string invite =
        fmt::format("invaders://{}/{}/{}", address, table.code(), fingerprint);
    Words guest = bot("Bob", invite);
    if (!table.has_match()) {
      EXPECT_THAT(complaint_of(guest + Words{"--password", "wrong"}), HasSubstr("password"));
      guest = guest + Words{"--password", "sesame"};
    }
    Process ada(bot("Ada", invite));
    Process bob(guest);
    EXPECT_THAT(result_of(ada).at("reason").get<std::string>(),
                Not(AnyOf("server_fault", "forfeit", "out_of_time")));
    EXPECT_EQ(result_of(bob), result_of(ada));
    const bool met_two_rules = table.has_match();
    EXPECT_THAT(ada.output(), HasSubstr(met_two_rules ? R"("cannot_verify")" : R"("verified")"));
  }
  EXPECT_THAT(output_of(server_with({"set-aside", "list"})), HasSubstr("0 tables set aside"));
}

TEST_P(Upgrade, ItsPlayersCanJoinTheClubAndBringTheirGames) {
  Process server(server_with({}));
  const auto as_ada = [&](const Words& words) {
    Process process(cli(words + Words{"--profile", folder.path() / "Ada", "--json"}));
    return result_of(process);
  };
  EXPECT_EQ(as_ada({"register", address_of(server), "Ada"}).at("handle"), "Ada");
  EXPECT_EQ(as_ada({"games", address_of(server)}).at("games").size(), tables().size());
}

TEST(SetAside, ATableIsListedKeptByItsPlayersAndResumedByARunningServer) {
  ServerProcess first;
  Match match(first.address);
  first.process.signal(SIGTERM);
  ASSERT_EQ(first.process.exit_code(), 0);
  const auto database = server::open_database({.data = first.data.path()}).value();
  database->execute(
      "UPDATE tables SET state = CAST(replace(state, 'invaders', 'invaderz') AS BLOB)");
  const Words server = server_command(first.data.path(), first.address);
  const Process second(server);
  EXPECT_EQ(match.ada->exit_code(), 1);
  EXPECT_EQ(match.bob->exit_code(), 1);
  EXPECT_THAT(complaint_of(match.ada.command({"resume"})), HasSubstr("is kept"));
  EXPECT_THAT(output_of(server + Words{"set-aside", "list"}),
              HasSubstr("Bob, Ada: this version does not know its game"));
  EXPECT_THAT(output_of(server + Words{"set-aside", "retry"}), HasSubstr("1 still cannot"));
  EXPECT_THAT(complaint_of(match.bob.command({"resume", "--forget"})), HasSubstr("no such table"));

  database->execute(
      "UPDATE set_aside SET state = CAST(replace(state, 'invaderz', 'invaders') AS BLOB)");
  Process retry(server + Words{"set-aside", "retry", "--json"});
  EXPECT_EQ(result_of(retry).at("retried"), 1);
  ASSERT_TRUE(support::eventually(
      [&] { return database->integer("SELECT count(*) FROM set_aside") == 0; }));
  match.ada.run({"resume"}).await(kFirstQuestion);
  EXPECT_THAT(complaint_of(match.bob.command({"resume"})), HasSubstr("you hold no seat"));
}

}  // namespace
}  // namespace end_to_end
