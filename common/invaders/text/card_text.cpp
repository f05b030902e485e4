#include "common/invaders/text/card_text.hpp"

#include <cstdlib>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/invaders/text/names.hpp"

namespace invaders {
namespace {

using base::capitalised;
using base::counted;
using fmt::format;
using Pick = Selector::Pick;

enum class Number : std::uint8_t { One, Many };

std::string with_article(const std::string& noun) {
  return (std::string_view("aeiouAEIOU").contains(noun.front()) ? "an " : "a ") + noun;
}

std::string some(int count, std::string_view noun) {
  return count == 1 ? with_article(std::string(noun)) : counted(count, noun);
}

// Words for one card's text, which says "you" to its owner.
struct Writer {
  const CardSet& set;
  Side owner;

  std::string_view enemy() const { return kSideNames[enemy_of(owner)]; }

  // "Defenders", "Robot or Tank cards", "cards".
  std::string noun(Tags tags, Number number) const {
    const std::string_view ending = number == Number::Many ? "s" : "";
    if (tags.empty()) return format("card{}", ending);
    const std::string names = base::listed(tag_names(set, tags), "or");
    const bool is_noun = tags == Tags(Tag::Defender) || tags == Tags(Tag::Location);
    return format("{}{}{}", names, is_noun ? "" : " card", ending);
  }

  // "opposing Defender", "your other cards in this zone". Own cards are always "your ...s".
  std::string group(const Selector& cards, Number number) const {
    const bool opposing = cards.of == Whose::Enemy && cards.in == Where::Here;
    std::string words;
    if (cards.of == Whose::Own) words = "your ";
    if (cards.other) words += "other ";
    if (cards.of == Whose::Enemy) words += opposing ? "opposing " : "enemy ";
    words += noun(cards.is, cards.of == Whose::Own ? Number::Many : number);
    if (cards.in == Where::Here && !opposing) words += " in this zone";
    if (cards.in == Where::Chosen) words += " there";
    if (cards.max_power) words += format(" with power {} or less", *cards.max_power);
    return words;
  }

  std::string one_of(const Selector& cards) const {
    if (cards.pick == Pick::Self) return "this card";
    const std::string words = group(cards, Number::One);
    return cards.of == Whose::Own ? "one of " + words : with_article(words);
  }

  std::string all_of(const Selector& cards) const {
    return cards.pick == Pick::Self ? "this card" : group(cards, Number::Many);
  }

  std::string object(const Selector& cards) const {
    const std::string_view of = cards.of == Whose::Own ? "of " : "";
    if (cards.pick == Pick::Self) return "this card";
    if (cards.is == Tags(Tag::Hero) && cards.in == Where::Anywhere && !cards.max_power) {
      return "the hero";
    }
    if (cards.pick == Pick::Each) return format("each {}{}", of, group(cards, Number::One));
    const std::string picked = cards.count == 1
                                   ? one_of(cards)
                                   : format("{} {}{}", cards.count, of, group(cards, Number::Many));
    return cards.chooser == Whose::Own ? picked : format("{} of {}'s choice", picked, enemy());
  }

  // For tokens, which go on every card picked and are not shared out.
  std::string each_object(const Selector& cards) const {
    return (cards.count > 1 ? "each of " : "") + object(cards);
  }

  std::string does(Whose who, std::string_view verb, std::string_view what) const {
    if (who == Whose::Own) return format("{} {}", verb, what);
    return format("{} {}s {}", who == Whose::Both ? "each side" : enemy(), verb, what);
  }

  static std::string_view zone(Where where) {
    if (where == Where::Anywhere) return "each zone";
    return where == Where::Here ? "this zone" : "that zone";
  }

  std::string clause(const Effect& effect) const {
    const int amount = effect.amount;
    const int size = std::abs(amount);
    switch (effect.verb) {
      case Verb::Draw: return does(effect.who, "draw", some(amount, "card"));
      case Verb::Drain: return does(effect.who, "drain", std::to_string(amount));
      case Verb::Discard: return does(effect.who, "discard", some(amount, "card"));
      case Verb::Recycle:
        return format("shuffle your top {} into your deck",
                      amount == 1 ? "discard" : counted(amount, "discard"));
      case Verb::Redraw: return "shuffle your hand into your deck, then draw as many cards";
      case Verb::Destroy: return "destroy " + object(*effect.cards);
      case Verb::Sacrifice: return sacrifice(*effect.cards);
      case Verb::Power:
        return format("put a {} token on {}", signed_number(amount), each_object(*effect.cards));
      case Verb::Tokens:
        return format(fmt::runtime(amount > 0 ? "put {} on {}" : "take {} off {}"),
                      some(size, "token"), each_object(*effect.cards));
      case Verb::Move:
        return format("move {} to {} zone", object(*effect.cards),
                      effect.reach == Reach::Any ? "any" : "an adjacent");
      case Verb::Damage: return format("lower {}'s power by {}", zone(*effect.zone), amount);
      case Verb::Repair: return format("repair {} by {}", zone(*effect.zone), amount);
      case Verb::Ops: return "add " + some(amount, "Ops Centre token");
      case Verb::Plot:
        return format("the plot marker goes {} {}", amount > 0 ? "up" : "down", size);
      case Verb::Retaliate:
        return format("the Invader drains 1. If it is {}, the Invader skips its next attack phase",
                      with_article(noun(set.values.retribution_hits, Number::One)));
      case Verb::Snatch:
        return format(
            "end your main phase. In this attack, the power of {} counts for you and "
            "not for Mankind. Then drain 2",
            object(*effect.cards));
    }
    std::unreachable();
  }

