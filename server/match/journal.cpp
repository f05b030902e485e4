#include "server/match/journal.hpp"

#include <set>

#include <google/protobuf/io/coded_stream.h>

#include "common/match/log.hpp"

namespace server {
namespace {

// A game that follows the journal. It is cheap to copy, so that an answer can be tried out.
struct Progress {
  std::shared_ptr<const match::Play> play;
  std::multiset<std::string> events_ahead;  // that have happened, and not yet in the journal
  std::optional<pb::Entry> last_answer;     // none: it was no longer asked for
};

// Crosses off the events that the journal has for this answer. False: one has not happened.
bool account_for(const pb::Entry& recorded, Progress& progress) {
  return std::ranges::all_of(recorded.events(), [&](const pb::Entry::Event& event) {
    return !progress.events_ahead.extract(event.SerializeAsString()).empty();
  });
}

std::optional<Progress> try_option(const Progress& from, const pb::Entry& recorded,
                                   game::OptionIndex option) try {
  std::unique_ptr<match::Play> play = from.play->copy();
  pb::Entry again = recorded;
  again.clear_events();
  again.set_option(std::to_underlying(option));
  play->apply(match::seat_in(recorded), option, again);

  Progress next{std::move(play), from.events_ahead, again};
  for (const auto& event : again.events()) next.events_ahead.insert(event.SerializeAsString());
  if (again.announced() != recorded.announced() || !account_for(recorded, next))
    return std::nullopt;
  return next;
} catch (const std::exception&) {
  return std::nullopt;
}

bool is_unchanged(const Progress& next, const pb::Entry& recorded) {
  return next.last_answer && next.last_answer->option() == recorded.option() &&
         match::same_events(*next.last_answer, recorded);
}

std::optional<Progress> follow(const Progress& from, const pb::Entry& recorded) {
  const match::Choice choice = from.play->choice(match::seat_in(recorded));
  if (choice.options == 0) {
    Progress next{from.play, from.events_ahead};
    return account_for(recorded, next) ? std::optional(next) : std::nullopt;
  }
  std::optional<Progress> same_option;
  if (recorded.option() < choice.options) {
    same_option = try_option(from, recorded, game::OptionIndex{recorded.option()});
    if (same_option && is_unchanged(*same_option, recorded)) return same_option;
  }
  // A pass has another position once a response is no longer on offer. And since a pass may cause
  // nothing, whatever took its position would seem to fit.
  const auto pass = choice.pass ? try_option(from, recorded, *choice.pass) : std::nullopt;
  return pass ? pass : same_option;
}

}  // namespace

StoredJournal read_journal(const std::string& bytes) {
  StoredJournal journal;
  google::protobuf::io::CodedInputStream in(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                            static_cast<int>(bytes.size()));
  for (int begin = 0; begin < std::ssize(bytes); begin = in.CurrentPosition()) {
    int size = 0;
    pb::Journal field;
    journal.is_cut_short = in.ReadTag() == 0 || !in.ReadVarintSizeAsInt(&size) || !in.Skip(size) ||
                           !field.ParseFromArray(&bytes[static_cast<std::size_t>(begin)],
                                                 in.CurrentPosition() - begin);
    if (journal.is_cut_short) break;
    journal.readable.MergeFrom(field);
  }
  return journal;
}

Recovery recover(const match::Play& checkpoint, std::size_t seats, const pb::Journal& journal) {
  Recovery recovery;
  Progress progress{.play = checkpoint.copy()};
  // A move's private steps show what they meant only by its last, so they are dropped with it.
  std::shared_ptr<const match::Play> after_last_move = progress.play;
  std::size_t entries_then = 0;

  for (const pb::Entry& recorded : journal.entries()) {
    const bool is_sound =
        match::is_answer(recorded) && recorded.seat() < seats && recorded.undone() == 0;
    std::optional<Progress> next = is_sound ? follow(progress, recorded) : std::nullopt;
    if (!next) {
      recovery.dropped_answers = true;
      recovery.entries.resize(entries_then);
      progress.play = after_last_move;
      break;
    }
    progress = std::move(*next);
    recovery.dropped_answers =
        !progress.last_answer;  // unless a later one shows that it is not missed
    recovery.went_otherwise = recovery.went_otherwise || !is_unchanged(progress, recorded);
    if (progress.last_answer) recovery.entries.push_back(*progress.last_answer);
    if (recorded.announced()) {
      after_last_move = progress.play;
      entries_then = recovery.entries.size();
    }
  }
  recovery.play = progress.play->copy();
  return recovery;
}

}  // namespace server
