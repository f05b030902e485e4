#pragma once

// A game for a test to play in a player's verbs. Every move goes through decision() and apply().
// One that is not offered, or that breaks an invariant, throws and so fails the test.

#include <deque>
#include <optional>
#include <ostream>

#include <gmock/gmock.h>

#include "common/games/mars/rules/briefing.hpp"
#include "common/games/mars/rules/rules.hpp"
#include "tests/common/games/mars/rules/layout.hpp"

namespace mars {

void PrintTo(Square square, std::ostream* out);
void PrintTo(Side side, std::ostream* out);
void PrintTo(Pool pool, std::ostream* out);

}  // namespace mars

namespace mars::test {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;
using testing::SizeIs;

// GoogleMock's own wants a size(), which a set of ids does not have.
MATCHER(IsEmpty, "") { return arg.empty(); }  // NOLINT(readability-identifier-naming): its name

using Step = Option::Kind;
using Happened = SeenEvent::Kind;

constexpr Pool dice(int count, int needs) { return {count, static_cast<Needs>(needs)}; }

// Shows the faces that it is given. After those, it shows 2s, which fail every test and add no
// die, unless it has a seed.
class LoadedDie final : public game::Random {
 public:
  std::uint32_t next() override;

  std::deque<int> faces;
  std::optional<game::FastRandom> seeded;

 private:
  int unscripted_ = 0;
};

class Table;

// One figure. Its first verb activates it.
class Actor {
 public:
  Actor(Table& table, FigureId id) : table_(table), id_(id) {}

  Actor does(Option option) const;
  Actor moves_to(Square square) const { return does({Step::Move, square}); }
  Actor shoots(Name target, Weapon weapon = Weapon::Own) const;
  Actor aims_at(Name target) const;
  Actor fights(Name target) const;
  Actor covers(Square square) const { return does({Step::Cover, square}); }
  Actor stands_up() const { return does(Step::StandUp); }
  Actor exits() const { return does(Step::Exit); }
  Actor buys_an_action() const { return does(Step::Heroic); }
  Actor uses(Skill skill) const { return does({Step::Use, skill}); }
  Actor stops() const { return does(Step::Done); }

  // What it may do now, or could if it were activated now.
  Options options() const;
  bool can(Option option) const { return options().contains(option); }
  bool can_use(Skill skill) const { return can({Step::Use, skill}); }
  bool can_move_to(Square square) const { return can({Step::Move, square}); }
  Squares squares(Step step = Step::Move) const;
  Names targets(Step step = Step::Shoot) const;

  FigureId id() const { return id_; }
  Square square() const;
  Whereabouts whereabouts() const;
  bool is_dead() const { return whereabouts() == Whereabouts::Dead; }
  bool is_rattled() const;
  bool is_marked() const;
  int heroic_points() const;
  std::vector<Roll> rolls() const;  // its tests, since the test began
  Pool pool() const;                // of the last of them

 private:
  bool is_acting() const;

  Table& table_;
  FigureId id_;
};

// One side, and whichever of its players is being asked.
class Team {
 public:
  Team(Table& table, Side side) : table_(table), side_(side) {}

  Team& chooses(Option option);
  Team& plays(Name card) { return chooses({Step::Play, card_named(card)}); }
  Team& triggers(int row = 0) { return chooses({Step::Trigger, row}); }
  Team& discards(Name card) { return chooses({Step::Discard, card_named(card)}); }
  Team& picks(Name figure);
  Team& on(Name figure) { return picks(figure); }
  Team& to(Square square) { return chooses({Step::Move, square}); }
  Team& points_at(Square square) { return chooses({Step::Point, square}); }
  Team& towards(Direction direction) { return chooses({Step::Towards, direction}); }
  Team& is_done() { return chooses(Step::Done); }
  Team& plays_no_card() { return chooses(Step::Pass); }
  Team& dodges() { return chooses(Step::Dodge); }
  Team& fights_back() { return chooses(Step::FightBack); }
  Team& ends_turn() { return chooses(Step::EndTurn); }
  Team& passes() { return chooses(Step::PassRound); }

  std::optional<Prompt> prompt() const;
  Options options() const;
  bool can(Option option) const { return options().contains(option); }
  bool can_play(Name card) const { return can({Step::Play, card_named(card)}); }
  Names figures(Step step) const;
  Squares squares(Step step) const;
  std::vector<Forecast> forecasts(Option option) const;

  Names hand() const;
  int points() const;

 private:
  Table& table_;
  Side side_;
};

// Section 13 in place of a layout. Its dice are seeded.
struct NewGame {
  int scenario = 1;
  std::uint64_t seed = 0;
  PerSide<bool> teams;
};

class Table {
 public:
  explicit Table(const Layout& layout);
  explicit Table(NewGame game);
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  ~Table();  // fails the test if a die that it scripted was never rolled

  Team martians{*this, Martians};
  Team humans{*this, Humans};
  Team& team(Side side) { return side == Martians ? martians : humans; }
  Actor operator[](Name figure);

  // The next faces, in the order of rolling: an attacker's come before a defender's.
  void rolls(const std::vector<int>& faces);
  void seeds(std::uint64_t seed) { die_.seeded.emplace(seed); }

  // Each takes the dullest option until it gets there, or until something else is asked.
  void sets_up();
  void finishes_turn();
  void finishes_round();

  const Content& content() const { return content_; }
  const State& state() const { return state_; }
  const Field& field() const { return state_.board.field; }
  Position position() const { return {content_, state_.board}; }
  std::optional<Ask> asking() const { return state_.board.flow.asking; }
  std::optional<Side> turn() const { return field().turn; }
  std::optional<Result> result() const { return state_.board.flow.result; }
  std::string name_of(FigureId id) const;
  // Since the test began, as that viewer saw them.
  std::vector<SeenEvent> events(Happened kind, std::optional<Side> viewer = std::nullopt) const;

 private:
  friend Team;

  Options options() const;
  void take(Option option);
  void settle();
  bool idles();

  Content content_;
  LoadedDie die_;
  std::vector<Event> log_;
  State state_;
};

}  // namespace mars::test
