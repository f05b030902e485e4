#include "client/core/best_result.hpp"

#include <algorithm>
#include <ranges>

#include "client/core/wording.hpp"

namespace client {
namespace {

constexpr int kPerson = std::to_underlying(game::Level::Hard) + 1;

int strength_of(const Replay::Participant& player) {
  if (!player.is_bot) return kPerson;
  return std::to_underlying(game::Level::parse(player.name).value_or(game::Level{}).skill());
}

// Null in a game against the rules alone.
const Replay::Participant* strongest_opponent(const History::Match& match) {
  auto opponents = match.players | std::views::filter([&](const Replay::Participant& each) {
                     return each.side != match.own;
                   });
  return opponents.empty() ? nullptr : &*std::ranges::max_element(opponents, {}, strength_of);
}

std::pair<int, int> merit_of(const History::Match& win) {
  const Replay::Participant* opponent = strongest_opponent(win);
  return {opponent == nullptr ? 0 : strength_of(*opponent), -win.outcome.rounds};
}

}  // namespace

BestResult best_result(const History& history,
                       const std::function<bool(const History::Match&)>& counts) {
  const History::Match* best = nullptr;
  int played = 0;
  for (const History::Match& match : history.matches) {
    if (!match.own || !counts(match)) continue;
    ++played;
    if (match.outcome.winner != match.own) continue;
    if (best == nullptr || merit_of(match) > merit_of(*best)) best = &match;
  }
  if (played == 0) return {.text = tr("Not played yet")};
  if (best == nullptr) return {.text = tr_n("No win in {} game", "No win in {} games", played)};
  const Replay::Participant* opponent = strongest_opponent(*best);
  if (opponent == nullptr) return {true, tr("Won in round {}", best->outcome.rounds)};
  return {true,
          tr("Beat {} in round {}", opponent->is_bot ? level_label(opponent->name) : opponent->name,
             best->outcome.rounds)};
}

}  // namespace client
