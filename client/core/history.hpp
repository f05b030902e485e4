#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "client/core/replay.hpp"
#include "common/crypto/player_key.hpp"

namespace client {

// Tells sets of cards and maps apart, while the program runs.
enum class ContentHash : std::size_t {};
ContentHash hash_of_content(std::string_view source);

// The matches whose records are in one folder.
struct History {
  static constexpr std::size_t kMaxListed = 2000;

  struct Match {
    std::filesystem::path file;
    std::chrono::system_clock::time_point saved;
    std::string game;   // its name
    std::string setup;  // encoded
    ContentHash content{};
    std::vector<Replay::Participant> players;
    std::optional<std::string> own;  // side. None: other people's match, or one against oneself
    game::Outcome outcome;
    std::uint32_t series_game = 0;  // from 1, if it was part of a series
    std::string damage;             // why it cannot be read, if it cannot
  };
  struct Score {
    int won = 0;
    int lost = 0;

    friend bool operator==(Score, Score) = default;
  };

  std::vector<Match> matches;  // newest first

  Score score_as(std::string_view side) const;
};

// Only each one's file and time, since there may be many to read.
History list_history(const std::filesystem::path& folder);
void read_details(History::Match& match, const crypto::PublicKey& own_key);

}  // namespace client
