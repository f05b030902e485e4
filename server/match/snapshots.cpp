#include "server/match/snapshots.hpp"

#include "common/match/replay.hpp"

namespace server {

void Snapshots::note(std::size_t answers, const match::Play& play) {
  if (answers == (copies_.size() + 1) * kAnswersApart) copies_.push_back(play.copy());
}

base::Result<std::unique_ptr<match::Play>> Snapshots::rewind(const match::Ruleset& ruleset,
                                                             const game::Seed& seed,
                                                             const MatchLog& log,
                                                             std::size_t answers) {
  copies_.resize(std::min(copies_.size(), answers / kAnswersApart));
  pb::Entry opening;
  std::unique_ptr<match::Play> play =
      copies_.empty() ? ruleset.start(seed, opening) : copies_.back()->copy();
  for (std::size_t index = copies_.size() * kAnswersApart; index < answers; ++index) {
    const base::Result<void> redone =
        match::redo(*play, ruleset.sides().size(), log.standing_answer(index));
    if (!redone) return std::unexpected(redone.error());
    note(index + 1, *play);
  }
  return play;
}

}  // namespace server
