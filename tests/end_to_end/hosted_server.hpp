#pragma once

#include <nlohmann/json.hpp>

#include "tests/end_to_end/server_process.hpp"

namespace end_to_end {

// invaders-server with its metrics on.
class HostedServer {
 public:
  // As tests/bench/load.toml has them; or the default ones, in a process that may have 1 GiB.
  enum class Limits : std::uint8_t { Lifted, Default };

  // `settings` is more of its configuration.
  explicit HostedServer(const std::string& settings = "", Limits limits = Limits::Lifted);

  void start();  // the first time on a free port, and then on the same
  void stop(int signal);
  // invaders-server with this one's configuration, as an operator would run it.
  std::vector<std::string> command(std::vector<std::string> arguments) const;

  std::string page(const std::string& path) const;  // with its headers
  double metric(const std::string& name) const;
  // Waits until the metric is at least this.
  bool reaches(const std::string& name, double least) const;

  support::Process& process() { return process_.value(); }
  const std::string& address() const { return address_; }
  const std::string& metrics_address() const { return metrics_; }
  std::filesystem::path data() const { return folder_.path() / "data"; }

 private:
  Limits limits_;
  support::TempDir folder_;
  std::string address_ = "127.0.0.1:0";
  std::string metrics_ = "127.0.0.1:0";
  std::optional<support::Process> process_;
};

// `invaders-cli load`, from when all its matches have begun until it is told to finish.
class Load {
 public:
  Load(const std::string& address, int matches, std::chrono::milliseconds pace, int spectators = 0);

  void stop_playing();
  nlohmann::json finish();

 private:
  support::Process process_;
  bool is_playing_ = true;
};

}  // namespace end_to_end
