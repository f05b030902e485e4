#pragma once

// Between proto/invaders.proto and the game's own types.

#include "common/games/invaders/invaders.hpp"
#include "common/games/invaders/rules/briefing.hpp"
#include "common/games/invaders/rules/tally.hpp"
#include "common/wire/codec.hpp"
#include "common/wire/content_codec.hpp"

namespace wire {

struct InvadersEncoder {
  using Game = invaders::Invaders;

  static std::string encode(const invaders::Setup& setup);
  static std::string encode(const invaders::DeckList& deck);
  static std::string encode(const Game& game, const invaders::View& view);
  static std::string encode(const invaders::SeenEvent& event);
  static std::string encode_briefing(const Game& game, const invaders::View& view);
};

// A client cannot trust a server, so what is decoded is safe to index and to draw.
struct InvadersDecoder {
  using Game = invaders::Invaders;

  struct Sight {
    invaders::View view;
    invaders::Tally tally;
  };

  static base::Result<Sight> decode_view(const Game& game, const std::string& bytes);
  static base::Result<invaders::Setup> decode_setup(const std::string& bytes);
  // Its cards are in the set, but it may be no legal deck.
  static base::Result<invaders::DeckList> decode_deck(const Game& game, const std::string& bytes);
  static base::Result<invaders::Briefing> decode_briefing(const Game& game,
                                                          const invaders::View& view,
                                                          const std::string& bytes);
  // No event: it is of a kind from a later version.
  static base::Result<std::optional<invaders::SeenEvent>> decode_event(const Game& game,
                                                                       const std::string& bytes);
};

struct InvadersStoreCodec {
  using Game = invaders::Invaders;

  static std::string save(const Game& game, const invaders::State& state);
  static base::Result<invaders::State> restore(const Game& game, const std::string& bytes);
};

template <>
struct Codec<invaders::Invaders>
    : ContentCodec<invaders::Invaders>, InvadersEncoder, InvadersDecoder, InvadersStoreCodec {
  using Game = invaders::Invaders;
};

static_assert(WireGame<invaders::Invaders>);

using InvadersCodec = Codec<invaders::Invaders>;

}  // namespace wire
