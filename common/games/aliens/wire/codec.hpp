#pragma once

// Between proto/aliens.proto and the game's own types.

#include "common/games/aliens/aliens.hpp"
#include "common/games/aliens/rules/briefing.hpp"
#include "common/wire/codec.hpp"
#include "common/wire/content_codec.hpp"
#include "common/wire/enum_cast.hpp"

namespace wire {

// Only a sentry gun has a facing, and that is never diagonal.
template <>
inline constexpr bool kIsSentInPart<aliens::Direction> = true;

struct AliensEncoder {
  using Game = aliens::Aliens;

  static std::string encode(const aliens::Setup& setup);
  static std::string encode(const Game& game, const aliens::View& view);
  static std::string encode(const aliens::Event& event);
  static std::string encode_briefing(const Game& game, const aliens::View& view);
};

// A client cannot trust a server, so what is decoded is safe to index and to draw.
struct AliensDecoder {
  using Game = aliens::Aliens;

  static constexpr int kMaxOffers = 8192;

  // Whether the content has its mission is for check_setup() to say.
  static base::Result<aliens::Setup> decode_setup(const std::string& bytes);
  static base::Result<aliens::Briefing> decode_briefing(const Game& game, const aliens::View& view,
                                                        const std::string& bytes);
  // No event: it is of a kind from a later version. Its ids are within the content, but before it
  // is followed it must be known to fit the field (checks.hpp).
  static base::Result<std::optional<aliens::Event>> decode_event(const Game& game,
                                                                 const std::string& bytes);
};

struct AliensViewDecoder {
  using Game = aliens::Aliens;

  static base::Result<aliens::View> decode_view(const Game& game, const std::string& bytes);
};

struct AliensStoreCodec {
  using Game = aliens::Aliens;

  static std::string save(const Game& game, const aliens::State& state);
  static base::Result<aliens::State> restore(const Game& game, const std::string& bytes);
};

template <>
struct Codec<aliens::Aliens> : ContentCodec<aliens::Aliens>,
                               AliensEncoder,
                               AliensDecoder,
                               AliensViewDecoder,
                               AliensStoreCodec {
  using Game = aliens::Aliens;
};

static_assert(WireGame<aliens::Aliens>);

using AliensCodec = Codec<aliens::Aliens>;

}  // namespace wire
