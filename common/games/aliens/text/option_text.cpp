#include "common/games/aliens/text/card_text.hpp"
#include "common/games/aliens/text/mission_text.hpp"
#include "common/games/aliens/text/names.hpp"
#include "common/games/aliens/text/prompt_text.hpp"

namespace aliens {
namespace {

// The words for one option. They never assume that it is on offer.
class Wording {
 public:
  Wording(const Position& position, Option option)
      : position_(position), option_(option), ask_(position.flow.asking.value_or(Ask{})) {}

  std::string text() const;
  std::string label() const;

 private:
  const Content& content() const { return position_.content; }
  const Field& field() const { return position_.field; }
  const std::string& who() const { return content()[option_.character()].name; }
  const std::string& card() const { return content()[option_.card()].name; }
  std::string where() const { return square_name(option_.square()); }
  CharacterId actor() const { return ask_.task.character.value_or(CharacterId{}); }

  // The card in the option's slot.
  std::string held_by(CharacterId character) const {
    const Slot slot = option_.slot();
    const auto held = kCardSlots.contains(slot) ? field()[character].cards[slot] : std::nullopt;
    return held ? content()[*held].name : name_of(slot);
  }

  bool is_barricaded() const {
    if (option_.kind() == Do::SealDoor) return field().barricaded.contains(option_.door());
    return field().entrance_ids().contains(option_.entrance()) &&
           field()[option_.entrance()].is_barricaded;
  }

  std::string done() const;
  std::string chosen_card() const;
  std::string player() const;
  std::string interaction() const;
  std::string barricade() const;
  std::string use() const;
  std::string use_label() const;
  std::string play() const;
  std::string embark() const;

