#include "common/match/snapshots.hpp"

#include "common/match/replay.hpp"

namespace match {

void Snapshots::note(std::size_t answers, const Play& play) {
  if (answers == (copies_.size() + 1) * kAnswersApart) copies_.push_back(play.copy());
}

base::Result<std::unique_ptr<Play>> Snapshots::rewind(const Ruleset& ruleset,
                                                      const game::Seed& seed, std::size_t answers,
                                                      const AnswerAt& answer_at) {
  copies_.resize(std::min(copies_.size(), answers / kAnswersApart));
  pb::Entry opening;
  std::unique_ptr<Play> play =
      copies_.empty() ? ruleset.start(seed, opening) : copies_.back()->copy();
  for (std::size_t index = copies_.size() * kAnswersApart; index < answers; ++index) {
    const base::Result<void> redone = redo(*play, ruleset.sides().size(), answer_at(index));
    if (!redone) return std::unexpected(redone.error());
    note(index + 1, *play);
  }
  return play;
}

}  // namespace match
