#include <csignal>
#include <filesystem>
#include <iostream>

#include <CLI/CLI.hpp>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include "common/base/files.hpp"
#include "common/base/version.hpp"
#include "server/net/server.hpp"
#include "server/store/sqlite_store.hpp"

namespace {

constexpr std::size_t kLogFileBytes = std::size_t{10} << 20U;
constexpr std::size_t kOldLogFiles = 3;

struct Flags {
  std::string listen = wire::Address{.host = "::"}.text();
  std::filesystem::path data = base::user_folder(base::UserFolder::Data) / "server";
  std::filesystem::path cards;
  std::filesystem::path certificate;
  std::filesystem::path key;
  bool verbose = false;
};

void start_log(const Flags& flags) {
  const auto log = spdlog::stderr_color_mt("server");
  log->sinks().push_back(std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
      flags.data / "server.log", kLogFileBytes, kOldLogFiles));
  log->set_pattern("%Y-%m-%d %T %^%l%$ %v");
  log->set_level(flags.verbose ? spdlog::level::debug : spdlog::level::info);
  log->flush_on(spdlog::level::info);
  spdlog::set_default_logger(log);
}

// The usual soft limit of 1,024 files would be met long before the limit on connections.
void allow_many_files() {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

base::Result<void> serve(const Flags& flags) {
  base::Result<wire::Address> address = wire::parse_address(flags.listen);
  if (!address) return base::failure("--listen: {}", address.error());
  const base::Result<match::Registry> games =
      flags.cards.empty() ? match::all_games() : match::all_games_with(flags.cards);
  if (!games) return std::unexpected(games.error());
  // First, so that a second server leaves everything in the folder alone.
  base::Result<std::unique_ptr<server::Store>> store = server::open_sqlite_store(flags.data);
  if (!store) return std::unexpected(store.error());
  start_log(flags);
  allow_many_files();
  // A limit on file sizes should pause play, as a full disk does, and not end the process.
  std::ignore = std::signal(SIGXFSZ, SIG_IGN);
  const base::Result<net::Tls> tls =
      flags.certificate.empty()
          ? net::Tls::for_server_kept_in(flags.data / "server.pem")
          : net::Tls::for_server(flags.certificate,
                                 flags.key.empty() ? flags.certificate : flags.key);
  if (!tls) return std::unexpected(tls.error());
  spdlog::info("fingerprint {}", tls->fingerprint().text());

  server::Server server(*tls, std::move(*store), {}, *games);
  const base::Result<wire::Port> port = server.start(*address);
  if (!port) return std::unexpected(port.error());
  address->port = *port;
  server.loop().stop_on_signal();
  std::cout << "listening on " << address->text() << '\n' << std::flush;
  server.loop().run();
  spdlog::info("stopped");
  return {};
}

}  // namespace

int main(int argc, char** argv) try {
  Flags flags;
  CLI::App app("Runs Invaders Online tables for anyone who can reach this machine.",
               "invaders-server");
  app.set_version_flag("--version", fmt::format("invaders-server {}", base::version()));
  app.add_option("--listen", flags.listen, "Where to listen; port 0 picks a free one")
      ->type_name("HOST:PORT")
      ->capture_default_str();
  app.add_option("--data", flags.data, "The folder for the server's tables, key and log")
      ->type_name("DIR")
      ->capture_default_str();
  app.add_option("--cards", flags.cards, "A card set for the tables whose hosts bring none")
      ->type_name("FILE");
  CLI::Option* certificate = app.add_option("--certificate", flags.certificate,
                                            "A PEM certificate chain, in place of the server's own")
                                 ->type_name("FILE");
  app.add_option("--key", flags.key, "Its private key, if that is in another file")
      ->type_name("FILE")
      ->needs(certificate);
  app.add_flag("--verbose", flags.verbose, "Log every connection too");
  CLI11_PARSE(app, argc, argv);

  const base::Result<void> served = serve(flags);
  if (!served) std::cerr << "invaders-server: " << served.error() << '\n';
  return served ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "invaders-server: " << error.what() << '\n';
  return 1;
}
