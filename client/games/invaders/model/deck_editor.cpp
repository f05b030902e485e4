#include "client/games/invaders/model/deck_editor.hpp"

#include <algorithm>
#include <tuple>

#include "common/games/invaders/decks/legality.hpp"
#include "common/games/invaders/text/rules_text.hpp"

namespace client {
namespace {

using namespace invaders;
using namespace base::words;

bool is_in_stock(CardFilter::Stock stock, const Card& card, int in_deck) {
  switch (stock) {
    case CardFilter::Stock::All: return true;
    case CardFilter::Stock::Reserve: return card.copies == 0;
    case CardFilter::Stock::InDeck: return in_deck > 0;
    case CardFilter::Stock::Spare: return in_deck < card.in_pool();
  }
  std::unreachable();
}

}  // namespace

DeckEditor DeckEditor::for_swap(Invaders game, const NamedDeck& deck, game::SwapSize cards) {
  DeckEditor editor(std::move(game), deck, deck.cards.size());
  editor.swap_size_ = std::to_underlying(cards);
  editor.before_ = deck.cards;
  return editor;
}

std::optional<std::string> DeckEditor::obstacle_to_adding(CardId card) const {
  if (deck_.cards[card] >= pool_of(set(), deck_.side)[card]) {
    return tr("Your pool has no more of {}.", set()[card].label);
  }
  if (swap_size_ && taken_out()[card] == 0 && put_in().size() >= *swap_size_) {
    return tr("You have put in as many cards as you may.");
  }
  return std::nullopt;
}

std::optional<std::string> DeckEditor::obstacle_to_removing(CardId card) const {
  if (deck_.cards[card] == 0) return tr("The deck has no {}.", set()[card].label);
  if (swap_size_ && put_in()[card] == 0 && taken_out().size() >= *swap_size_) {
    return tr("You have taken out as many cards as you may.");
  }
  return std::nullopt;
}

base::Result<void> DeckEditor::add(CardId card) {
  if (const auto obstacle = obstacle_to_adding(card)) return std::unexpected(*obstacle);
  deck_.cards.add(card);
  return {};
}

base::Result<void> DeckEditor::remove(CardId card) {
  if (const auto obstacle = obstacle_to_removing(card)) return std::unexpected(*obstacle);
  deck_.cards.add(card, -1);
  return {};
}

std::vector<std::string> DeckEditor::flaws() const {
  if (swap_size_ && (taken_out().size() != *swap_size_ || put_in().size() != *swap_size_)) {
    return {tr("Taken out: {0} of {2}. Put in: {1} of {2}.", taken_out().size(), put_in().size(),
               *swap_size_)};
  }
  return flaws_in(set(), deck_.side, deck_.cards, size_);
}

CostCurve DeckEditor::curve() const {
  CostCurve curve;
  for (const CardId id : set().ids()) {
    const Card& card = set()[id];
    CostCurve::Step& step = curve.steps[static_cast<std::size_t>(CostCurve::step_of(card))];
    (card.power ? step.staying : step.one_shots) += deck_.cards[id];
    curve.drain += card.cost.drain * deck_.cards[id];
  }
  return curve;
}

std::vector<CardId> DeckEditor::found(const CardFilter& filter) const {
  std::vector<CardId> cards;
  std::ranges::copy_if(set().ids(), std::back_inserter(cards), [&](CardId id) {
    const Card& card = set()[id];
    return card.deck == deck_of(deck_.side) && card.in_pool() > 0 &&
           is_in_stock(filter.stock, card, deck_.cards[id]) &&
           (!filter.type || card.tags.has(*filter.type)) &&
           (!filter.discard || filter.discard == CostCurve::step_of(card)) &&
           (filter.words.empty() || fits_search(set(), id, filter.words));
  });
  std::ranges::sort(cards, {}, [&](CardId id) {
    const Card& card = set()[id];
    return std::tie(card.cost.discard, card.cost.drain, card.label, card.name);
  });
  return cards;
}

}  // namespace client
