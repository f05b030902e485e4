#include "common/games/aliens/rules/view.hpp"

#include <utility>

#include "common/games/aliens/rules/position.hpp"

namespace aliens {
namespace {

void deal_endurance(const Position& position, State& state, game::Random& random) {
  const Hand unseen = position.unseen_cards();
  for (const CardId card : unseen.kinds()) {
    for (int copy = 0; std::cmp_less(copy, unseen[card]) && !state.deck.full(); ++copy)
      state.deck.push_back(card);
  }
  random.shuffle(state.deck);
  while (state.deck.size() > position.field.endurance.deck) {
    state.exhausted.push_back(state.deck.pop_back());
  }
}

void deal_tracker(const Position& position, State& state, game::Random& random) {
  const Content& content = position.content;
  const Tracker& known = position.field.tracker;
  auto& deck = state.tracker;
  for (const Threat threat : {Threat::High, Threat::Medium, Threat::Low}) {
    decltype(state.tracker) level;
    for (const TrackerId card : content.tracker_ids()) {
      if (content[card].threat != threat) continue;
      for (int copy = known.discards[card]; copy < content[card].copies; ++copy) {
        level.push_back(card);
      }
    }
    random.shuffle(level);
    for (int left = known.left[threat]; left > 0 && !level.empty(); --left) {
      deck.push_back(level.pop_back());
    }
  }
  if (!known.is_rebuilt) return;
  random.shuffle(deck);
  auto* const top = std::ranges::find_if(
      deck, [&](TrackerId card) { return content[card].threat == known.next; });
  if (top != deck.end()) std::swap(*top, deck.back());
}

void deal_blips(const Position& position, State& state, game::Random& random) {
  for (const BlipValue value : position.content.blips) state.pool.push_back(value);
  auto unfound = position.field.unfound;
  random.shuffle(state.pool);
  random.shuffle(unfound);
  const auto deal = [&](EnemyId blip, auto& values) {
    if (!values.empty()) state.values[blip] = values.pop_back();
  };
  for (const EnemyId enemy : position.field.present) {
    if (position.field[enemy].breed == Breed::Blip) deal(enemy, state.pool);
    if (position.field[enemy].breed == Breed::MissionBlip) deal(enemy, unfound);
  }
}

}  // namespace

State sample(const Content& content, const Board& board, game::Random& random) {
  const Position position(content, board);
  State state{.board = board};
  deal_endurance(position, state, random);
  deal_tracker(position, state, random);
  deal_blips(position, state, random);
  return state;
}

}  // namespace aliens
