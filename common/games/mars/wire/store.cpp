#include "common/games/mars/wire/codec.hpp"
#include "common/games/mars/wire/reader.hpp"
#include "proto/mars_store.pb.h"

namespace wire {
namespace {

using namespace mars;

// A corrected rule may forbid an answer that was half chosen. Going back is free, so it is dropped.
base::Result<View> read_view(const Mars& game, const std::string& bytes) {
  base::Result<View> view = MarsCodec::decode_view(game, bytes);
  pb::mars::View message;
  if (view || !message.ParseFromString(bytes)) return view;
  message.clear_draft();
  return MarsCodec::decode_view(game, message.SerializeAsString());
}

}  // namespace

std::string MarsStoreCodec::save(const Mars& game, const State& state) {
  const std::optional<Ask>& asking = state.board.flow.asking;
  pb::mars::SavedState out;
  out.set_view(MarsCodec::encode(
      game, view_of(state, asking ? std::optional(asking->player) : std::nullopt)));
  for (const CardId card : state.deck) out.add_deck(std::to_underlying(card));
  for (const CardId card : state.hands[Side::Martians])
    out.add_martian_hand(std::to_underlying(card));
  for (const CardId card : state.hands[Side::Humans]) out.add_human_hand(std::to_underlying(card));
  out.set_critters(state.critters.bits());
  return out.SerializeAsString();
}

base::Result<State> MarsStoreCodec::restore(const Mars& game, const std::string& bytes) {
  pb::mars::SavedState in;
  if (!in.ParseFromString(bytes)) return base::failure("the saved state could not be read");
  const base::Result<View> view = read_view(game, in.view());
  if (!view) return std::unexpected(view.error());
  State state{
      .board = view->board, .critters = Squares::of_bits(in.critters()), .draft = view->draft};
  MarsReader reader(game.content());
  const auto read_cards = [&](const auto& numbers, auto& pile) {
    for (const std::uint32_t number : numbers) reader.add(pile, reader.card(number));
  };
  read_cards(in.deck(), state.deck);
  read_cards(in.martian_hand(), state.hands[Side::Martians]);
  read_cards(in.human_hand(), state.hands[Side::Humans]);
  if (!reader.ok()) return base::failure("the saved cards could not be read");
  if (const auto broken = game.broken_invariant(state)) {
    return base::failure("in the saved state, {}", *broken);
  }
  return state;
}

}  // namespace wire
