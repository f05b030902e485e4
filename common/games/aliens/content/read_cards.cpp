// The endurance deck and the motion tracker deck.

#include "common/games/aliens/content/reading.hpp"

namespace aliens {
namespace {

constexpr int kMaxCopies = 20;
constexpr int kMaxBonus = 3;
constexpr int kLongestRange = kMaxColumns;

Weapon read_weapon(Fields& fields) {
  Weapon weapon{.attack_cost = fields.integer("cost", 0, kMaxAmount),
                .hits = fields.integer("hits", 1, kMaxAmount, 1)};
  if (const auto range = fields.optional("range")) weapon.range = range->integer(1, kLongestRange);
  if (const auto close = fields.optional("close")) {
    close->table([&](Fields& each) {
      weapon.close = Close{.range = each.integer("range", 1, kLongestRange),
                           .bonus = each.integer("bonus", 1, kMaxAmount)};
    });
  }
  for (const Value& keyword : fields.list("keywords", kKeywordCodes.values.size())) {
    weapon.keywords.add(keyword.word(kKeywordCodes));
  }
  if (weapon.has(Keyword::Backup) && weapon.has(Keyword::Bulky)) {
    fields.reject("a weapon cannot be both backup and bulky");
  }
  return weapon;
}

void read_gear(Fields& fields, Card& card) {
  const bool is_weapon = card.kind == CardKind::Weapon;
  if (const auto attack = is_weapon ? fields.required("attack") : fields.optional("attack")) {
    attack->table([&](Fields& each) { card.weapon = read_weapon(each); });
  }
  if (const auto bonus = fields.optional("bonus")) {
    bonus->table([&](Fields& each) {
      for (const Stat stat : base::IdSet<Stat>::first(kStatCodes.values.size())) {
        card.bonus[stat] = each.integer(kStatCodes[stat], 0, kMaxBonus, 0);
      }
    });
  }
  if (const auto ability = fields.optional("ability")) card.ability = read_ability(*ability);
}

void read_text(Fields& fields, Card& card) {
  const bool is_event = card.kind == CardKind::Event;
  card.effect = read_effect(fields, is_event ? kEventVerbs : kBanes);
  if (card.effect.on_reveal) fields.reject("events and hazards cannot reveal cards");
  if (!is_event) {
    read_origin(fields, card.effect);
    return;
  }
  card.pace = fields.word("pace", kPaceCodes, Pace::AnyTime);
  if (kRollVerbs.contains(card.effect.verb) && card.pace != Pace::AnyTime) {
    fields.reject("an event that changes a roll is played on that roll, so it has no 'pace'");
  }
}

Card read_card(Fields& fields) {
  Card card{.name = fields.name(kMaxNameLength), .copies = fields.integer("copies", 1, kMaxCopies)};
  if (const auto kind = fields.required("kind")) card.kind = kind->word(kCardKindCodes);
  if (card.kind != CardKind::Hazard) card.cost = fields.integer("cost", 0, kMaxAmount, 0);
  if (card.kind == CardKind::Weapon || card.kind == CardKind::Equipment) {
    read_gear(fields, card);
  } else {
    read_text(fields, card);
  }
  return card;
}

TrackerCard read_tracker_card(Fields& fields) {
  TrackerCard card{.name = fields.name(kMaxNameLength),
                   .kind = fields.word("kind", kTrackerKindCodes, TrackerKind::Drone),
                   .threat = static_cast<Threat>(fields.integer("threat", 1, kThreats.count()) - 1),
                   .copies = fields.integer("copies", 1, kMaxCopies),
                   .blips = fields.integer("blips", 0, kMaxAmount),
                   .origin = Origin::Tunnel};
  if (card.kind != TrackerKind::Tunnel) {
    if (const auto origin = fields.required("at")) card.origin = read_origin(*origin);
  }
  if (const auto text = fields.optional("text")) {
    text->table([&](Fields& each) {
      Effect effect = read_effect(each, kBanes);
      effect.origin = card.origin;
      card.text = effect;
    });
  }
  const bool is_threat =
      card.kind == TrackerKind::HiddenThreat || card.kind == TrackerKind::ActiveThreat;
  if (is_threat && (!card.text || card.blips == 0)) {
    fields.reject("a hidden or active threat needs blips, and a 'text' for its bonus");
  }
  return card;
}

}  // namespace

void read_cards(Fields& file, Content& content) {
  read_named(file, "card", kMaxCards, content.cards, read_card);
  int all = 0;
  int hazards = 0;
  for (const Card& card : content.cards) {
    all += card.copies;
    hazards += card.kind == CardKind::Hazard ? card.copies : 0;
  }
  if (std::cmp_greater(all, kMaxDeck) || std::cmp_greater(hazards, kMaxHazards)) {
    file.reject(fmt::format("the endurance deck may have {} cards, and {} of them hazards",
                            kMaxDeck, kMaxHazards));
  }
}

void read_tracker_cards(Fields& file, Content& content) {
  read_named(file, "tracker", kMaxTrackerCards, content.tracker_cards, read_tracker_card);
  int all = 0;
  for (const TrackerCard& card : content.tracker_cards) all += card.copies;
  if (std::cmp_greater(all, kMaxTrackerDeck)) {
    file.reject(fmt::format("there may be {} tracker cards", kMaxTrackerDeck));
  }
}

}  // namespace aliens
