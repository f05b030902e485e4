#include "common/games/invaders/text/card_text.hpp"

#include <cstdlib>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/text.hpp"
#include "common/games/invaders/text/card_phrases.hpp"
#include "common/games/invaders/text/names.hpp"

namespace invaders {
namespace {

using Pick = Selector::Pick;

std::string some_cards(int count) { return tr_n("a card", "{} cards", count); }
std::string some_tokens(int count) { return tr_n("a token", "{} tokens", count); }
std::string sentence(const std::string& clause) { return base::capitalised(clause) + "."; }

// Words for one card's text, which says "you" to its owner.
struct Writer {
  const CardSet& set;
  Side owner;

  std::string one_of(const Selector& cards) const {
    return cards_phrase(set, cards, Quantity::One);
  }

  // Tokens go on every card picked and are not shared out, so they ask for EachOfSome.
  std::string object(const Selector& cards, Quantity several = Quantity::Some) const {
    if (cards.pick != Pick::Self && cards.is == Tags(Tag::Hero) && cards.in == Where::Anywhere &&
        !cards.max_power) {
      // Translators: as a direct object.
      return tr("the hero");
    }
    if (cards.pick != Pick::Some) return cards_phrase(set, cards, Quantity::Each);
    std::string picked = cards_phrase(set, cards, cards.count == 1 ? Quantity::One : several);
    if (cards.chooser == Whose::Own) return picked;
    return owner == Side::Invader ? tr("{} of Mankind's choice", picked)
                                  : tr("{} of the Invader's choice", picked);
  }

  std::string subject(Whose who) const {
    return who == Whose::Both ? tr("each side") : std::string(kSideNames[enemy_of(owner)]);
  }

  static std::string damage(const Effect& effect) {
    if (effect.zone == Where::Anywhere) return tr("lower each zone's power by {}", effect.amount);
    return effect.zone == Where::Here ? tr("lower this zone's power by {}", effect.amount)
                                      : tr("lower that zone's power by {}", effect.amount);
  }

  static std::string repair(const Effect& effect) {
    if (effect.zone == Where::Anywhere) return tr("repair each zone by {}", effect.amount);
    return effect.zone == Where::Here ? tr("repair this zone by {}", effect.amount)
                                      : tr("repair that zone by {}", effect.amount);
  }

  std::string tokens(const Effect& effect) const {
    const std::string cards = object(*effect.cards, Quantity::EachOfSome);
    const std::string some = some_tokens(std::abs(effect.amount));
    // Translators: "put a token on this card".
    if (effect.amount > 0) return tr("put {} on {}", some, cards);
    // Translators: "take 3 tokens off an enemy card". The cards are worded as a subject or a direct
    // object, so you may need "{1} loses {0}".
    return tr("take {} off {}", some, cards);
  }

  std::string sacrifice(const Selector& cards) const {
    if (cards.of != Whose::Enemy || cards.chooser != Whose::Enemy) {
      return tr("sacrifice {}", object(cards));
    }
    Selector theirs = cards;
    theirs.of = Whose::Both;
    theirs.chooser = Whose::Own;
    return tr("{} sacrifices {} of its choice", subject(Whose::Enemy), object(theirs));
  }

  std::string clause(const Effect& effect) const {
    const int amount = effect.amount;
    const bool own = effect.who == Whose::Own;
    const std::string who = subject(effect.who);
    switch (effect.verb) {
      case Verb::Draw:
        return own ? tr("draw {}", some_cards(amount)) : tr("{} draws {}", who, some_cards(amount));
      case Verb::Drain: return own ? tr("drain {}", amount) : tr("{} drains {}", who, amount);
      case Verb::Discard:
        return own ? tr("discard {}", some_cards(amount))
                   : tr("{} discards {}", who, some_cards(amount));
      case Verb::Recycle:
        return tr_n("shuffle your top discard into your deck",
                    "shuffle your top {} discards into your deck", amount);
      case Verb::Redraw: return tr("shuffle your hand into your deck, then draw as many cards");
      case Verb::Destroy: return tr("destroy {}", object(*effect.cards));
      case Verb::Sacrifice: return sacrifice(*effect.cards);
      case Verb::Power:
        return tr("put a {} token on {}", signed_number(amount),
                  object(*effect.cards, Quantity::EachOfSome));
      case Verb::Tokens: return tokens(effect);
      case Verb::Move:
        return effect.reach == Reach::Any
                   ? tr("move {} to any zone", object(*effect.cards))
                   : tr("move {} to an adjacent zone", object(*effect.cards));
      case Verb::Damage: return damage(effect);
      case Verb::Repair: return repair(effect);
      case Verb::Ops: return tr_n("add an Ops Centre token", "add {} Ops Centre tokens", amount);
      case Verb::Plot:
        return amount > 0 ? tr("the plot marker goes up {}", amount)
                          : tr("the plot marker goes down {}", -amount);
      case Verb::Retaliate:
        return tr("the Invader drains 1. If it is {}, the Invader skips its next attack phase",
                  one_of({.of = Whose::Both, .is = set.values.retribution_hits}));
      case Verb::Snatch:
        return tr(
            "end your main phase. In this attack, the power of {} counts for you and not for "
            "Mankind. Then drain 2",
            object(*effect.cards));
    }
    std::unreachable();
  }

  std::string sentences(const Script& script) const {
    std::vector<std::string> all;
    if (std::ranges::any_of(script, &Effect::needs_chosen_zone))
      all.push_back(tr("Choose a zone."));
    for (const Effect& effect : script) {
      all.push_back(sentence(
          effect.unless ? tr("{}, unless there is {}", clause(effect), one_of(*effect.unless))
                        : clause(effect)));
    }
    return fmt::format("{}", fmt::join(all, " "));
  }

