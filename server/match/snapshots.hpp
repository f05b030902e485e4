#pragma once

#include <memory>
#include <vector>

#include "common/match/ruleset.hpp"
#include "server/match/match_log.hpp"

namespace server {

// Copies of a game as it stood every so often, so that a take-back plays only the last stretch
// again.
class Snapshots {
 public:
  static constexpr std::size_t kAnswersApart = 512;

  // The game as it stands after this many answers.
  void note(std::size_t answers, const match::Play& play);
  // The game after the first so many of the log's standing answers. Later snapshots are dropped.
  base::Result<std::unique_ptr<match::Play>> rewind(const match::Ruleset& ruleset,
                                                    const game::Seed& seed, const MatchLog& log,
                                                    std::size_t answers);

  std::size_t memory_bytes() const { return copies_.size() * match::kMaxPlayBytes; }

 private:
  std::vector<std::unique_ptr<const match::Play>> copies_;
};

}  // namespace server
