#include "common/match/replay.hpp"

#include <algorithm>

#include "common/match/cooperative.hpp"
#include "common/match/snapshots.hpp"

namespace match {
namespace {

class Replay {
 public:
  Replay(const Ruleset& ruleset, const game::Seed& seed) : ruleset_(ruleset), seed_(seed) {}

  base::Result<void> take(const pb::Entry& entry) {
    if (!play) return open(entry);
    if (entry.kind() == pb::Entry::TAKE_BACK) return take_back(entry);
    if (entry.kind() == pb::Entry::COVER && !is_cooperative(ruleset_)) {
      return base::failure("is a bot's answer for a person, in a match that has opponents");
    }
    answers_.push_back(&entry);
    base::Result<void> redone = redo(*play, seats(), entry);
    if (redone) snapshots_.note(answers_.size(), *play);
    return redone;
  }

  std::unique_ptr<Play> play;

 private:
  std::size_t seats() const { return ruleset_.sides().size(); }

  base::Result<void> open(const pb::Entry& entry) {
    pb::Entry opening;
    play = ruleset_.start(seed_, opening);
    if (entry.kind() == pb::Entry::OPENING && entry.undone() == 0 && same_events(entry, opening)) {
      return {};
    }
    return base::failure("is not the opening that the seed gives");
  }

  base::Result<void> take_back(const pb::Entry& entry) {
    if (entry.seat() >= seats() || entry.events_size() > 0 || play->outcome() ||
        ++take_backs_ > seats() * kMaxTakeBacksPerSeat ||
        answers_to_undo(answers_, seat_in(entry)) != entry.undone()) {
      return base::failure("is a take-back that could not be made");
    }
    answers_.resize(answers_.size() - entry.undone());
    base::Result<std::unique_ptr<Play>> earlier = snapshots_.rewind(
        ruleset_, seed_, answers_.size(), [&](std::size_t index) { return *answers_[index]; });
    if (!earlier) return std::unexpected(earlier.error());
    play = std::move(*earlier);
    return {};
  }

  const Ruleset& ruleset_;
  game::Seed seed_;
  std::vector<const pb::Entry*> answers_;
  Snapshots snapshots_;
  std::size_t take_backs_ = 0;
};

}  // namespace

base::Result<void> redo(Play& play, std::size_t seats, const pb::Entry& answer) {
  if (!is_answer(answer) || answer.seat() >= seats || answer.undone() != 0) {
    return base::failure("is not an answer");
  }
  const game::OptionIndex option{answer.option()};
  const Choice choice = play.choice(seat_in(answer));
  if (answer.option() >= choice.options) return base::failure("is an answer that was not offered");
  if (answer.kind() == pb::Entry::STANDING_ORDER && option != choice.pass) {
    return base::failure("is by standing order, and is not a pass");
  }
  pb::Entry again;
  play.apply(seat_in(answer), option, again);
  if (again.announced() == answer.announced() && same_events(again, answer)) return {};
  return base::failure("does not cause what the record says");
}

base::Result<std::unique_ptr<Play>> replay(const Ruleset& ruleset, const game::Seed& seed,
                                           const pb::Log& log, const Observer& observe) {
  const std::size_t seats = ruleset.sides().size();
  const std::size_t answers =
      is_cooperative(ruleset) ? kMaxAnswersInAll : seats * kMaxAnswersPerSeat;
  const std::size_t most = 1 + answers + seats * kMaxTakeBacksPerSeat;
  if (log.entries().empty() || std::cmp_greater(log.entries_size(), most)) {
    return base::failure("the log is empty, or has more than {} entries", most);
  }
  Replay replay(ruleset, seed);
  for (int index = 0; index < log.entries_size(); ++index) {
    const base::Result<void> taken = replay.take(log.entries(index));
    if (!taken) return base::failure("entry {} {}", index + 1, taken.error());
    if (observe) observe(log.entries(index), *replay.play);
  }
  return std::move(replay.play);
}

}  // namespace match
