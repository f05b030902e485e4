#include "common/games/invaders/text/card_phrases.hpp"

#include "common/base/text.hpp"
#include "common/games/invaders/text/names.hpp"

namespace invaders {
namespace {

// These two need no "card" after them in English.
bool is_a_noun(Tags tags) { return tags == Tags(Tag::Defender) || tags == Tags(Tag::Location); }

std::string singular_noun(const CardSet& set, Tags tags) {
  if (tags.empty()) return tr("card");
  const std::string names = base::any_one_of(tag_names(set, tags));
  // Translators: {} is Defender or Location. Word it like "{} card", so that every noun has the
  // gender of "card".
  return is_a_noun(tags) ? tr_in("one card of a type", "{}", names) : tr("{} card", names);
}

struct Noun {
  std::string one;
  std::string many;
  int count = 1;
};

// Translators: in the phrases that follow, the noun is "card" or "cards", perhaps with a type, as
// in "Tank cards". The phrase is the subject or the direct object of a card's text.
std::string own(const Noun& noun, Quantity quantity) {
  switch (quantity) {
    case Quantity::One: return tr("one of your {}", noun.many);
    case Quantity::Some: return tr("{} of your {}", noun.count, noun.many);
    case Quantity::EachOfSome: return tr("each of {} of your {}", noun.count, noun.many);
    case Quantity::Each: return tr("each of your {}", noun.many);
    case Quantity::All: return tr("your {}", noun.many);
  }
  std::unreachable();
}

std::string own_other(const Noun& noun, Quantity quantity) {
  switch (quantity) {
    case Quantity::One: return tr("one of your other {}", noun.many);
    case Quantity::Some: return tr("{} of your other {}", noun.count, noun.many);
    case Quantity::EachOfSome: return tr("each of {} of your other {}", noun.count, noun.many);
    case Quantity::Each: return tr("each of your other {}", noun.many);
    case Quantity::All: return tr("your other {}", noun.many);
  }
  std::unreachable();
}

std::string opposing(const Noun& noun, Quantity quantity) {
  switch (quantity) {
    // Translators: "opposing" is the other side's, in the same zone. "Enemy" is in any zone.
    case Quantity::One: return tr("an opposing {}", noun.one);
    case Quantity::Some: return tr("{} opposing {}", noun.count, noun.many);
    case Quantity::EachOfSome: return tr("each of {} opposing {}", noun.count, noun.many);
    case Quantity::Each: return tr("each opposing {}", noun.one);
    case Quantity::All: return tr("opposing {}", noun.many);
  }
  std::unreachable();
}

std::string enemy(const Noun& noun, Quantity quantity) {
  switch (quantity) {
    case Quantity::One: return tr("an enemy {}", noun.one);
    case Quantity::Some: return tr("{} enemy {}", noun.count, noun.many);
    case Quantity::EachOfSome: return tr("each of {} enemy {}", noun.count, noun.many);
    case Quantity::Each: return tr("each enemy {}", noun.one);
    case Quantity::All: return tr("enemy {}", noun.many);
  }
  std::unreachable();
}

std::string anyones(const Noun& noun, Quantity quantity) {
  const bool vowel = std::string_view("aeiouAEIOU").contains(noun.one.front());
  switch (quantity) {
    case Quantity::One: return vowel ? tr("an {}", noun.one) : tr("a {}", noun.one);
    case Quantity::Some: return fmt::format("{} {}", noun.count, noun.many);
    case Quantity::EachOfSome: return tr("each of {} {}", noun.count, noun.many);
    case Quantity::Each: return tr("each {}", noun.one);
    case Quantity::All: return tr_in("all cards of a kind", "{}", noun.many);
  }
  std::unreachable();
}

std::string anyones_other(const Noun& noun, Quantity quantity) {
  switch (quantity) {
    case Quantity::One: return tr("another {}", noun.one);
    case Quantity::Some: return tr("{} other {}", noun.count, noun.many);
    case Quantity::EachOfSome: return tr("each of {} other {}", noun.count, noun.many);
    case Quantity::Each: return tr("each other {}", noun.one);
    case Quantity::All: return tr("other {}", noun.many);
  }
  std::unreachable();
}

std::string whose(const Selector& cards, const Noun& noun, Quantity quantity) {
  switch (cards.of) {
    case Whose::Own: return (cards.other ? own_other : own)(noun, quantity);
    case Whose::Enemy: return (cards.in == Where::Here ? opposing : enemy)(noun, quantity);
    case Whose::Both: return (cards.other ? anyones_other : anyones)(noun, quantity);
  }
  std::unreachable();
}

}  // namespace

std::string plural_noun(const CardSet& set, Tags tags) {
  if (tags.empty()) return tr("cards");
  const std::string names = base::any_one_of(tag_names(set, tags));
  // Translators: {} is Defender or Location. Word it like "{} cards".
  return is_a_noun(tags) ? tr_in("cards of a type", "{}s", names) : tr("{} cards", names);
}

std::string cards_phrase(const CardSet& set, const Selector& cards, Quantity quantity) {
  if (cards.pick == Selector::Pick::Self) return tr("this card");
  std::string words = whose(
      cards, {singular_noun(set, cards.is), plural_noun(set, cards.is), cards.count}, quantity);
  if (cards.in == Where::Here && cards.of != Whose::Enemy) words = tr("{} in this zone", words);
  // Translators: in the zone that has just been chosen.
  if (cards.in == Where::Chosen) words = tr("{} there", words);
  return cards.max_power ? tr("{} with power {} or less", words, *cards.max_power) : words;
}

}  // namespace invaders
