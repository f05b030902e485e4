#pragma once

#include "common/game/deck_building.hpp"
#include "common/game/seats.hpp"
#include "common/match/deck_rules.hpp"
#include "common/wire/codec.hpp"

namespace match {

template <wire::WireGame G>
class RulesetOf;

template <game::BuildsDecks G>
class DeckRulesOf final : public DeckRules {
 public:
  DeckRulesOf(G game, G::Setup setup) : game_(std::move(game)), setup_(std::move(setup)) {}

  base::Result<std::string> accept(game::Seat seat, const std::string& deck) const override {
    const base::Result<DeckList> list = legal(seat, deck);
    if (!list) return std::unexpected(list.error());
    return Codec::encode(*list);
  }

  base::Result<std::shared_ptr<const Ruleset>> with_decks(
      std::span<const std::string> decks) const override {
    typename G::Setup setup = setup_;
    for (const game::Seat seat : game::seats(decks.size())) {
      const base::Result<DeckList> list = legal(seat, decks[std::to_underlying(seat)]);
      if (!list) return std::unexpected(list.error());
      G::give_deck(setup, seat, *list);
    }
    return std::make_shared<const RulesetOf<G>>(game_, setup);
  }

  game::SwapSize largest_swap() const override { return game_.largest_swap(setup_); }

  base::Result<void> check_swap(const std::string& before, const std::string& after,
                                game::SwapSize cards) const override {
    return G::check_swap(accepted(before), accepted(after), cards);
  }

  std::string bots_deck(game::Seat seat, game::Random& random) const override {
    return Codec::encode(game_.bots_deck(setup_, seat, random));
  }

  std::string bots_swap(game::Seat seat, const std::string& deck, game::SwapSize cards,
                        game::Random& random) const override {
    return Codec::encode(game_.bots_swap(seat, accepted(deck), cards, random));
  }

 private:
  using Codec = wire::Codec<G>;
  using DeckList = G::DeckList;

  base::Result<DeckList> legal(game::Seat seat, const std::string& deck) const {
    base::Result<DeckList> list =
        deck.empty() ? game_.standard_deck(seat) : Codec::decode_deck(game_, deck);
    if (!list) return list;
    const base::Result<void> checked = game_.check_deck(setup_, seat, *list);
    return checked ? list : std::unexpected(checked.error());
  }

  DeckList accepted(const std::string& deck) const {
    return Codec::decode_deck(game_, deck).value();
  }

  G game_;
  G::Setup setup_;
};

}  // namespace match
