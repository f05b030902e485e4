#include "tests/common/games/aliens/rules/layout.hpp"

namespace aliens::test {
namespace {

constexpr int kCopies = 2;

Card weapon(Name name, int cost, const Weapon& attack, int copies = kCopies) {
  return {.name = name, .kind = CardKind::Weapon, .copies = copies, .cost = cost, .weapon = attack};
}

Card equipment(Name name, std::optional<Ability> ability) {
  return {.name = name, .kind = CardKind::Equipment, .copies = kCopies, .ability = ability};
}

Card event(Name name, Effect effect, int cost = 0, Pace pace = Pace::AnyTime) {
  return {.name = name,
          .kind = CardKind::Event,
          .copies = kCopies,
          .cost = cost,
          .effect = effect,
          .pace = pace};
}

Card hazard(Name name, Effect effect) {
  return {.name = name, .kind = CardKind::Hazard, .copies = 1, .effect = effect};
}

std::vector<Card> cards() {
  using enum Keyword;
  return {
      {.name = "Junk", .kind = CardKind::Equipment, .copies = 20},
      {.name = "Vest",
       .kind = CardKind::Equipment,
       .copies = 4,
       .cost = 1,
       .bonus{{0, 0, 0, 1, 0}}},
      {.name = "Grenade",
       .kind = CardKind::Equipment,
       .copies = kCopies,
       .weapon = Weapon{.range = 2, .keywords{Grenade}}},
      weapon("Rifle", 2, {.attack_cost = 1}, kSquadSize),
      weapon("Auto rifle", 2, {.attack_cost = 2, .keywords{FullAuto, Launcher}}),
      weapon("Pistol", 0, {.attack_cost = 1, .range = 3, .keywords{Backup}}, kSquadSize),
      weapon("Shotgun", 1, {.close = Close{.range = 2, .bonus = 2}, .keywords{Backup}}),
      weapon("Cannon", 3, {.attack_cost = 3, .hits = 2, .keywords{Bulky}}),
      weapon("Flamer", 2, {.attack_cost = 1, .keywords{Cumbersome, Area}}),
      equipment("Scope", Ability{.timing = Timing::DuringActivation, .effect{.verb = Verb::Aim}}),
      equipment("Radio", Ability{.timing = Timing::Action, .cost = 1, .effect{.verb = Verb::Draw}}),
      equipment("Charm", Ability{.timing = Timing::Roll, .cost = 1, .effect{.verb = Verb::Reroll}}),
      event("Focus", {.verb = Verb::Aim, .amount = 2}, 1),
      event("Sprint", {.verb = Verb::Dash, .amount = 3}),
      event("Fire", {.verb = Verb::Shoot}),
      event("Get up", {.verb = Verb::StandUp}),
      event("Pin", {.verb = Verb::Stun}),
      event("Retry", {.verb = Verb::Reroll}),
      event("Dodge", {.verb = Verb::Lower, .amount = 2, .check = Check::Defense}),
      event("Hurry", {.verb = Verb::Act}, 0, Pace::FreeAction),
      event("Search", {.verb = Verb::Draw}, 0, Pace::Action),
      hazard("Fright", {.verb = Verb::Shake, .amount = 2}),
      hazard("Trip", {.verb = Verb::KnockDown}),
      hazard("Acid", {.verb = Verb::Discard}),
      hazard("Tear", {.verb = Verb::DiscardHand}),
  };
}

Character character(Name name, int rank) {
  return {.name = name,
          .is_marine = rank > 0,
          .hero = {.stats{{4, 6, 5, 6, 2}}, .rank = rank},
          .grunt = {.stats{{3, 5, 4, 5, 1}}}};
}

}  // namespace

Content practice_content() {
  Content content{
      .characters = {character("Ripley", 0), character("Newt", 0), character("Hicks", 2),
                     character("Hudson", 1), character("Vasquez", 1), character("Gorman", 3),
                     character("Frost", 1)},
      .cards = cards(),
      .sentry_step = 150,
      .tunnel_distance = 3};
  content.characters[1].guardian = character_named(content, "Ripley");
  content.characters[2].kit = {card_named(content, "Rifle"), card_named(content, "Vest")};
  return content;
}

}  // namespace aliens::test