  const Position& position_;
  Option option_;
  Ask ask_;
};

std::string Wording::done() const {
  switch (ask_.prompt) {
    case Prompt::Prepare: return tr("Ready");
    case Prompt::Command: return tr("End turn");
    case Prompt::Act: return tr("End activation");
    case Prompt::Dash: return tr("Stay put");
    case Prompt::FreeShot:
    case Prompt::FullAuto:
    case Prompt::DefensiveFire: return tr("Hold fire");
    case Prompt::Ability:
    case Prompt::RestDraw: return tr("Skip");
    default: return tr("Done");
  }
}

std::string Wording::chosen_card() const {
  if (ask_.prompt == Prompt::RestRecycle) return tr("Recycle {} from your hand", card());
  return ask_.prompt == Prompt::Discard ? tr("Discard {}", card()) : card();
}

std::string Wording::player() const {
  const Characters heroes = position_.heroes_of(option_.seat());
  const std::string name = name_of(option_.seat());
  return heroes.empty() ? name : labelled(name, names_of(content(), heroes));
}

std::string Wording::interaction() const {
  if (!field().prop_ids().contains(option_.prop())) return tr("Interact");
  const Prop prop = field()[option_.prop()];
  const std::string square = square_name(prop.square);
  switch (prop.kind) {
    case Prop::Kind::Crate: return tr("Collect the crate at {}", square);
    case Prop::Kind::Computer: return tr("Work the computer at {}", square);
    case Prop::Kind::Cocoon: return tr("Cut the cocoon open");
  }
  std::unreachable();
}

std::string Wording::barricade() const {
  if (option_.kind() == Do::SealDoor && position_.map().doors().contains(option_.door())) {
    const Door door = position_.map()[option_.door()];
    const std::string beyond =
        square_name(door.first == field()[actor()].square ? door.second : door.first);
    return is_barricaded() ? tr("Unblock the door to {}", beyond)
                           : tr("Barricade the door to {}", beyond);
  }
  if (option_.kind() == Do::SealDoor || !field().entrance_ids().contains(option_.entrance())) {
    return tr("Barricade");
  }
  const Entrance entrance = field()[option_.entrance()];
  const std::string square = square_name(entrance.square);
  if (is_barricaded()) return tr("Take down the barricade at {}", square);
  return entrance.is_tunnel ? tr("Barricade the tunnel at {}", square)
                            : tr("Barricade the spawn point at {}", square);
}

std::string Wording::use() const {
  const Ability* const ability = position_.ability(option_.character(), option_.slot());
  const std::string source =
      kCardSlots.contains(option_.slot()) ? listed({who(), held_by(option_.character())}) : who();
  return ability ? labelled(source, effect_text(ability->effect)) : source;
}

std::string Wording::use_label() const {
  const Ability* const ability = position_.ability(option_.character(), option_.slot());
  if (!ability || kCardSlots.contains(option_.slot())) return held_by(option_.character());
  if (ability->effect.on_reveal) return tr("Reveal a card");
  switch (ability->effect.verb) {
    case Verb::Aim: return tr("Raise the dial");
    case Verb::Act: return tr("Extra action");
    case Verb::Dash: return tr("Extra move");
    case Verb::Shoot: return tr("Extra attack");
    case Verb::StandUp: return tr("Help up");
    case Verb::Draw: return tr("Draw a card");
    case Verb::Recycle: return tr("Recycle {}", ability->effect.amount);
    default: return tr("Reroll");
  }
}

std::string Wording::play() const {
  const Verb verb = content()[option_.card()].effect.verb;
  if (verb == Verb::Stun) return tr("Play {} on {}", card(), name_of(field(), option_.enemy()));
  return kCharacterVerbs.contains(verb) ? tr("Play {} on {}", card(), who())
                                        : tr("Play {}", card());
}

std::string Wording::embark() const {
  const std::string title = mission_title(content(), option_.mission());
  return content()[option_.mission()].role == Role::Rescue ? labelled(title, who()) : title;
}

std::string Wording::text() const {
  switch (option_.kind()) {
    case Do::Back: return tr("Back");
    case Do::Pass: return ask_.prompt == Prompt::RollWindow ? tr("Keep the roll") : tr("Not now");
    case Do::Hold: return tr("Stop asking in this phase");
    case Do::Done: return done();
    case Do::Aim: return tr("Aim: raise the dial by 1");
    case Do::Rest:
      return field()[actor()].player ? tr("Rest: draw cards, and recycle exhausted ones")
                                     : tr("Rest: recycle exhausted cards");
    case Do::Draw: return tr("Draw a card");
    case Do::DeckTop: return tr("Discard the top of the deck");
    case Do::Move: return tr("Move to {}", where());
    case Do::Step: return tr("Carry on to {}", where());
    case Do::Point:
      return ask_.prompt == Prompt::Arrival ? where() : tr("Place the gun at {}", where());
    case Do::Place: return tr("Start {} at {}", who(), where());
    case Do::Pick: return who();
    case Do::Captor: return name_of(field(), option_.enemy());
    case Do::Player: return player();
    case Do::Face: return name_of(option_.direction());
    case Do::Interact: return interaction();
    case Do::SealDoor:
    case Do::SealVent: return barricade();
    case Do::Recycle:
      return tr_n("Recycle {} exhausted card", "Recycle {} exhausted cards", option_.amount());
    case Do::Card: return chosen_card();
    case Do::Attack:
      return tr("Attack {} with {}", name_of(field(), option_.enemy()), held_by(actor()));
    case Do::Use: return use();
    case Do::Equip: return tr("Equip {} with {}", who(), card());
    case Do::Unequip: return tr("Take {} from {}", held_by(option_.character()), who());
    case Do::Play: return play();
    case Do::Embark: return embark();
  }
  std::unreachable();
}

std::string Wording::label() const {
  switch (option_.kind()) {
    case Do::Hold: return tr("Not this phase");
    case Do::Aim: return tr_in("action", "Aim");
    case Do::Rest: return tr_in("action", "Rest");
    case Do::DeckTop: return tr("Top of the deck");
    case Do::Move:
    case Do::Step:
    case Do::Point:
    case Do::Place: return where();
    case Do::Interact:
      return field().prop_ids().contains(option_.prop()) ? name_of(field()[option_.prop()].kind)
                                                         : text();
    case Do::SealDoor:
    case Do::SealVent: return is_barricaded() ? tr("Unblock") : tr("Barricade");
    case Do::Recycle: return tr("Recycle {}", option_.amount());
    case Do::Card:
    case Do::Equip:
    case Do::Play: return card();
    case Do::Attack: return held_by(actor());
    case Do::Use: return use_label();
    case Do::Unequip: return held_by(option_.character());
    default: return text();
  }
}

}  // namespace

std::string option_text(const Position& position, Option option) {
  return Wording(position, option).text();
}

std::string option_label(const Position& position, Option option) {
  return Wording(position, option).label();
}

}  // namespace aliens
