#pragma once

// Between proto/aliens.proto and the game's own types.

#include "common/aliens/aliens.hpp"
#include "common/aliens/rules/briefing.hpp"
#include "common/wire/codec.hpp"

namespace wire {

template <>
struct Codec<aliens::Aliens> {
  using Game = aliens::Aliens;

  static constexpr int kMaxOffers = 8192;

  static base::Result<Game> load(const std::string& content);
  static std::string_view content(const Game& game) { return game.content().source; }
  static bool is_custom(const Game& game) {
    return content(game) != aliens::bundled_content()->source;
  }

  static std::string encode(const aliens::Setup& setup);
  // Whether the content has its mission is for check_setup() to say.
  static base::Result<aliens::Setup> decode_setup(const std::string& bytes);

  static std::string save(const Game& game, const aliens::State& state);
  static base::Result<aliens::State> restore(const Game& game, const std::string& bytes);

  static std::string encode(const Game& game, const aliens::View& view);
  static std::string encode(const aliens::Event& event);
  static std::string encode_briefing(const Game& game, const aliens::View& view);

  // A client cannot trust a server, so what these return is safe to index, to draw and to ask
  // questions of.
  static base::Result<aliens::View> decode_view(const Game& game, const std::string& bytes);
  static base::Result<aliens::Briefing> decode_briefing(const Game& game, const aliens::View& view,
                                                        const std::string& bytes);
  // No event: it is of a kind from a later version. Its ids are within the content, but before it
  // is followed it must be known to fit the field (aliens_checks.hpp).
  static base::Result<std::optional<aliens::Event>> decode_event(const Game& game,
                                                                 const std::string& bytes);
};

static_assert(WireGame<aliens::Aliens>);

using AliensCodec = Codec<aliens::Aliens>;

}  // namespace wire
