#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include "common/base/result.hpp"
#include "common/game/game.hpp"

namespace wire {

// A game's side of the protocol, specialised for each game. It takes views and redacted events,
// and never a state.
template <class G>
struct Codec;

template <class G>
concept WireGame = game::Game<G> && requires(const G game, const G::View view,
                                             const G::SeenEvent event, std::string_view content) {
  // Content is what a client needs once, such as a card set. Empty: the game's standard content.
  { Codec<G>::load(content) } -> std::same_as<base::Result<G>>;
  { Codec<G>::content(game) } -> std::same_as<std::string_view>;

  { Codec<G>::encode(game, view) } -> std::same_as<std::string>;
  { Codec<G>::encode(event) } -> std::same_as<std::string>;
  // For a view whose seat may choose: its options, in decision()'s order.
  { Codec<G>::encode_briefing(game, view) } -> std::same_as<std::string>;
};

}  // namespace wire
