#pragma once

#include <concepts>
#include <cstdint>

#include "common/base/result.hpp"
#include "common/game/game.hpp"
#include "common/game/swap_size.hpp"

namespace game {

inline constexpr std::size_t kMaxDeckListBytes = std::size_t{128} * 1024;

// A game whose players may bring decks of their own. The set-up says whether they do, and is
// public; the decks are secret, and join it only when a game starts.
template <class G>
concept BuildsDecks =
    Game<G> && requires(const G game, const G::Setup setup, G::Setup& starting,
                        const G::DeckList deck, Seat seat, SwapSize cards, Random& random) {
      { G::takes_decks(setup) } -> std::same_as<bool>;
      // Whether the content allows any deck that the set-up asks for.
      { game.check_setup(setup) } -> std::same_as<base::Result<void>>;
      { game.standard_deck(seat) } -> std::same_as<typename G::DeckList>;
      { game.check_deck(setup, seat, deck) } -> std::same_as<base::Result<void>>;
      { G::give_deck(starting, seat, deck) };

      // Between the games of a series. The limit must rest on public facts alone.
      { game.largest_swap(setup) } -> std::same_as<SwapSize>;
      { G::check_swap(deck, deck, cards) } -> std::same_as<base::Result<void>>;

      { game.bots_deck(setup, seat, random) } -> std::same_as<typename G::DeckList>;
      { game.bots_swap(seat, deck, cards, random) } -> std::same_as<typename G::DeckList>;
    };

}  // namespace game
