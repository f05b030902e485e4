#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "client/languages/languages.hpp"
#include "common/base/result.hpp"
#include "common/game/level.hpp"
#include "common/wire/address.hpp"

namespace client {

inline constexpr int kSettingsFormat = 1;
inline constexpr std::size_t kMaxRecentServers = 6;
inline constexpr std::size_t kMaxRecentCardSets = 5;

inline constexpr std::string_view kByLot = "random";

enum class Percent : std::uint16_t {};
inline constexpr Percent kSmallestScale{80};
inline constexpr Percent kLargestScale{400};

enum class TextSize : std::uint8_t { Normal, Large, Largest };
inline constexpr auto kTextSizeCodes = base::enum_names<TextSize>("normal", "large", "largest");

// What a profile remembers, in settings.toml.
struct Settings {
  std::string name = "Player";
  std::string game;  // the name of the last that was set up; empty: the headline game
  std::string side;  // in the headline game: a side's code, or kByLot; empty: the usual one
  game::Level level = game::Level::Normal;  // of the computer, in solo games
  wire::Port host_port = wire::kDefaultPort;
  std::string host_address;  // put in invites; empty: this computer's address on its network
  std::string server;        // where a table was last hosted, if not on this computer
  std::string club;          // the server whose club the window stays in touch with
  std::chrono::milliseconds pace{900};
  std::vector<std::string> recent_servers;    // newest first
  std::vector<std::string> recent_card_sets;  // their paths, newest first
  std::optional<Language> language;           // none: the system's
  Percent volume{60};
  bool music = true;
  bool reduce_motion = false;
  bool grunts_follow = true;  // in Aliens, as is the next
  bool fire_at_will = true;
  TextSize text_size = TextSize::Normal;
  std::optional<Percent> scale;  // none: as large as fits the window
  bool full_screen = false;
  int puzzle = 1;  // the one to go on with

  void note_server(const std::string& address);
  void note_card_set(const std::string& path);  // unless the file could not hold it

  friend bool operator==(const Settings&, const Settings&) = default;
};

// A file that does not exist gives the defaults.
base::Result<Settings> load_settings(const std::filesystem::path& path);
base::Result<void> save_settings(const std::filesystem::path& path, const Settings& settings);

}  // namespace client
