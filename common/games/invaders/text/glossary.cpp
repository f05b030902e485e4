#include "common/games/invaders/text/glossary.hpp"

#include <set>

namespace invaders {
namespace {

using base::Phrase;

// Translators: the glossary. Each meaning has room for about 120 characters.
constexpr Glossary kGlossary{{{
    {Phrase("term", "Cancel"),
     Phrase("The card does nothing and is discarded. What was paid for it stays paid.")},
    {Phrase("term", "Prevent"),
     Phrase("Those cards stay in your deck, and do not count for the Invader's check.")},
    {Phrase("term", "Impervious"),
     Phrase("Cards of that kind cannot target, affect or destroy it.")},
    {Phrase("term", "Sacrifice"), Phrase("The card is given up, and nothing can stop that.")},
    {Phrase("term", "Opposing"), Phrase("The other side's, in the same zone.")},
    {Phrase("On entry"), Phrase("Happens once, as the card comes into play.")},
    {Phrase("Every turn"),
     Phrase("Happens as the card enters, and again in each of its owner's turns.")},
    {Phrase("Once a turn"),
     Phrase("An ability, which you may use in your own turn once the card is in play.")},
    {Phrase("term", "Zone power"),
     Phrase("A zone's own defence. Repairs never take it above its printed number.")},
    {Phrase("term", "Plot marker"),
     Phrase("The Invader's time. Mankind wins when it reaches the skull.")},
    {Phrase("term", "Ops Centre token"),
     Phrase("Mankind spends one to move a Defender to any zone.")},
    {Phrase("term", "+ and − tokens"),
     Phrase("They change a card's power for as long as it stays in play.")},
    {Phrase("term", "Destroy"), Phrase("The card goes from play to its owner's discard pile.")},
    {Phrase("term", "Drain"), Phrase("Cards go from the top of the deck to the discard pile.")},
    {Phrase("term", "Discard"),
     Phrase("Cards of its owner's choice go from the hand to the discard pile.")},
    {Phrase("term", "Hero"),
     Phrase("Counts as a Defender. One that is lost never returns, and the next takes over.")},
    {Phrase("term", "One-shot"),
     Phrase("It has no power, so it does what it says and is discarded.")},
    {Phrase("term", "Power"),
     Phrase("What the card adds to the attack on its zone, or to the defence.")},
}}};

std::optional<Term> term_for(Verb verb) {
  switch (verb) {
    case Verb::Drain: return Term::Drain;
    case Verb::Discard: return Term::Discard;
    case Verb::Destroy: return Term::Destroy;
    case Verb::Sacrifice: return Term::Sacrifice;
    case Verb::Power: return Term::PowerToken;
    case Verb::Damage:
    case Verb::Repair: return Term::ZonePower;
    case Verb::Ops: return Term::OpsCentre;
    case Verb::Plot: return Term::Plot;
    default: return std::nullopt;
  }
}

bool is_opposing(const std::optional<Selector>& cards) {
  return cards && cards->of == Whose::Enemy && cards->in == Where::Here;
}

}  // namespace

const Glossary& glossary() { return kGlossary; }

std::vector<Term> terms_on(const CardSet& set, CardId id) {
  const Card& card = set[id];
  std::set<Term> terms{card.power ? Term::Power : Term::OneShot};
  const auto add_if = [&](bool applies, Term term) {
    if (applies) terms.insert(term);
  };
  const auto add_script = [&](std::optional<ScriptId> script, Term when) {
    if (!script) return;
    terms.insert(when);
    for (const Effect& effect : set[*script]) {
      if (const std::optional<Term> term = term_for(effect.verb)) terms.insert(*term);
      add_if(is_opposing(effect.cards) || is_opposing(effect.unless), Term::Opposing);
    }
  };
  add_script(card.on_play, Term::OneShot);
  add_script(card.on_entry, Term::OnEntry);
  add_script(card.every_turn, Term::EveryTurn);
  for (const Ability& ability : card.abilities) {
    add_script(ability.script, ability.sacrifice ? Term::Sacrifice : Term::OnceATurn);
    add_if(ability.cost.drain > 0, Term::Drain);
    add_if(ability.cost.discard > 0, Term::Discard);
  }
  for (const Lasting& lasting : card.lasting) add_if(is_opposing(lasting.cards), Term::Opposing);
  add_if(card.cancels.has_value(), Term::Cancel);
  add_if(card.prevents > 0, Term::Prevent);
  add_if(card.rules.has(Lasting::Rule::Impervious), Term::Impervious);
  add_if(card.rules.has(Lasting::Rule::NoDamage) || card.rules.has(Lasting::Rule::NoRepair),
         Term::ZonePower);
  add_if(card.cost.drain > 0 || card.prevents > 0, Term::Drain);
  add_if(card.cost.discard > 0, Term::Discard);
  add_if(card.is_hero(), Term::Hero);
  return {terms.begin(), terms.end()};
}

}  // namespace invaders
