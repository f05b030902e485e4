#pragma once

// A game for a test to play in a player's verbs. Every move goes through decision() and apply().
// One that is not offered, or that breaks an invariant, throws and so fails the test.

#include <deque>

#include <gtest/gtest.h>

#include "common/games/aliens/rules/briefing.hpp"
#include "common/games/aliens/rules/rules.hpp"
#include "tests/common/games/aliens/rules/layout.hpp"

namespace aliens::test {

using Numbers = std::vector<int>;

// Shows the faces that it is given. After those a d10 shows 5 and a d6 shows 3, unless it has a
// seed. A 5 hits a practice character's target and saves it without a blow in return.
class LoadedDie final : public game::Random {
 public:
  std::uint32_t next() override;

  std::deque<Die> faces;
  Die usual = 5;
  std::optional<game::FastRandom> seeded;
};

class Table;

// One character. Its first verb, or a question about its options, activates it if it may.
class Actor {
 public:
  Actor(Table& table, CharacterId id) : table_(table), id_(id) {}

  Actor activates() const;
  Actor does(Option option) const;
  Actor moves_to(Name square) const { return does({Do::Move, at(square)}); }
  Actor goes_on_to(Name square) const { return does({Do::Step, at(square)}); }
  Actor shoots(char enemy, Slot slot = Slot::Primary) const;
  Actor aims() const { return does(Do::Aim); }
  Actor rests() const { return does(Do::Rest); }
  Actor draws() const { return does(Do::Draw); }
  Actor recycles(int cards) const { return does({Do::Recycle, cards}); }
  Actor welds(Name square) const { return does(weld(square)); }
  Actor works(Name square) const { return does(work(square)); }
  Actor uses(Slot slot) const { return does({Do::Use, slot, id_}); }
  Actor equips(Name card) const;
  Actor equips(Name card, Name other) const;
  Actor takes_off(Slot slot) const { return does({Do::Unequip, slot, id_}); }
  Actor plays(Name card) const;
  Actor stops() const { return does(Do::Done); }

  bool can(Option option) const;
  bool can(Do kind) const;
  bool can_move_to(Name square) const { return can({Do::Move, at(square)}); }
  bool can_use(Slot slot) const { return can({Do::Use, slot, id_}); }
  bool can_equip(Name card) const;
  bool can_equip(Name card, Name other) const;
  bool can_weld(Name square) const { return can(weld(square)); }
  bool can_work(Name square) const { return can(work(square)); }
  Names squares(Do kind = Do::Move) const;
  std::string targets(Slot slot = Slot::Primary) const;  // their letters, in alphabetical order

  CharacterId id() const { return id_; }
  const Member& member() const;
  std::string square() const { return square_name(member().square); }
  Status status() const { return member().status; }
  int dial() const { return member().dial; }
  bool is_down() const { return member().is_down; }
  std::optional<int> player() const;
  int stat(Stat which) const;
  Names kit() const;
  bool sees(Name square) const;
  bool is_asked(Prompt prompt) const;
  int actions() const;  // left in its activation

 private:
  // The door that leads from its square to that one, or else the spawn point or tunnel there.
  Option weld(Name square) const;
  Option work(Name square) const;

  Table& table_;
  CharacterId id_;
};

// An enemy, by the letter that it was drawn as.
struct Foe {
  EnemyId id{};
  bool is_gone = false;
  std::string square;
  Breed breed{};
  int tokens = 0;
  Names path;  // each square that it has stepped to
};

// A2.6 in place of a layout. Its dice are seeded.
struct NewGame {
  int players = 1;
  std::optional<MissionId> mission;
  std::uint64_t seed = 0;
};

class Table {
 public:
  explicit Table(const Layout& layout);
  Table(Content content, NewGame game);
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  ~Table();  // fails the test if a die that it scripted was never rolled

  Actor operator[](Name character) { return {*this, character_named(content_, character)}; }
  Foe operator[](char enemy) const;

  Table& rolls(const std::vector<Die>& faces);
  void always_rolls(Die face);

  // For whoever is being asked.
  Table& chooses(Option option);
  Table& picks(Name character) { return chooses({Do::Pick, (*this)[character].id()}); }
  Table& picks_card(Name name) { return chooses({Do::Card, card(name)}); }
  Table& starts_with(int seat) { return chooses({Do::Player, seat}); }
  Table& plays(Name name) { return chooses({Do::Play, card(name)}); }
  Table& plays(Name name, Name character);
  Table& plays(Name name, char enemy) { return chooses({Do::Play, card(name), (*this)[enemy].id}); }
  Table& passes() { return chooses(Do::Pass); }
  Table& is_done() { return chooses(Do::Done); }

  // Each takes the dullest option, which is to decline or else the first, until it gets there.
  Table& idles();
  Table& waits_for(Prompt wanted);
  Table& waits_for(Phase phase);
  Table& finishes_round();

  std::optional<Prompt> prompt() const;
  int asked() const;  // the seat
  Options options() const { return decision(position()).options; }
  bool offers(Option option) const;
  bool offers(Do kind) const;
  bool may_play(Name name) const;
  Names candidates() const;
  Offer offer(Option option) const;

  const Content& content() const { return content_; }
  const State& state() const { return state_; }
  const Field& field() const { return state_.board.field; }
  const Flow& flow() const { return state_.board.flow; }
  Position position() const { return {content_, state_.board}; }
  std::optional<Ending> result() const { return flow().result; }
  CardId card(Name name) const { return card_named(content_, name); }
  char letter_of(EnemyId enemy) const;

  // A pile's top card comes first. The rest are in alphabetical order.
  Names deck() const { return names_of(state_.deck); }
  Names exhaust_pile() const { return names_of(state_.exhausted); }
  int exhausted() const { return field().endurance.exhausted; }
  Names hand(int seat = 0) const;
  Names discards() const { return names_of(field().endurance.discards); }
  Names removed() const { return names_of(field().endurance.removed); }
  Names squares_of(Breed breed) const;  // in (y,x) order

  // Since the test began, in order.
  const std::vector<Event>& log() const { return log_; }
  std::vector<Event> events(Happened kind) const;
  int count(Happened kind) const { return static_cast<int>(events(kind).size()); }
  Names who(Happened kind) const;
  std::string which(Happened kind) const;  // the enemies' letters
  Names where(Happened kind) const;
  Numbers amounts(Happened kind) const;
  Numbers seats(Happened kind) const;
  // The log, with all but these kinds left out.
  std::vector<Happened> order_of(const std::vector<Happened>& kinds) const;

 private:
  Names names_of(const Pile& pile) const;
  Names names_of(const Hand& cards) const;
  void check() const;

  Layout layout_;
  Content content_;
  LoadedDie die_;
  std::vector<Event> log_;
  State state_;
  int choices_ = 0;
};

using Story = std::vector<Happened>;

}  // namespace aliens::test
