#pragma once

// Reading a match's log of entries.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <ranges>
#include <vector>

#include "common/game/seat.hpp"
#include "proto/session.pb.h"

namespace match {

// Steps and take-backs cost nothing in the rules, so these are what bounds a log.
inline constexpr std::size_t kMaxAnswersPerSeat = 10'000;
inline constexpr std::size_t kMaxTakeBacksPerSeat = 50;
// A campaign is one match, and no one player may end it. So a seat that has had its answers is
// covered from then on, and only the whole table's make the match void.
inline constexpr std::size_t kMaxCooperativeAnswersPerSeat = 40'000;
inline constexpr std::size_t kMaxAnswersInAll = 200'000;
// What a record has room for, beside its content and one more entry.
inline constexpr std::size_t kMaxLogBytes = std::size_t{3584} * 1024;

using Happenings = google::protobuf::RepeatedPtrField<pb::Happening>;

inline bool is_answer(const pb::Entry& entry) {
  return entry.kind() == pb::Entry::ANSWER || entry.kind() == pb::Entry::STANDING_ORDER ||
         entry.kind() == pb::Entry::COVER;
}
inline game::Seat seat_in(const pb::Entry& entry) { return static_cast<game::Seat>(entry.seat()); }

bool same_events(const pb::Entry& one, const pb::Entry& other);

// Adds what one viewer may know of an entry.
void tell(const pb::Entry& entry, game::Viewer viewer, Happenings& out);

// The answers that have not been taken back, in order.
std::vector<const pb::Entry*> standing_answers(const pb::Log& log);

// How many of the last standing answers must go to undo the seat's last announced move, the
// private steps that led up to it included. Nothing: it has made no such move.
// The answers are pointers to entries, or to anything with their seat(), kind() and announced().
std::optional<std::size_t> answers_to_undo(const std::ranges::random_access_range auto& answers,
                                           game::Seat seat) {
  const auto is_own = [&](const auto* each) { return each->seat() == std::to_underlying(seat); };
  const auto newest_first = answers | std::views::reverse;
  const auto move = std::ranges::find_if(newest_first, [&](const auto* each) {
    return is_own(each) && each->kind() == pb::Entry::ANSWER && each->announced();
  });
  if (move == newest_first.end()) return std::nullopt;
  const auto before = std::ranges::find_if(move + 1, newest_first.end(), [&](const auto* each) {
    return each->announced() || !is_own(each);
  });
  return before - newest_first.begin();
}

void write(const game::Outcome& outcome, pb::Outcome& out);
game::Outcome read(const pb::Outcome& in);  // safe to print

}  // namespace match
