#pragma once

// What each subcommand takes. A command prints its own result, and returns its failure.

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "client/cli/scenario_flags.hpp"
#include "client/core/profile.hpp"
#include "client/core/requests.hpp"
#include "client/languages/languages.hpp"
#include "common/base/result.hpp"
#include "common/invaders/decks/deck_text.hpp"
#include "common/invaders/invaders.hpp"
#include "common/mars/mars.hpp"

namespace cli {

enum class Format : std::uint8_t { Text, Json, Markdown };

// Reads a card set, or gives the bundled one for an empty path.
base::Result<invaders::Invaders> game_with(const std::filesystem::path& cards);

// On standard error.
void note_skipped(const invaders::DeckReading& read, const std::filesystem::path& file);
enum class Skipped : std::uint8_t { Note, NotedLater };
base::Result<invaders::NamedDeck> legal_deck_in(const invaders::CardSet& set,
                                                const std::filesystem::path& file,
                                                Skipped skipped = Skipped::Note);

// Likewise.
base::Result<mars::Mars> mars_with(const std::filesystem::path& content);
base::Result<aliens::Aliens> aliens_with(const std::filesystem::path& content);

enum class GameName : std::uint8_t { Invaders, Mars, Aliens };
inline constexpr auto kGameNames =
    base::enum_names<GameName>(invaders::Invaders::kName, mars::Mars::kName, aliens::Aliens::kName);

struct SeatFlags {
  client::Profile profile;
  std::string name;                          // empty: the profile's
  std::optional<client::Language> language;  // none: the profile's, or else the system's
  std::optional<game::Level> bot;            // none: a person, on standard input
  std::chrono::milliseconds pace{0};
  std::chrono::seconds patience{300};
  std::string password;
  bool show_hand = false;
  bool forgets_missing_seats = false;
  std::filesystem::path deck;
  std::filesystem::path save;
  Format format = Format::Text;
};

struct HostFlags {
  GameName game{};
  ScenarioFlags scenario;
  std::string server;
  std::filesystem::path cards;
  std::optional<std::string> side;
  std::optional<game::Level> opponent;
  std::string address;  // for the invites; empty: the server's
  bool listed = false;
  std::string clock = "none";
  int plot_start = invaders::kPlotStart;
  std::optional<int> deck_size;         // none: that of the host's own deck, if there is one
  std::optional<wire::BestOf> best_of;  // none: three with built decks (I14.3)
  wire::Spectators spectators = wire::Spectators::Welcome;
};

base::Result<void> host(HostFlags flags, const SeatFlags& seat);
base::Result<void> join(const std::string& invite, client::Role role, const SeatFlags& seat);
base::Result<void> quick(const HostFlags& flags, const SeatFlags& seat);
base::Result<void> resume(const SeatFlags& seat);
base::Result<void> list_tables(const std::string& address, const SeatFlags& seat);

base::Result<void> show_replay(const std::filesystem::path& file, Format format);
base::Result<void> verify_replay(const std::filesystem::path& file, Format format);

struct SimFlags {
  GameName game{};
  ScenarioFlags scenario;
  std::filesystem::path cards;
  std::int64_t games = 1000;
  std::uint64_t seed = 1;
  std::vector<game::Level> bots{game::Level::Normal};  // by side, or one for both
  std::vector<std::filesystem::path> decks;            // at most one for each side
  bool random_decks = false;
  bool both_sides = false;
  bool check = false;
  bool log = false;
  Format format = Format::Text;
};

base::Result<void> sim(const SimFlags& flags);
base::Result<void> sim_mars(const SimFlags& flags);
base::Result<void> sim_aliens(const SimFlags& flags);

struct LoadFlags {
  std::string server;
  int matches = 100;
  std::chrono::seconds time{10};
  std::chrono::milliseconds pace{0};
  int spectators = 0;
  Format format = Format::Text;
};

base::Result<void> load(const LoadFlags& flags);

struct DeckFlags {
  std::string subject;  // a side or an example to show, or a file to check
  std::filesystem::path cards;
  bool pool = false;
  Format format = Format::Text;
};

base::Result<void> show_deck(const DeckFlags& flags);
base::Result<void> check_deck_file(const DeckFlags& flags);

base::Result<void> list_cards(const std::filesystem::path& cards, Format format);
base::Result<void> check_cards(const std::filesystem::path& cards, Format format);
base::Result<void> list_mars_cards(const std::filesystem::path& content, Format format);
base::Result<void> check_mars_cards(const std::filesystem::path& content, Format format);
base::Result<void> list_aliens_cards(const std::filesystem::path& content, Format format);
base::Result<void> check_aliens_cards(const std::filesystem::path& content, Format format);

}  // namespace cli
