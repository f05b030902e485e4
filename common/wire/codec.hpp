#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include "common/base/result.hpp"
#include "common/game/game.hpp"

namespace wire {

// A game's side of the protocol and of the store, specialised for each game.
template <class G>
struct Codec;

template <class G>
concept WireGame =
    game::Game<G> && requires(const G game, const G::View view, const G::SeenEvent event,
                              const G::State state, const G::Setup setup, const std::string bytes) {
      // Content is what a client needs once, such as a card set. Empty: the standard content.
      { Codec<G>::load(bytes) } -> std::same_as<base::Result<G>>;
      { Codec<G>::content(game) } -> std::same_as<std::string_view>;
      { Codec<G>::is_custom(game) } -> std::same_as<bool>;
      { Codec<G>::encode(setup) } -> std::same_as<std::string>;
      { Codec<G>::decode_setup(bytes) } -> std::same_as<base::Result<typename G::Setup>>;

      // For clients: views and redacted events, and never a state.
      { Codec<G>::encode(game, view) } -> std::same_as<std::string>;
      { Codec<G>::encode(event) } -> std::same_as<std::string>;
      // For a view whose seat may choose: its options, in decision()'s order.
      { Codec<G>::encode_briefing(game, view) } -> std::same_as<std::string>;

      // For the server's database alone. Every later version must be able to restore it.
      { Codec<G>::save(game, state) } -> std::same_as<std::string>;
      { Codec<G>::restore(game, bytes) } -> std::same_as<base::Result<typename G::State>>;
    };

}  // namespace wire
