#pragma once

// A card's printed text, made from the same data that the rules carry out.

#include <string>
#include <vector>

#include "common/games/invaders/cards/card_set.hpp"

namespace invaders {

struct Paragraph {
  std::string lead;  // when it happens, such as "On entry"; may be empty
  std::string body;

  std::string joined() const;
};

std::vector<Paragraph> card_paragraphs(const CardSet& set, CardId id);
std::string card_text(const CardSet& set, CardId id);

std::string script_text(const CardSet& set, ScriptId script, Side owner);
Paragraph ability_text(const CardSet& set, const Ability& ability, Side owner);
std::string strategy_text(const CardSet& set, Strategy strategy);

// "free", "discard 1, drain 2".
std::string cost_text(Cost cost);

}  // namespace invaders
