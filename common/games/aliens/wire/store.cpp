#include "common/games/aliens/wire/codec.hpp"
#include "common/games/aliens/wire/reader.hpp"
#include "proto/aliens_store.pb.h"

namespace wire {
namespace {

using namespace aliens;

constexpr std::uint32_t kFormat = 1;

}  // namespace

std::string AliensStoreCodec::save(const Aliens& game, const State& state) {
  pb::aliens::SavedState out;
  out.set_format(kFormat);
  out.set_view(AliensCodec::encode(game, Aliens::view(state, game::kSpectator)));
  for (const CardId card : state.deck) out.add_deck(std::to_underlying(card));
  for (const CardId card : state.exhausted) out.add_exhausted(std::to_underlying(card));
  for (const TrackerId card : state.tracker) out.add_tracker(std::to_underlying(card));
  for (const BlipValue value : state.pool) out.add_pool(std::to_underlying(value));
  for (const EnemyId enemy : state.board.field.present) {
    out.add_values(std::to_underlying(state.values[enemy]));
  }
  return out.SerializeAsString();
}

base::Result<State> AliensStoreCodec::restore(const Aliens& game, const std::string& bytes) {
  pb::aliens::SavedState in;
  if (!in.ParseFromString(bytes)) return base::failure("the saved state could not be read");
  if (in.format() != kFormat) {
    return base::failure("the saved state has format {}, and only {} can be read", in.format(),
                         kFormat);
  }
  const base::Result<View> view = AliensCodec::decode_view(game, in.view());
  if (!view) return std::unexpected(view.error());

  State state{.board = view->board};
  AliensReader reader(game.content());
  for (const std::uint32_t each : in.deck()) reader.add(state.deck, reader.card(each));
  for (const std::uint32_t each : in.exhausted()) reader.add(state.exhausted, reader.card(each));
  for (const std::uint32_t each : in.tracker())
    reader.add(state.tracker, reader.tracker_card(each));
  for (const std::uint32_t each : in.pool()) reader.add(state.pool, reader.blip(each));
  if (Enemies enemies = state.board.field.present;
      reader.require(in.values_size() == enemies.count())) {
    for (const std::uint32_t each : in.values())
      state.values[enemies.pop_front()] = reader.blip(each);
  }
  if (!reader.ok()) return base::failure("the saved cards and blips could not be read");
  if (const auto broken = game.broken_invariant(state)) {
    return base::failure("in the saved state, {}", *broken);
  }
  return state;
}

}  // namespace wire
