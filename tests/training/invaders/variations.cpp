#include "tests/training/invaders/variations.hpp"

#include "common/games/invaders/decks/legality.hpp"
#include "common/games/invaders/decks/random_decks.hpp"

namespace invaders {
namespace {

constexpr std::size_t kLargestDrainOnce = 14;
constexpr std::size_t kLargestDrainEachTurn = 4;

bool one_in(std::size_t times, game::Random& random) { return random.below(times) == 0; }

// Up or down by as much as half, and by one at least.
int nudged(int value, int least, game::Random& random) {
  const auto reach = static_cast<std::size_t>(std::max(1, value / 2));
  const int step = 1 + static_cast<int>(random.below(reach));
  return std::max(least, value + (one_in(2, random) ? step : -step));
}

void nudge_amounts(Script& script, std::size_t largest_drain, game::Random& random) {
  for (Effect& effect : script) {
    // A deck is large, so a small change to a drain would be lost in the noise.
    const bool is_of_a_deck = effect.verb == Verb::Drain || effect.verb == Verb::Recycle;
    const int size = is_of_a_deck ? 1 + static_cast<int>(random.below(largest_drain))
                                  : nudged(std::abs(effect.amount), 1, random);
    if (effect.amount != 0) effect.amount = effect.amount > 0 ? size : -size;
  }
}

// The other's text is added to what the card has, or takes its place.
void borrow_text(Card& card, const Card& other) {
  if (card.deck != other.deck || card.power.has_value() != other.power.has_value() ||
      card.is_response() || other.is_response() || card.rules.has(Lasting::Rule::WinAt) ||
      other.rules.has(Lasting::Rule::WinAt)) {
    return;
  }
  if (other.on_play) card.on_play = other.on_play;
  if (other.on_entry) card.on_entry = other.on_entry;
  if (other.every_turn) card.every_turn = other.every_turn;
  if (!other.abilities.empty()) card.abilities = other.abilities;
  if (other.tokens > 0) card.tokens = other.tokens;
  if (other.lasting.empty()) return;
  card.lasting = other.lasting;
  card.rules = other.rules;
}

void nudge_numbers(Card& card, game::Random& random) {
  if (card.power && one_in(4, random)) card.power = nudged(*card.power, -1, random);
  if (card.prevents > 0 && one_in(2, random)) card.prevents = nudged(card.prevents, 1, random);
  if (card.is_hero()) return;
  if (one_in(4, random)) card.cost.discard = nudged(card.cost.discard, 0, random);
  if (one_in(5, random)) card.cost.drain = nudged(card.cost.drain, 0, random);
}

}  // namespace

CardSet mutated(CardSet set, game::Random& random) {
  for (Card& card : set.cards) {
    if (one_in(6, random)) borrow_text(card, set.cards[random.below(set.cards.size())]);
    nudge_numbers(card, random);
  }
  const auto vary = [&](std::optional<ScriptId> script, std::size_t largest_drain) {
    if (!script || !one_in(3, random)) return;
    nudge_amounts(set.scripts[std::to_underlying(*script)], largest_drain, random);
  };
  for (const Card& card : set.cards) {
    vary(card.on_play, kLargestDrainOnce);
    vary(card.on_entry, kLargestDrainOnce);
    vary(card.every_turn, kLargestDrainEachTurn);
    for (const Ability& ability : card.abilities) {
      vary(ability.script, ability.sacrifice ? kLargestDrainOnce : kLargestDrainEachTurn);
    }
  }
  for (int& power : set.values.zone_power.values) {
    if (one_in(6, random)) power = nudged(power, 2, random);
  }
  if (one_in(3, random)) std::swap(set.values.indian_ocean_surcharges, set.values.moon_surcharges);
  return set;
}

std::vector<PerSide<DeckList>> deck_plans(const CardSet& set, game::Random& random) {
  std::vector<PerSide<DeckList>> plans(64);
  for (PerSide<DeckList>& plan : plans) {
    for (const Side side : kSides) plan[side] = house_deck(set, side, kStandardDeckSize, random);
  }
  return plans;
}

Setup varied_setup(const CardSet& set, std::span<const PerSide<DeckList>> plans,
                   game::Random& random) {
  if (!one_in(4, random)) {
    return {.plot_start = one_in(8, random) ? kPlotStart - 1 + static_cast<int>(random.below(3))
                                            : kPlotStart};
  }
  const int spare = largest_deck(set) - kStandardDeckSize;
  const auto sizes = static_cast<std::size_t>(spare) + 1;
  const int size =
      kStandardDeckSize + static_cast<int>(one_in(4, random) ? random.below(sizes) : 0);
  PerSide<DeckList> decks = plans[random.below(plans.size())];
  for (const Side side : kSides) {
    decks[side] = resized(set, side, one_in(4, random) ? DeckList() : decks[side], size, random);
  }
  return Setup::for_built_decks(size, decks);
}

}  // namespace invaders
