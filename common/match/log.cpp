#include "common/match/log.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>

#include "common/base/text.hpp"

namespace match {

bool same_events(const pb::Entry& one, const pb::Entry& other) {
  const auto bytes = [](const pb::Entry::Event& event) { return event.SerializeAsString(); };
  return std::ranges::equal(one.events(), other.events(), {}, bytes, bytes);
}

void tell(const pb::Entry& entry, game::Viewer viewer, Happenings& out) {
  if (entry.kind() == pb::Entry::TAKE_BACK) out.Add()->set_taken_back_by(entry.seat());
  for (const pb::Entry::Event& event : entry.events()) {
    const auto own = std::ranges::find_if(event.privately(), [&](const auto& each) {
      return viewer && each.seat() == std::to_underlying(*viewer);
    });
    out.Add()->set_event(own == event.privately().end() ? event.open() : own->event());
  }
}

std::vector<const pb::Entry*> standing_answers(const pb::Log& log) {
  std::vector<const pb::Entry*> answers;
  for (const pb::Entry& entry : log.entries()) {
    if (is_answer(entry)) answers.push_back(&entry);
    answers.resize(answers.size() - std::min<std::size_t>(entry.undone(), answers.size()));
  }
  return answers;
}

std::optional<std::size_t> answers_to_undo(const std::vector<const pb::Entry*>& answers,
                                           game::Seat seat) {
  const auto newest_first = answers | std::views::reverse;
  const auto move = std::ranges::find_if(newest_first, [&](const pb::Entry* each) {
    return seat_in(*each) == seat && each->kind() == pb::Entry::ANSWER && each->announced();
  });
  if (move == newest_first.end()) return std::nullopt;
  const auto before = std::ranges::find_if(
      move + 1, newest_first.end(),
      [&](const pb::Entry* each) { return each->announced() || seat_in(*each) != seat; });
  return before - newest_first.begin();
}

std::vector<std::uint32_t> events_undone(const pb::Log& log) {
  std::vector<std::uint32_t> standing;  // each answer's events
  std::vector<std::uint32_t> undone;
  for (const pb::Entry& entry : log.entries()) {
    if (is_answer(entry)) standing.push_back(static_cast<std::uint32_t>(entry.events_size()));
    if (entry.kind() != pb::Entry::TAKE_BACK) continue;
    const auto first =
        standing.end() - std::min<std::ptrdiff_t>(entry.undone(), std::ssize(standing));
    undone.push_back(std::reduce(first, standing.end()));
    standing.erase(first, standing.end());
  }
  return undone;
}

void write(const game::Outcome& outcome, pb::Outcome& out) {
  if (outcome.winner) out.set_winner(*outcome.winner);
  out.set_reason(outcome.reason);
  out.set_rounds(static_cast<std::uint32_t>(outcome.rounds));
}

game::Outcome read(const pb::Outcome& in) {
  constexpr std::size_t kMaxCodeBytes = 64;
  const auto code = [](const std::string& text) {
    return base::printable(text.substr(0, kMaxCodeBytes));
  };
  return {.winner = in.has_winner() ? std::optional(code(in.winner())) : std::nullopt,
          .reason = code(in.reason()),
          .rounds = static_cast<int>(std::min<std::uint32_t>(in.rounds(), INT32_MAX))};
}

}  // namespace match
