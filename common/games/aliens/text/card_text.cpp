#include "common/games/aliens/text/card_text.hpp"

#include <fmt/format.h>

#include "common/games/aliens/text/names.hpp"

namespace aliens {
namespace {

std::string blips_text(int blips, Origin origin) {
  if (origin == Origin::Tunnel) {
    return tr_n("{} blip comes out of the newest tunnel.",
                "{} blips come out of the newest tunnel.", blips);
  }
  return tr_n("{} blip arrives at spawn point {}.", "{} blips arrive at spawn point {}.", blips,
              std::to_underlying(origin) + 1);
}

std::string facehuggers_text(int count, Origin origin) {
  if (origin == Origin::Tunnel) {
    return tr_n("{} facehugger comes out of the newest tunnel.",
                "{} facehuggers come out of the newest tunnel.", count);
  }
  return tr_n("{} facehugger arrives at spawn point {}.",
              "{} facehuggers arrive at spawn point {}.", count, std::to_underlying(origin) + 1);
}

std::string tunnel_text(int blips) {
  if (blips == 0) return tr("A tunnel opens near the squad.");
  return tr_n("A tunnel opens near the squad, and {} blip comes out.",
              "A tunnel opens near the squad, and {} blips come out.", blips);
}

std::string reroll_text(std::optional<Check> check) {
  if (check == Check::Attack) return tr("Reroll a missed attack.");
  if (check == Check::Tech) return tr("Reroll a failed Tech test.");
  return check ? tr("Reroll a failed Defense roll.") : tr("Reroll any failed roll.");
}

std::string lowering_text(std::optional<Check> check, int by) {
  if (check == Check::Attack) return tr("Take {} off a missed attack's roll.", by);
  if (check == Check::Tech) return tr("Take {} off a failed Tech test.", by);
  return check ? tr("Take {} off a failed Defense roll.", by)
               : tr("Take {} off any failed roll.", by);
}

std::string verb_text(Effect effect) {
  const int n = effect.amount;
  switch (effect.verb) {
    case Verb::Aim: return tr("Raise the aim dial by {}.", n);
    case Verb::Shake: return tr("Lower the aim dial by {}.", n);
    case Verb::Act: return tr_n("Take {} extra action.", "Take {} extra actions.", n);
    case Verb::Dash: return tr_n("Move {} square.", "Move up to {} squares.", n);
    case Verb::Shoot: return tr("Make an extra attack.");
    case Verb::StandUp: return tr("Stand up, or help up an adjacent character.");
    case Verb::KnockDown: return tr("The character is knocked down.");
    case Verb::Draw: return tr_n("Draw {} card.", "Draw {} cards.", n);
    case Verb::Recycle: return tr_n("Recycle {} exhausted card.", "Recycle {} exhausted cards.", n);
    case Verb::Exhaust: return tr_n("Exhaust {} card.", "Exhaust {} cards.", n);
    case Verb::Discard:
      return tr_n("Discard {} card, from your hand or the deck.",
                  "Discard {} cards, from your hand or the deck.", n);
    case Verb::DiscardHand:
      return tr_n("Discard {} card from your hand.", "Discard {} cards from your hand.", n);
    case Verb::Reroll: return reroll_text(effect.check);
    case Verb::Lower: return lowering_text(effect.check, n);
    case Verb::Stun: return tr("One alien does not activate in this phase.");
    case Verb::Blips: return blips_text(n, effect.origin);
    case Verb::Facehugger: return facehuggers_text(n, effect.origin);
    case Verb::Tunnel: return tunnel_text(n);
    case Verb::Grow:
      return tr_n("{} more alien joins the one nearest to the squad.",
                  "{} more aliens join the one nearest to the squad.", n);
    case Verb::Haste:
      return tr_n("Aliens move {} square further when they next activate.",
                  "Aliens move {} squares further when they next activate.", n);
    case Verb::Frenzy: return tr("Add {} to Defense rolls when the aliens next attack.", n);
    case Verb::Breach:
      return tr_n("The barricade nearest to the squad falls.",
                  "The {} barricades nearest to the squad fall.", n);
  }
  std::unreachable();
}

std::string timing_text(Timing timing) {
  constexpr auto kNames = phrases<Timing>(Phrase("On activation"), Phrase("Once per activation"),
                                          Phrase("End of activation"), Phrase("End phase"),
                                          Phrase("Action"), Phrase("After a roll"));
  return std::string(kNames[timing]);
}

std::string when_text(const Card& event) {
  if (event.pace == Pace::Action) return tr("Play it as an action.");
  if (event.pace == Pace::FreeAction) return tr("Play it in an activation. It takes no action.");
  if (kRollVerbs.contains(event.effect.verb)) return tr("Play it just after the roll.");
  if (event.effect.verb == Verb::Stun) return tr("Play it while the aliens move.");
  return kCharacterVerbs.contains(event.effect.verb) ? tr("Play it at any time, on any character.")
                                                     : tr("Play it at any time.");
}

void add_weapon(const Weapon& weapon, bool is_used_up, std::vector<std::string>& lines) {
  if (is_used_up) lines.push_back(tr("Attack once with it, and then it is exhausted."));
  if (weapon.attack_cost > 0) {
    lines.push_back(
        tr_n("An attack exhausts {} card.", "An attack exhausts {} cards.", weapon.attack_cost));
  }
  if (weapon.hits > 1) lines.push_back(tr("A hit kills up to {} of a swarm.", weapon.hits));
  if (weapon.range) lines.push_back(tr("Range {}.", *weapon.range));
  if (weapon.close) {
    lines.push_back(
        tr("Close: +{} to hit within range {}.", weapon.close->bonus, weapon.close->range));
  }
  for (const Keyword keyword : weapon.keywords) {
    lines.push_back(labelled(name_of(keyword), keyword_text(keyword)));
  }
}

}  // namespace

std::string effect_text(Effect effect) {
  if (!effect.on_reveal) return verb_text(effect);
  // Translators: the placeholder is a whole sentence, such as "Take 1 extra action."
  const std::string then = verb_text(effect);
  switch (*effect.on_reveal) {
    case CardKind::Weapon: return tr("Reveal a card. If it is a weapon: {}", then);
    case CardKind::Equipment: return tr("Reveal a card. If it is equipment: {}", then);
    case CardKind::Event: return tr("Reveal a card. If it is an event: {}", then);
    case CardKind::Hazard: return tr("Reveal a card. If it is a hazard: {}", then);
  }
  std::unreachable();
}

std::string ability_text(const Ability& ability) {
  std::vector terms{timing_text(ability.timing)};
  if (ability.is_optional) terms.push_back(tr("optional"));
  if (ability.cost > 0) terms.push_back(tr("exhausts {}", ability.cost));
  return labelled(listed(terms), effect_text(ability.effect));
}

std::string keyword_text(Keyword keyword) {
  switch (keyword) {
    case Keyword::Backup: return tr("It can be carried as a second weapon.");
    case Keyword::Bulky: return tr("No second weapon can be carried with it.");
    case Keyword::Cumbersome: return tr("It gives no defensive fire.");
    case Keyword::FullAuto: return tr("After a hit, you may exhaust 1 to attack again.");
    case Keyword::Grenade: return tr("It has no range limit with a Launcher.");
    case Keyword::Launcher: return tr("Its holder's Grenades have no range limit.");
    case Keyword::Area: return tr("It also hits aliens next to the target.");
  }
  std::unreachable();
}

std::string type_text(const Card& card) {
  if (card.kind != CardKind::Event || card.pace == Pace::AnyTime) return name_of(card.kind);
  return card.pace == Pace::Action ? tr("Event, Action") : tr("Event, Free Action");
}

std::vector<std::string> card_lines(const Card& card) {
  if (card.kind == CardKind::Event) return {effect_text(card.effect), when_text(card)};
  if (card.kind == CardKind::Hazard) {
    return {effect_text(card.effect), tr("It strikes when it is drawn, revealed or discarded.")};
  }
  std::vector<std::string> lines;
  if (card.weapon) add_weapon(*card.weapon, card.kind == CardKind::Equipment, lines);
  for (const Stat stat : kStats) {
    if (card.bonus[stat] == 0) continue;
    lines.push_back(fmt::format("{} {:+}.", name_of(stat), card.bonus[stat]));
  }
  if (card.ability) lines.push_back(ability_text(*card.ability));
  return lines;
}

std::vector<std::string> side_lines(const Content& content, const Side& side) {
  std::vector<std::string> lines;
  lines.reserve(side.abilities.size() + 2);
  for (const Ability& ability : side.abilities) lines.push_back(ability_text(ability));
  if (side.discount) {
    lines.push_back(tr_n("An attack with {1} exhausts {0} card fewer.",
                         "An attack with {1} exhausts {0} cards fewer.", side.discount->amount,
                         content[side.discount->weapon].name));
  }
  if (side.rest_bonus > 0) {
    lines.push_back(
        tr_n("Resting recycles {} more card.", "Resting recycles {} more cards.", side.rest_bonus));
  }
  return lines;
}

std::string tracker_text(const TrackerCard& card) {
  const bool digs = card.kind == TrackerKind::Tunnel;
  std::string arrival = tr("No blip arrives.");
  if (digs || card.blips > 0) {
    arrival = digs ? tunnel_text(card.blips) : blips_text(card.blips, card.origin);
  }
  if (!card.text) return arrival;

  Effect effect = *card.text;
  effect.origin = digs ? Origin::Tunnel : card.origin;
  std::string more = effect_text(effect);
  // Translators: in these three the placeholder is a whole sentence.
  if (kCharacterVerbs.contains(effect.verb)) more = tr("For the drawing player's hero: {}", more);
  if (card.kind == TrackerKind::HiddenThreat) more = tr("If nobody sees the arrival: {}", more);
  if (card.kind == TrackerKind::ActiveThreat) more = tr("If somebody sees the arrival: {}", more);
  return card.blips > 0 || digs ? arrival + " " + more : more;
}

}  // namespace aliens
