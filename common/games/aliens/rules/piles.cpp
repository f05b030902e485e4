#include "common/games/aliens/rules/referee.hpp"

namespace aliens {
namespace {

void put_under(Pile& pile, CardId card) {
  pile.push_back(card);
  std::ranges::rotate(pile, pile.end() - 1);
}

// A3.11
void fire_if_hazard(Referee& referee, const Task& by, CardId card) {
  if (referee.content[card].kind != CardKind::Hazard) return;
  referee.announce({.kind = Happened::HazardFired, .seat = by.seat, .card = card});
  referee.then(effect_task(by.seat, by.character, referee.content[card].effect));
}

void burn_top(Referee& referee, const Task& by) {
  const CardId card = referee.state.deck.pop_back();
  referee.announce({.kind = Happened::Burnt, .seat = by.seat, .card = card});
  fire_if_hazard(referee, by, card);
}

void wear(Referee& referee) {
  if (referee.state.exhausted.empty()) return;
  referee.announce({.kind = Happened::Worn, .card = referee.state.exhausted.pop_back()});
}

}  // namespace

// A3.3
void reshuffle_if_due(Referee& referee) {
  if (referee.field.endurance.above_reshuffle > 0 || referee.state.deck.empty()) return;
  referee.random.shuffle(referee.state.deck);
  referee.announce({.kind = Happened::Shuffled});
}

void draw_one(Referee& referee, const Task& by) {
  Pile& deck = referee.state.deck;
  if (deck.empty()) return;
  if (referee.content[deck.back()].kind == CardKind::Hazard) {
    burn_top(referee, by);
  } else {
    referee.announce({.kind = Happened::Drew, .seat = by.seat, .card = deck.pop_back()});
  }
  reshuffle_if_due(referee);
}

void exhaust(Referee& referee, int cards) {
  State& state = referee.state;
  while (cards > 0 && referee.field.endurance.above_reshuffle > 0) {
    const int run = std::min<int>(cards, referee.field.endurance.above_reshuffle);
    for (int each = 0; each < run; ++each) state.exhausted.push_back(state.deck.pop_back());
    referee.announce({.kind = Happened::Exhausted, .amount = small(run)});
    reshuffle_if_due(referee);
    cards -= run;
  }
  for (; cards > 0; --cards) wear(referee);
}

// The asking effect comes first, then any hazard, and then the card goes back.
void reveal(Referee& referee, const Task& asking) {
  const bool is_from_deck = !referee.state.deck.empty();
  Pile& pile = is_from_deck ? referee.state.deck : referee.state.exhausted;
  if (pile.empty() || referee.field.endurance.revealed) return;
  const CardId card = pile.pop_back();
  referee.announce({.kind = Happened::Revealed, .seat = asking.seat, .card = card});
  reshuffle_if_due(referee);

  referee.then(Task{.job = Job::PutBack, .count = small(is_from_deck ? 0 : 1)});
  if (asking.character) fire_if_hazard(referee, asking, card);  // not for the aliens' own text
  if (referee.content[card].kind != asking.effect.on_reveal) return;
  Task matched = asking;
  matched.effect.on_reveal.reset();
  referee.then(matched);
}

void put_back(Referee& referee, bool under_exhausted) {
  const std::optional<CardId> card = referee.field.endurance.revealed;
  if (!card) return;
  put_under(under_exhausted ? referee.state.exhausted : referee.state.deck, *card);
  referee.announce(
      {.kind = Happened::PutBack, .amount = small(under_exhausted ? 1 : 0), .card = *card});
  reshuffle_if_due(referee);
}

void recycle(Referee& referee, int cards) {
  State& state = referee.state;
  cards = std::min(cards, state.exhausted.count());
  while (cards > 0) {
    // The first card into an empty deck brings the reshuffle card to the top.
    const int run = state.deck.empty() ? 1 : cards;
    for (int each = 0; each < run; ++each) put_under(state.deck, state.exhausted.pop_back());
    referee.announce({.kind = Happened::Recycled, .amount = small(run)});
    reshuffle_if_due(referee);
    cards -= run;
  }
}

void recycle(Referee& referee, Seat seat, CardId card) {
  put_under(referee.state.deck, card);
  referee.announce({.kind = Happened::HandedBack, .seat = seat, .card = card});
  reshuffle_if_due(referee);
}

// No hand ever holds a hazard. Done: there is nothing to choose from.
void discard_one(Referee& referee, const Task& by, Option which) {
  if (which.kind() == Do::Card) {
    referee.announce({.kind = Happened::Discarded, .seat = by.seat, .card = which.card()});
  } else if (which == Do::DeckTop) {
    burn_top(referee, by);
    reshuffle_if_due(referee);
  } else if (by.effect.verb == Verb::Discard) {
    wear(referee);
  }
}

}  // namespace aliens
