#pragma once

// Reading a match's log of entries.

#include <cstddef>
#include <optional>
#include <vector>

#include "common/game/seat.hpp"
#include "proto/session.pb.h"

namespace match {

// Steps and take-backs cost nothing in the rules, so these are what bounds a log.
inline constexpr std::size_t kMaxAnswersPerSeat = 10'000;
inline constexpr std::size_t kMaxTakeBacksPerSeat = 50;

using Happenings = google::protobuf::RepeatedPtrField<pb::Happening>;

inline bool is_answer(const pb::Entry& entry) {
  return entry.kind() == pb::Entry::ANSWER || entry.kind() == pb::Entry::STANDING_ORDER;
}
inline game::Seat seat_in(const pb::Entry& entry) { return static_cast<game::Seat>(entry.seat()); }

// Adds what one viewer may know of an entry.
void tell(const pb::Entry& entry, game::Viewer viewer, Happenings& out);

// The answers that have not been taken back, in order.
std::vector<const pb::Entry*> standing_answers(const pb::Log& log);

// How many of the last standing answers must go to undo the seat's last announced move, the
// private steps that led up to it included. Nothing: it has made no such move.
std::optional<std::size_t> answers_to_undo(const std::vector<const pb::Entry*>& answers,
                                           game::Seat seat);

void write(const game::Outcome& outcome, pb::Outcome& out);
game::Outcome read(const pb::Outcome& in);  // safe to print

}  // namespace match
