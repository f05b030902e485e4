#pragma once

#include "tests/support/process.hpp"

namespace end_to_end {

inline std::vector<std::string> server_command(const std::filesystem::path& data,
                                               const std::string& listen = "127.0.0.1:0") {
  return {support::program_path("invaders-server"),
          "--listen",
          listen,
          "--data",
          data,
          "--metrics",
          "off"};
}

// Waits until it listens.
inline std::string address_of(const support::Process& server) {
  return support::replaced(server.first_line(), "listening on ", "");
}

// invaders-server on a free loopback port.
struct ServerProcess {
  support::TempDir data;
  support::Process process{server_command(data.path())};
  std::string address = address_of(process);

  std::string fingerprint() const {
    const std::string_view label = "fingerprint ";
    const std::string log = process.errors();
    const std::size_t start = log.find(label) + label.size();
    return log.substr(start, log.find('\n', start) - start);
  }
};

// invaders-cli, kept away from the real user's settings.
inline std::vector<std::string> cli(std::vector<std::string> arguments) {
  static const support::TempDir home;
  arguments.insert(arguments.begin(), {"env", "XDG_CONFIG_HOME=" + home.path().string(),
                                       "XDG_DATA_HOME=" + home.path().string(),
                                       support::program_path("invaders-cli")});
  return arguments;
}

}  // namespace end_to_end
