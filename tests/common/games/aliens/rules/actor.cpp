#include <stdexcept>

#include "tests/common/games/aliens/rules/table.hpp"

namespace aliens::test {

Actor Actor::activates() const {
  for (;;) {
    if (table_.prompt() == Prompt::FirstPlayer) {
      table_.chooses({Do::Player, table_.position().controller(id_)});
    } else if (table_.prompt() == Prompt::Activate || table_.prompt() == Prompt::Command) {
      table_.chooses({Do::Pick, id_});
    } else if (table_.prompt() == Prompt::Window) {
      table_.passes();
    } else {
      break;
    }
  }
  const std::optional<Ask>& ask = table_.flow().asking;
  if (!ask || ask->task.character.value_or(id_) != id_) {
    throw std::logic_error(table_.content()[id_].name + " is not being asked about");
  }
  return *this;
}

Actor Actor::does(Option option) const {
  activates();
  table_.chooses(option);
  return *this;
}

Actor Actor::shoots(char enemy, Slot slot) const {
  return does({Do::Attack, table_[enemy].id, slot});
}

Actor Actor::equips(Name card) const { return does({Do::Equip, table_.card(card), id_}); }

Actor Actor::equips(Name card, Name other) const {
  return does({Do::Equip, table_.card(card), table_[other].id()});
}

Actor Actor::plays(Name card) const {
  const CardId id = table_.card(card);
  const bool is_on_itself = kCharacterVerbs.contains(table_.content()[id].effect.verb);
  return does({Do::Play, id, is_on_itself ? id_ : CharacterId{}});
}

bool Actor::can(Option option) const {
  activates();
  return table_.offers(option);
}

bool Actor::can(Do kind) const {
  activates();
  return table_.offers(kind);
}

bool Actor::can_equip(Name card) const { return can({Do::Equip, table_.card(card), id_}); }

bool Actor::can_equip(Name card, Name other) const {
  return can({Do::Equip, table_.card(card), table_[other].id()});
}

Names Actor::squares(Do kind) const {
  activates();
  Names names;
  for (const Option option : table_.options()) {
    if (option.kind() == kind) names.push_back(square_name(option.square()));
  }
  return names;
}

std::string Actor::targets(Slot slot) const {
  activates();
  std::string letters;
  for (const Option option : table_.options()) {
    if (option.kind() == Do::Attack && option.slot() == slot) {
      letters += table_.letter_of(option.enemy());
    }
  }
  std::ranges::sort(letters);
  return letters;
}

const Member& Actor::member() const { return table_.field()[id_]; }

std::optional<int> Actor::player() const {
  const std::optional<Seat> seat = member().player;
  return seat ? std::optional<int>(small(*seat)) : std::nullopt;
}

int Actor::stat(Stat which) const { return table_.position().stat(id_, which); }

Names Actor::kit() const {
  Names names;
  for (const std::optional<CardId> card : member().cards) {
    if (card) names.push_back(table_.content()[*card].name);
  }
  return names;
}

bool Actor::sees(Name square) const { return table_.position().sees(member().square, at(square)); }

bool Actor::is_asked(Prompt prompt) const {
  const std::optional<Ask>& ask = table_.flow().asking;
  return ask && ask->prompt == prompt && ask->task.character == id_;
}

int Actor::actions() const {
  const std::optional<Activation>& activation = table_.flow().activation;
  return activation && activation->character == id_ ? activation->actions : 0;
}

Option Actor::weld(Name square) const {
  const Doors doors = table_.position().map().doors_between(member().square, at(square));
  if (!doors.empty()) return {Do::SealDoor, doors.front()};
  const auto& entrances = table_.field().entrances;
  const auto* const found = std::ranges::find(entrances, at(square), &Entrance::square);
  if (found == entrances.end()) throw std::logic_error("there is nothing to weld at " + square);
  return {Do::SealVent, found - entrances.begin()};
}

Option Actor::work(Name square) const {
  const auto& props = table_.field().props;
  const auto* const found = std::ranges::find(props, at(square), &Prop::square);
  if (found == props.end()) throw std::logic_error("there is nothing to work at " + square);
  return {Do::Interact, found - props.begin()};
}

}  // namespace aliens::test
