#include "tests/end_to_end/hosted_server.hpp"

#include <csignal>

#include <fmt/core.h>

#include "tests/support/loopback.hpp"

namespace end_to_end {

HostedServer::HostedServer(const std::string& settings, Limits limits) : limits_(limits) {
  const std::string lifted = support::contents_of(support::source_path("tests/bench/load.toml"));
  folder_.write("server.toml", fmt::format("data = 'data'\n{}\n{}", settings,
                                           limits == Limits::Lifted ? lifted : ""));
  start();
}

std::vector<std::string> HostedServer::command(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), {support::program_path("invaders-server"), "--config",
                                       folder_.path() / "server.toml"});
  return arguments;
}

void HostedServer::start() {
  std::vector<std::string> words = command({"--listen", address_, "--metrics", metrics_});
  if (limits_ == Limits::Default) words.insert(words.begin(), {"prlimit", "--data=1073741824"});
  support::Process& server = process_.emplace(words);
  server.await("metrics on ");
  address_ = address_of(server);
  metrics_ = support::replaced(server.last_line(), "metrics on ", "");
}

void HostedServer::stop(int signal) {
  process().signal(signal);
  process().exit_code();
}

std::string HostedServer::page(const std::string& path) const {
  return support::reply_from(metrics_, fmt::format("GET {} HTTP/1.0\r\n\r\n", path));
}

double HostedServer::metric(const std::string& name) const {
  const std::string text = page("/metrics");
  const std::size_t line = text.find('\n' + name + ' ');
  if (line == std::string::npos) throw std::runtime_error("there is no metric " + name);
  return std::stod(text.substr(line + name.size() + 2));
}

bool HostedServer::reaches(const std::string& name, double least) const {
  return support::eventually([&] { return metric(name) >= least; });
}

Load::Load(const std::string& address, int matches, std::chrono::milliseconds pace, int spectators)
    : process_(cli({"load", address, "--matches", std::to_string(matches), "--pace",
                    std::to_string(pace.count()), "--spectators", std::to_string(spectators),
                    "--seconds", "7200", "--json"})) {
  process_.await("matches have begun");
}

void Load::stop_playing() {
  if (!std::exchange(is_playing_, false)) return;
  process_.signal(SIGINT);
  process_.await("The time is up");
}

nlohmann::json Load::finish() {
  stop_playing();
  process_.exit_code();
  return nlohmann::json::parse(process_.last_line());
}

}  // namespace end_to_end
