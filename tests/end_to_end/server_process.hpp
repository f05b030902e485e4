#pragma once

#include "tests/support/process.hpp"

namespace end_to_end {

// invaders-server on a free loopback port.
struct ServerProcess {
  support::TempDir data;
  support::Process process{
      {support::program_path("invaders-server"), "--listen", "127.0.0.1:0", "--data", data.path()}};
  std::string address = support::replaced(process.first_line(), "listening on ", "");
};

// invaders-cli, kept away from the real user's settings.
inline std::vector<std::string> cli(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(),
                   {"env", "XDG_CONFIG_HOME=/nonexistent", support::program_path("invaders-cli")});
  return arguments;
}

}  // namespace end_to_end
