#pragma once

// Between proto/mars.proto and the game's own types.

#include "common/games/mars/mars.hpp"
#include "common/games/mars/rules/briefing.hpp"
#include "common/wire/codec.hpp"
#include "common/wire/content_codec.hpp"

namespace wire {

struct MarsEncoder {
  using Game = mars::Mars;

  static std::string encode(const mars::Setup& setup);
  static std::string encode(const Game& game, const mars::View& view);
  static std::string encode(const mars::SeenEvent& event);
  static std::string encode_briefing(const Game& game, const mars::View& view);
};

// A client cannot trust a server, so what is decoded is safe to index and to draw.
struct MarsDecoder {
  using Game = mars::Mars;

  static base::Result<mars::Setup> decode_setup(const std::string& bytes);
  static base::Result<mars::Briefing> decode_briefing(const Game& game, const mars::View& view,
                                                      const std::string& bytes);
  // No event: it is of a kind from a later version.
  static base::Result<std::optional<mars::SeenEvent>> decode_event(const Game& game,
                                                                   const std::string& bytes);
};

struct MarsViewDecoder {
  using Game = mars::Mars;

  static base::Result<mars::View> decode_view(const Game& game, const std::string& bytes);
};

struct MarsStoreCodec {
  using Game = mars::Mars;

  static std::string save(const Game& game, const mars::State& state);
  static base::Result<mars::State> restore(const Game& game, const std::string& bytes);
};

template <>
struct Codec<mars::Mars>
    : ContentCodec<mars::Mars>, MarsEncoder, MarsDecoder, MarsViewDecoder, MarsStoreCodec {
  using Game = mars::Mars;
};

static_assert(WireGame<mars::Mars>);

using MarsCodec = Codec<mars::Mars>;

}  // namespace wire
