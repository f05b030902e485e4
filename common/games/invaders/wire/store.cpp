#include "common/games/invaders/wire/codec.hpp"
#include "proto/invaders.pb.h"
#include "proto/invaders_store.pb.h"

namespace wire {
namespace {

using namespace invaders;

bool read_cards(const CardSet& set, const auto& numbers, auto& pile) {
  for (const std::uint32_t number : numbers) {
    if (number >= set.cards.size() || pile.full()) return false;
    pile.push_back(static_cast<CardId>(number));
  }
  return true;
}

// A corrected rule may forbid a play that was half chosen. Going back is free, so it is dropped.
base::Result<InvadersCodec::Sight> read_view(const Invaders& game, const std::string& bytes) {
  base::Result<InvadersCodec::Sight> sight = InvadersCodec::decode_view(game, bytes);
  pb::invaders::View view;
  if (sight || !view.ParseFromString(bytes)) return sight;
  view.clear_draft();
  return InvadersCodec::decode_view(game, view.SerializeAsString());
}

}  // namespace

std::string InvadersStoreCodec::save(const Invaders& game, const State& state) {
  pb::invaders::SavedState out;
  for (const Side side : kSides) {
    auto& written = *out.add_sides();
    written.set_view(InvadersCodec::encode(game, view_of(state, side)));
    for (const CardId card : state.decks[side]) written.add_deck(std::to_underlying(card));
  }
  for (const CardId hero : state.heroes) out.add_heroes(std::to_underlying(hero));
  return out.SerializeAsString();
}

base::Result<State> InvadersStoreCodec::restore(const Invaders& game, const std::string& bytes) {
  pb::invaders::SavedState in;
  State state;
  if (!in.ParseFromString(bytes) || in.sides_size() != std::ssize(kSides) ||
      !read_cards(game.cards(), in.heroes(), state.heroes)) {
    return base::failure("the saved state could not be read");
  }
  PerSide<View> views;
  for (const Side side : kSides) {
    const auto& saved = in.sides(std::to_underlying(side));
    const base::Result<InvadersDecoder::Sight> sight = read_view(game, saved.view());
    if (!sight) return std::unexpected(sight.error());
    if (!read_cards(game.cards(), saved.deck(), state.decks[side])) {
      return base::failure("a saved deck could not be read");
    }
    views[side] = sight->view;
    state.board = sight->view.board;
    state.hands[side] = sight->view.hand;
    if (sight->view.draft) state.draft = sight->view.draft;
  }
  for (const Side side : kSides) {
    if (view_of(state, side) != views[side]) return base::failure("the saved views disagree");
  }
  if (const auto broken = game.broken_invariant(state)) {
    return base::failure("in the saved state, {}", *broken);
  }
  return state;
}

}  // namespace wire
