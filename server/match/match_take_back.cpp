// Undoing a move, once everyone has agreed.

#include "common/match/record.hpp"
#include "server/match/match.hpp"

namespace server {

using Code = pb::Refusal;
using game::Seat;

Handled Match::ask_take_back(Seat seat, base::Time now) {
  if (is_covered(seat)) return refuse(Code::NOT_YOUR_DECISION);
  if (take_back_) return refuse(Code::STALE_TAKE_BACK);
  if (at(seat).take_backs_asked >= match::kMaxTakeBacksPerSeat) {
    return refuse(Code::TOO_MANY_TAKE_BACKS, std::to_string(match::kMaxTakeBacksPerSeat));
  }
  // It is done by playing the match again, which other rules might not do in the same way.
  if (head_.rules_changed() ||
      !match::answers_to_undo(match::standing_answers(whole_log()), seat)) {
    return refuse(Code::NOTHING_TO_TAKE_BACK);
  }

  ++at(seat).take_backs_asked;
  take_back_id_ = base::successor(take_back_id_);
  take_back_ = {.seat = seat};
  for (const Seat other : all_seats()) {
    const bool has_a_say = other != seat && !at(other).is_bot && !is_covered(other);
    if (has_a_say) take_back_->awaited.push_back(other);
  }
  take_back_if_agreed(now);
  return {};
}

Handled Match::reply_take_back(Seat seat, wire::TakeBackId id, bool allow, base::Time now) {
  if (!take_back_ || id != take_back_id_) return refuse(Code::STALE_TAKE_BACK);
  if (allow && std::erase(take_back_->awaited, seat) == 0) return refuse(Code::NOT_YOUR_DECISION);
  if (!allow) take_back_.reset();
  take_back_if_agreed(now);
  return {};
}

// A bot always agrees, and wants nothing back.
void Match::excuse_from_take_back(Seat seat, base::Time now) {
  if (take_back_->seat == seat) {
    take_back_.reset();
  } else if (std::erase(take_back_->awaited, seat) == 0) {
    return;
  }
  take_back_if_agreed(now);
}

void Match::take_back_if_agreed(base::Time now) {
  for (const Seat seat : all_seats()) news_.for_seats.push_back(seat);
  if (!take_back_ || !take_back_->awaited.empty()) return;

  const Seat asker = std::exchange(take_back_, std::nullopt)->seat;
  const pb::Log log = whole_log();
  std::vector<const pb::Entry*> answers = match::standing_answers(log);
  const std::size_t undone = match::answers_to_undo(answers, asker).value();
  for (const Seat seat : all_seats()) {
    const auto moves = std::ranges::count_if(
        std::span(answers).last(undone),
        [&](const auto* each) { return each->announced() && match::seat_in(*each) == seat; });
    clocks_.take_back(seat, static_cast<int>(moves), now);
  }
  answers.resize(answers.size() - undone);
  play_ = match::play_out(*ruleset_, match::deal_seed(head_), answers).value();

  pb::Entry entry;
  entry.set_kind(pb::Entry::TAKE_BACK);
  entry.set_seat(std::to_underlying(asker));
  entry.set_undone(static_cast<std::uint32_t>(undone));
  entry.set_announced(true);
  note(std::move(entry));
  news_.must_save = true;
  for (const Seat seat : all_seats()) {
    renumber(seat);
    at(seat).passing_in.reset();
    at(seat).passes_at.reset();
  }
  look_ahead(now);
}

}  // namespace server
