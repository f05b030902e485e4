#pragma once

// The words on cards that have a meaning of their own.

#include <cstdint>
#include <vector>

#include "common/base/language.hpp"
#include "common/games/invaders/cards/card_set.hpp"

namespace invaders {

struct Article {
  base::Phrase title;
  base::Phrase body;
};

// The most surprising first, since there may not be room for all of a card's.
enum class Term : std::uint8_t {
  Cancel,
  Prevent,
  Impervious,
  Sacrifice,
  Opposing,
  OnEntry,
  EveryTurn,
  OnceATurn,
  ZonePower,
  Plot,
  OpsCentre,
  PowerToken,
  Destroy,
  Drain,
  Discard,
  Hero,
  OneShot,
  Power,
};

using Glossary = base::EnumArray<Term, Article, 18>;

const Glossary& glossary();
// In the glossary's order.
std::vector<Term> terms_on(const CardSet& set, CardId id);

}  // namespace invaders
