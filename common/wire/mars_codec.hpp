#pragma once

// Between proto/mars.proto and the game's own types.

#include "common/mars/mars.hpp"
#include "common/mars/rules/briefing.hpp"
#include "common/wire/codec.hpp"

namespace wire {

template <>
struct Codec<mars::Mars> {
  using Game = mars::Mars;

  static base::Result<Game> load(const std::string& content);
  static std::string_view content(const Game& game) { return game.content().source; }
  static bool is_custom(const Game& game) {
    return content(game) != mars::bundled_content()->source;
  }

  static std::string encode(const mars::Setup& setup);
  static base::Result<mars::Setup> decode_setup(const std::string& bytes);

  static std::string save(const Game& game, const mars::State& state);
  static base::Result<mars::State> restore(const Game& game, const std::string& bytes);

  static std::string encode(const Game& game, const mars::View& view);
  static std::string encode(const mars::SeenEvent& event);
  static std::string encode_briefing(const Game& game, const mars::View& view);

  // A client cannot trust a server, so what these return is safe to index and to draw.
  static base::Result<mars::View> decode_view(const Game& game, const std::string& bytes);
  static base::Result<mars::Briefing> decode_briefing(const Game& game, const mars::View& view,
                                                      const std::string& bytes);
  // No event: it is of a kind from a later version.
  static base::Result<std::optional<mars::SeenEvent>> decode_event(const Game& game,
                                                                   const std::string& bytes);
};

static_assert(WireGame<mars::Mars>);

using MarsCodec = Codec<mars::Mars>;

}  // namespace wire
