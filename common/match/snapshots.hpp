#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "common/match/ruleset.hpp"

namespace match {

// Copies of a game as it stood every so often, so that a take-back plays only the last stretch
// again.
class Snapshots {
 public:
  static constexpr std::size_t kAnswersApart = 512;

  using AnswerAt = std::function<pb::Entry(std::size_t index)>;

  // The game as it stands after this many answers.
  void note(std::size_t answers, const Play& play);
  // The game after the first so many of the standing answers. Later snapshots are dropped. Its
  // chance is back where it was then, so a move that is taken back and made again has the same
  // result.
  base::Result<std::unique_ptr<Play>> rewind(const Ruleset& ruleset, const game::Seed& seed,
                                             std::size_t answers, const AnswerAt& answer_at);

  std::size_t memory_bytes() const { return copies_.size() * kMaxPlayBytes; }

 private:
  std::vector<std::unique_ptr<const Play>> copies_;
};

}  // namespace match
