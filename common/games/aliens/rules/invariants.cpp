#include <utility>

#include "common/games/aliens/rules/rules.hpp"

namespace aliens {
namespace {

using Broken = std::optional<std::string_view>;

Broken check_cards(const Position& position, const State& state) {
  const Endurance& endurance = position.field.endurance;
  if (state.deck.size() != endurance.deck || state.exhausted.size() != endurance.exhausted) {
    return "a hidden pile is not of its stated size";
  }
  Hand hidden;
  for (const CardId card : state.deck) ++hidden[card];
  for (const CardId card : state.exhausted) ++hidden[card];
  if (hidden != position.unseen_cards()) return "the endurance cards are not conserved";

  const Phase phase = position.field.phase;
  const bool is_in_play = phase != Phase::SetUp && phase != Phase::Debrief;
  if (endurance.above_reshuffle > endurance.deck ||
      (is_in_play && endurance.deck > 0 && endurance.above_reshuffle == 0)) {
    return "the reshuffle card is out of place";
  }
  for (const Hand& hand : endurance.hands) {
    if (hand.kinds().meets(position.content.hazards())) return "a hand holds a hazard";
  }
  return std::nullopt;
}

Broken check_tracker(const Position& position, const State& state) {
  const Content& content = position.content;
  const Tracker& tracker = position.field.tracker;
  PerThreat<std::uint8_t> left;
  auto seen = tracker.discards;
  for (const TrackerId card : state.tracker) {
    ++left[content[card].threat];
    if (std::cmp_greater(++seen[card], content[card].copies))
      return "a tracker card has too many copies";
  }
  if (left != tracker.left) return "the tracker deck does not match its backs";
  const std::optional<Threat> top =
      state.tracker.empty() ? std::nullopt : std::optional(content[state.tracker.back()].threat);
  if (top != tracker.next) return "the next tracker card does not match its back";
  const PerThreat<int>& dealt = position.mission().tracker;
  if (seen.count() != std::accumulate(dealt.begin(), dealt.end(), 0)) {
    return "the tracker cards are not conserved";
  }
  return std::nullopt;
}

Broken check_blips(const Position& position, const State& state) {
  std::vector<BlipValue> plain(state.pool.begin(), state.pool.end());
  std::vector<BlipValue> sought;
  for (const EnemyId enemy : position.field.present - position.aliens()) {
    (position.field[enemy].breed == Breed::Blip ? plain : sought).push_back(state.values[enemy]);
  }
  if (!std::ranges::is_permutation(plain, position.content.blips) ||
      !std::ranges::is_permutation(sought, position.field.unfound)) {
    return "the blips are not conserved";
  }
  return std::nullopt;
}

Broken check_figures(const Position& position) {
  const Field& field = position.field;
  std::vector<Square> squares;
  for (const CharacterId character : position.on_board()) {
    squares.push_back(field[character].square);
    if (field[character].dial < 1 || field[character].dial > kDieFaces) return "a dial is off";
  }
  for (const EnemyId enemy : field.present) squares.push_back(field[enemy].square);
  if (!std::ranges::all_of(squares, [&](Square it) { return position.map().is_floor(it); })) {
    return "a figure is off the floor";
  }
  std::ranges::sort(squares);
  if (std::ranges::adjacent_find(squares) != squares.end()) return "two figures share a square";
  if (field.phase == Phase::SetUp || field.phase == Phase::Debrief) return std::nullopt;

  for (const EnemyId blip : field.present - position.aliens()) {
    for (const CharacterId character : position.on_board()) {
      if (position.sees(field[character].square, field[blip].square)) return "a blip is in sight";
    }
  }
  return std::nullopt;
}

Broken check_flow(const Position& position) {
  const Flow& flow = position.flow;
  if (flow.asking.has_value() == flow.result.has_value()) {
    return "there must be a question or a result, and not both";
  }
  if (flow.asking && !position.field.setup.seats().contains(flow.asking->task.seat)) {
    return "the seat that is asked is not at the table";
  }
  if (!((flow.waiting | flow.unmoved) - position.field.present).empty()) {
    return "an enemy that has gone is waiting to activate";
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string_view> broken_invariant(const Content& content, const State& state) {
  const Position position(content, state.board);
  for (const Broken broken :
       {check_cards(position, state), check_tracker(position, state), check_blips(position, state),
        check_figures(position), check_flow(position)}) {
    if (broken) return broken;
  }
  return std::nullopt;
}

}  // namespace aliens
