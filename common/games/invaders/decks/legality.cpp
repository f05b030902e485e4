#include "common/games/invaders/decks/legality.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace invaders {
namespace {

using namespace base::words;

constexpr int kLargestDeck = kMaxDeckSize;

int smaller_pool(const CardSet& set) {
  return std::min(pool_of(set, Side::Invader).size(), pool_of(set, Side::Mankind).size());
}

std::optional<std::string> flaw_in_size(const CardSet& set, int size, std::optional<int> wanted) {
  if (wanted && size != *wanted) {
    return tr_n("The deck has {} card, and decks at this table have {}.",
                "The deck has {} cards, and decks at this table have {}.", size, *wanted);
  }
  if (size >= kStandardDeckSize && size <= largest_deck(set)) return std::nullopt;
  return tr_n("The deck has {} card, and needs {} to {}.",
              "The deck has {} cards, and needs {} to {}.", size, kStandardDeckSize,
              largest_deck(set));
}

std::optional<std::string> flaw_in_copies(const Card& card, Side side, int copies) {
  if (copies == 0) return std::nullopt;
  if (card.is_hero()) return tr("{} is a hero, and heroes are not part of a deck.", card.name);
  if (card.side() != side) return tr("{} belongs to the other side.", card.name);
  if (copies <= card.in_pool()) return std::nullopt;
  return tr("The deck has {} × {}, and the pool only {}.", copies, card.name, card.in_pool());
}

}  // namespace

int largest_deck(const CardSet& set) { return std::min(smaller_pool(set), kLargestDeck); }

std::vector<std::string> flaws_in(const CardSet& set, Side side, const DeckList& deck,
                                  std::optional<int> size) {
  std::vector<std::string> flaws;
  for (const CardId id : set.ids()) {
    if (auto flaw = flaw_in_copies(set[id], side, deck[id])) flaws.push_back(std::move(*flaw));
  }
  if (auto flaw = flaw_in_size(set, deck.size(), size)) flaws.push_back(std::move(*flaw));
  return flaws;
}

base::Result<void> check_deck(const CardSet& set, Side side, const DeckList& deck,
                              std::optional<int> size) {
  constexpr std::size_t kMaxTold = 5;
  std::vector<std::string> flaws = flaws_in(set, side, deck, size);
  if (flaws.empty()) return {};
  flaws.resize(std::min(flaws.size(), kMaxTold));
  return std::unexpected(fmt::format("{}", fmt::join(flaws, " ")));
}

// Each card that comes in bars the deck's own copies of it from going out.
int largest_swap(const CardSet& set, int deck_size) {
  const int most_copies = std::ranges::max(set.cards | std::views::transform(&Card::in_pool));
  return std::max(0, std::min(smaller_pool(set) - deck_size, deck_size / most_copies));
}

base::Result<void> check_swap(const DeckList& before, const DeckList& after, int cards) {
  const int swapped = (before - after).size();
  if (swapped == cards) return {};
  return std::unexpected(tr_n("Exactly {} card must be swapped, and not {}.",
                              "Exactly {} cards must be swapped, and not {}.", cards, swapped));
}

}  // namespace invaders