  std::string sacrifice(const Selector& cards) const {
    if (cards.of != Whose::Enemy || cards.chooser != Whose::Enemy) {
      return "sacrifice " + object(cards);
    }
    Selector theirs = cards;
    theirs.of = Whose::Both;
    theirs.chooser = Whose::Own;
    return format("{} sacrifices {} of its choice", enemy(), object(theirs));
  }

  std::string sentences(const Script& script) const {
    std::vector<std::string> all;
    if (std::ranges::any_of(script, &Effect::needs_chosen_zone)) all.emplace_back("Choose a zone.");
    for (const Effect& effect : script) {
      const std::string unless = effect.unless ? ", unless there is " + one_of(*effect.unless) : "";
      all.push_back(format("{}{}.", capitalised(clause(effect)), unless));
    }
    return format("{}", fmt::join(all, " "));
  }

  std::string cost_change(Whose who, Tags tags, int amount) const {
    std::string whose = format("{}'s", enemy());
    if (who != Whose::Enemy) whose = who == Whose::Own ? "your" : "all";
    return format("{} {} cost {} {}", whose, noun(tags, Number::Many),
                  counted(std::abs(amount), "discard"), amount > 0 ? "more" : "less");
  }

  std::string clause(const Lasting& lasting) const {
    using enum Lasting::Rule;
    const bool self = lasting.cards.pick == Pick::Self;
    const std::string cards = all_of(lasting.cards);
    const std::string tagged = noun(lasting.to, Number::Many);
    switch (lasting.rule) {
      case Boost:
        return format("{} {} {} power", cards, self ? "has" : "have",
                      signed_number(lasting.amount));
      case PowerPer:
        return format("{} power for {}", signed_number(lasting.amount), object(lasting.cards));
      case Impervious: return format("{}impervious to {}", self ? "" : cards + " are ", tagged);
      case Cost: return cost_change(lasting.who, lasting.to, lasting.amount);
      case NoPlay: return format("{} can't play {} into this zone", enemy(), tagged);
      case NoMove: return cards + " can't move";
      case NoDamage: return "this zone's power can't be lowered";
      case NoRepair: return "this zone can't be repaired";
      case NoPrevention: return "drains from your attack on this zone can't be prevented";
      case SpareDeck:
        return "whenever you would draw or drain a card, you may spend a token instead";
      case Counterattack:
        return "at the end of your turn this column attacks, without zone power, and the Invader "
               "drains any excess";
      case WinAt: return format("you win with {} on this card", counted(lasting.amount, "token"));
    }
    std::unreachable();
  }
};

}  // namespace

std::string cost_text(Cost cost) {
  std::vector<std::string> parts;
  if (cost.discard > 0) parts.push_back(format("discard {}", cost.discard));
  if (cost.drain > 0) parts.push_back(format("drain {}", cost.drain));
  return parts.empty() ? "free" : format("{}", fmt::join(parts, ", "));
}

std::string script_text(const CardSet& set, ScriptId script, Side owner) {
  return Writer{set, owner}.sentences(set[script]);
}

Paragraph ability_text(const CardSet& set, const Ability& ability, Side owner) {
  std::string lead = ability.sacrifice ? "Sacrifice" : "Once a turn";
  if (ability.cost != Cost{}) lead += ", " + cost_text(ability.cost);
  if (ability.tokens > 0) lead += ", spend " + some(ability.tokens, "token");
  return {.lead = lead, .body = script_text(set, ability.script, owner)};
}

std::vector<Paragraph> card_paragraphs(const CardSet& set, CardId id) {
  const Card& card = set[id];
  const Writer writer{set, card.side()};
  std::vector<Paragraph> text;
  const auto add_script = [&](const char* lead, std::optional<ScriptId> script) {
    if (script) text.push_back({lead, writer.sentences(set[*script])});
  };

  if (card.cancels) {
    const Selector victim{.of = Whose::Enemy, .is = *card.cancels};
    text.push_back({"Response", format("Cancel {} as it is played.", writer.one_of(victim))});
  }
  if (card.prevents > 0) {
    text.push_back({"Response", format("Prevent up to {} of a drain that {} causes.", card.prevents,
                                       writer.enemy())});
  }
  add_script("", card.on_play);
  if (card.tokens > 0) text.push_back({"", format("Enters with {}.", some(card.tokens, "token"))});
  add_script("On entry", card.on_entry);
  add_script("Every turn", card.every_turn);
  for (const Lasting& lasting : card.lasting) {
    text.push_back({"", capitalised(writer.clause(lasting)) + "."});
  }
  for (const Ability& ability : card.abilities) {
    text.push_back(ability_text(set, ability, card.side()));
  }
  return text;
}

std::string card_text(const CardSet& set, CardId id) {
  std::vector<std::string> parts;
  for (const Paragraph& paragraph : card_paragraphs(set, id)) parts.push_back(paragraph.joined());
  return format("{}", fmt::join(parts, " "));
}

std::string strategy_text(const CardSet& set, Strategy strategy) {
  const Writer writer{set, strategy < Strategy::IndianOcean ? Side::Mankind : Side::Invader};
  std::string steps = writer.sentences(set[set.strategies[strategy]]);
  const auto with_surcharge = [&](Tags tags) {
    return format("{} From now on, {}.", steps, writer.cost_change(Whose::Own, tags, 1));
  };
  switch (strategy) {
    case Strategy::OpsCentre: return "Spend a token. " + steps;
    case Strategy::Chainmail:
      return "Stop one Invader card from destroying the hero. You are asked when it can be used.";
    case Strategy::IndianOcean: return with_surcharge(set.values.indian_ocean_surcharges);
    case Strategy::Moon: return with_surcharge(set.values.moon_surcharges);
    default: return steps;
  }
}

}  // namespace invaders
