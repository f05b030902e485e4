#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "client/core/table_model.hpp"
#include "common/match/verdict.hpp"

namespace client {

// A finished match, to be looked through. It is told from the record's events and not played again,
// so it opens whatever the rules have since become. Moves that were taken back are left out.
class Replay {
 public:
  static constexpr std::size_t kMaxEvents = 200'000;

  struct Player {
    std::string name;
    bool is_bot = false;  // and then its name is its level

    static Player of(std::string_view name, std::string_view key);
  };

  // Whose hand and draws are shown. None: both sides'.
  using Vantage = std::optional<invaders::Side>;

  static base::Result<Replay> from_bytes(std::string_view file);
  static base::Result<Replay> read(const std::filesystem::path& path);

  const invaders::PerSide<Player>& players() const { return players_; }
  const match::Verdict& verdict() const { return verdict_; }
  const game::Outcome& outcome() const { return outcome_; }

  // A step is all that followed from one answer. Step 0 is the opening.
  std::size_t last_step() const { return ends_.size() - 1; }
  // The first step of the next turn, or of this or the last one.
  std::size_t turn_after(std::size_t step) const;
  std::size_t turn_before(std::size_t step) const;
  // After that step, with that step's events as the latest.
  TableModel table_at(std::size_t step, Vantage vantage) const;

 private:
  explicit Replay(TableModel opening) : opening_(std::move(opening)) {}

  std::span<const invaders::Event> events_of(std::size_t step) const;
  bool begins_a_turn(std::size_t step) const;

  TableModel opening_;
  invaders::Setup setup_;
  invaders::PerSide<Player> players_;
  match::Verdict verdict_;
  game::Outcome outcome_;
  std::vector<invaders::Event> events_;
  std::vector<std::size_t> ends_;  // of each step, in events_
};

}  // namespace client