  std::string cost_change(Whose who, Tags tags, int amount) const {
    const std::string noun = plural_noun(set, tags);
    std::string cards = who == Whose::Own ? tr("your {}", noun) : tr("all {}", noun);
    if (who == Whose::Enemy) {
      cards = owner == Side::Invader ? tr("Mankind's {}", noun) : tr("the Invader's {}", noun);
    }
    return amount > 0
               ? tr_n("{1} cost {0} discard more", "{1} cost {0} discards more", amount, cards)
               : tr_n("{1} cost {0} discard less", "{1} cost {0} discards less", -amount, cards);
  }

  std::string clause(const Lasting& lasting) const {
    using enum Lasting::Rule;
    const bool self = lasting.cards.pick == Pick::Self;
    const std::string cards = cards_phrase(set, lasting.cards, Quantity::All);
    const std::string tagged = plural_noun(set, lasting.to);
    const std::string power = signed_number(lasting.amount);
    switch (lasting.rule) {
      case Boost:
        return self ? tr("this card has {} power", power) : tr("{} have {} power", cards, power);
      case PowerPer: return tr("{} power for {}", power, object(lasting.cards));
      case Impervious:
        return self ? tr("impervious to {}", tagged) : tr("{} are impervious to {}", cards, tagged);
      case Cost: return cost_change(lasting.who, lasting.to, lasting.amount);
      case NoPlay: return tr("{} can't play {} into this zone", subject(Whose::Enemy), tagged);
      case NoMove: return self ? tr("this card can't move") : tr("{} can't move", cards);
      case NoDamage: return tr("this zone's power can't be lowered");
      case NoRepair: return tr("this zone can't be repaired");
      case NoPrevention: return tr("drains from your attack on this zone can't be prevented");
      case SpareDeck:
        return tr("whenever you would draw or drain a card, you may spend a token instead");
      case Counterattack:
        return tr(
            "at the end of your turn this column attacks, without zone power, and the Invader "
            "drains any excess");
      case WinAt:
        return tr_n("you win with {} token on this card", "you win with {} tokens on this card",
                    lasting.amount);
    }
    std::unreachable();
  }
};

}  // namespace

std::string Paragraph::joined() const {
  // Translators: "On entry: Draw a card."
  return lead.empty() ? body : tr("{}: {}", lead, body);
}

std::string cost_text(Cost cost) {
  std::vector<std::string> parts;
  if (cost.discard > 0) parts.push_back(tr_in("cost", "discard {}", cost.discard));
  if (cost.drain > 0) parts.push_back(tr_in("cost", "drain {}", cost.drain));
  return parts.empty() ? tr_in("cost", "free") : fmt::format("{}", fmt::join(parts, ", "));
}

std::string script_text(const CardSet& set, ScriptId script, Side owner) {
  return Writer{set, owner}.sentences(set[script]);
}

Paragraph ability_text(const CardSet& set, const Ability& ability, Side owner) {
  std::string lead = ability.sacrifice ? tr("Sacrifice") : tr("Once a turn");
  if (ability.cost != Cost{}) lead += ", " + cost_text(ability.cost);
  if (ability.tokens > 0) lead += ", " + tr_in("cost", "spend {}", some_tokens(ability.tokens));
  return {.lead = lead, .body = script_text(set, ability.script, owner)};
}

std::vector<Paragraph> card_paragraphs(const CardSet& set, CardId id) {
  const Card& card = set[id];
  const Writer writer{set, card.side()};
  std::vector<Paragraph> text;
  const auto add_script = [&](std::string lead, std::optional<ScriptId> script) {
    if (script) text.push_back({std::move(lead), writer.sentences(set[*script])});
  };

  if (card.cancels) {
    const Selector victim{.of = Whose::Enemy, .is = *card.cancels};
    text.push_back({tr("Response"), tr("Cancel {} as it is played.", writer.one_of(victim))});
  }
  if (card.prevents > 0) {
    text.push_back({tr("Response"), tr("Prevent up to {} of a drain that {} causes.", card.prevents,
                                       writer.subject(Whose::Enemy))});
  }
  add_script("", card.on_play);
  if (card.tokens > 0) {
    text.push_back({"", tr_n("Enters with a token.", "Enters with {} tokens.", card.tokens)});
  }
  add_script(tr("On entry"), card.on_entry);
  add_script(tr("Every turn"), card.every_turn);
  for (const Lasting& lasting : card.lasting)
    text.push_back({"", sentence(writer.clause(lasting))});
  for (const Ability& ability : card.abilities) {
    text.push_back(ability_text(set, ability, card.side()));
  }
  return text;
}

std::string card_text(const CardSet& set, CardId id) {
  std::vector<std::string> parts;
  for (const Paragraph& paragraph : card_paragraphs(set, id)) parts.push_back(paragraph.joined());
  return fmt::format("{}", fmt::join(parts, " "));
}

std::string strategy_text(const CardSet& set, Strategy strategy) {
  const Writer writer{set, side_of(strategy)};
  std::string steps = writer.sentences(set[set.strategies[strategy]]);
  const auto with_surcharge = [&](Tags tags) {
    // Translators: the clause is "your Scourge cards cost 1 discard more", in a main clause's
    // order.
    return steps + " " + tr("From now on, {}.", writer.cost_change(Whose::Own, tags, 1));
  };
  switch (strategy) {
    case Strategy::OpsCentre: return tr("Spend a token.") + " " + steps;
    case Strategy::Chainmail:
      return tr(
          "Stop one Invader card from destroying the hero. You are asked when it can be used.");
    case Strategy::IndianOcean: return with_surcharge(set.values.indian_ocean_surcharges);
    case Strategy::Moon: return with_surcharge(set.values.moon_surcharges);
    default: return steps;
  }
}

}  // namespace invaders
