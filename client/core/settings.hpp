#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>

#include "common/base/result.hpp"
#include "common/game/level.hpp"
#include "common/invaders/cards/terms.hpp"
#include "common/wire/address.hpp"

namespace client {

inline constexpr int kSettingsFormat = 1;

// What a profile remembers, in settings.toml.
struct Settings {
  std::string name = "Player";
  std::optional<invaders::Side> side = invaders::Side::Mankind;  // none: by lot
  game::Level level = game::Level::Normal;                       // of the computer, in solo games
  wire::Port host_port = wire::kDefaultPort;
  std::string host_address;  // put in invites; empty: this computer's address on its network
  std::string server;        // where a table was last hosted, if not on this computer
  std::chrono::milliseconds pace{900};

  friend bool operator==(const Settings&, const Settings&) = default;
};

// A file that does not exist gives the defaults.
base::Result<Settings> load_settings(const std::filesystem::path& path);
base::Result<void> save_settings(const std::filesystem::path& path, const Settings& settings);

}  // namespace client
