#include "common/match/log.hpp"

#include <algorithm>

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
