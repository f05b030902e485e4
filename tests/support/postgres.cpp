#include "tests/support/postgres.hpp"

#include <csignal>
#include <stdexcept>

#include <fmt/core.h>
#include <unistd.h>

namespace support {
namespace {

constexpr uid_t kNobody = 65534;

// PostgreSQL refuses to run as root.
std::vector<std::string> command(std::vector<std::string> words) {
  words.front().insert(0, POSTGRES_DIR "/");
  if (geteuid() == 0) {
    const std::string id = std::to_string(kNobody);
    words.insert(words.begin(), {"env", "--chdir=/", "setpriv", "--reuid", id, "--regid", id,
                                 "--clear-groups", "--pdeathsig", "QUIT"});
  }
  return words;
}

}  // namespace

Postgres::Postgres() {
  if (geteuid() == 0 && chown(folder_.path().c_str(), kNobody, kNobody) != 0) {
    throw std::runtime_error("cannot give PostgreSQL a folder");
  }
  Process initdb(command({"initdb", "--no-sync", "--auth=trust", "--username=invaders",
                          "--no-locale", "--encoding=UTF8", folder_.path() / "data"}));
  if (initdb.exit_code() != 0) throw std::runtime_error("initdb failed: " + initdb.errors());
  start();
}

std::string Postgres::url() const {
  return fmt::format("postgres://invaders:{}@/postgres?host={}", kPassword,
                     folder_.path().string());
}

void Postgres::crash() {
  if (process_) process_->signal(SIGQUIT);
  process_.reset();
}

void Postgres::start() {
  Process& server = process_.emplace(command({"postgres", "-D", folder_.path() / "data", "-k",
                                              folder_.path(), "-c", "listen_addresses="}));
  const auto is_ready = [&] { return server.errors().contains("ready to accept connections"); };
  eventually([&] { return is_ready() || !server.running(); });
  if (!is_ready()) throw std::runtime_error("PostgreSQL did not start: " + server.errors());
}

}  // namespace support
