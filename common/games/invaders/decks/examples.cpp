#include "common/games/invaders/decks/examples.hpp"

#include "common/games/invaders/cards/load.hpp"
#include "common/games/invaders/decks/legality.hpp"

namespace invaders {
namespace {

using base::Phrase;

// Like the cards' names, the decks' are not translated.
constexpr auto kPlans = std::to_array<std::pair<std::string_view, Phrase>>(
    {{"Ruin", Phrase("Wear the zones down until they fall.")},
     {"Swarm", Phrase("Fill the zones with small Pods, which grow strong together.")},
     {"Infiltration", Phrase("Buy time, and starve Mankind of cards and heroes.")},
     {"Counter-offensive", Phrase("Build a fleet, and drain the Invader's deck.")},
     {"Laboratory", Phrase("Find the biological weapon, guard it and hurry it along.")},
     {"Resistance", Phrase("Hold every zone until the plot track runs out.")}});

// Looking for names that another set lacks would be slow, so the lists are read only once.
const std::vector<NamedDeck>& bundled_examples() {
  static const std::vector<NamedDeck> examples = [] {
    std::vector<NamedDeck> all;
    for (const base::EmbeddedFile& file : embedded_decks()) {
      all.push_back(read_deck_list(*bundled_card_set(), file.bytes).deck);
    }
    return all;
  }();
  return examples;
}

// By name, since ids differ from set to set.
DeckList carried_over(const DeckList& list, const CardSet& from, const CardSet& to) {
  DeckList same;
  for (const CardId id : from.ids()) {
    if (list[id] == 0) continue;
    const auto found = std::ranges::find(to.cards, from[id].name, &Card::name);
    if (found != to.cards.end()) same.add(static_cast<CardId>(found - to.cards.begin()), list[id]);
  }
  return same;
}

}  // namespace

std::vector<NamedDeck> example_decks(const CardSet& set) {
  std::vector<NamedDeck> legal;
  for (NamedDeck deck : bundled_examples()) {
    deck.cards = carried_over(deck.cards, *bundled_card_set(), set);
    if (check_deck(set, deck.side, deck.cards)) legal.push_back(std::move(deck));
  }
  return legal;
}

std::string plan_of(const NamedDeck& example) {
  const auto plan =
      std::ranges::find_if(kPlans, [&](const auto& each) { return each.first == example.name; });
  return plan == kPlans.end() ? "" : std::string(plan->second);
}

}  // namespace invaders
