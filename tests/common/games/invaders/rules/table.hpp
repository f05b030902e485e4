#pragma once

// A game for a test to play in a player's verbs. Every move goes through decision() and apply().
// One that is not offered, or that breaks an invariant, throws and so fails the test.

#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "common/games/invaders/rules/briefing.hpp"
#include "common/games/invaders/rules/rules.hpp"
#include "tests/common/games/invaders/rules/layout.hpp"

namespace invaders {

void PrintTo(Zone zone, std::ostream* out);
void PrintTo(Ending ending, std::ostream* out);

}  // namespace invaders

namespace invaders::test {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;
using testing::UnorderedElementsAre;

using Step = Option::Kind;
using Happened = SeenEvent::Kind;

// What a test says about paying for an action. Fillers pay for the rest.
struct Payment {
  Names discarding;
  Discount discount = Discount::None;
};

class Table;

class Player {
 public:
  Player(Table& table, Side side) : table_(table), side_(side) {}

  // An action is paid for and confirmed as soon as nothing else is left to choose.
  Player& plays(Name card, Payment payment = {});
  Player& uses(Name card, Payment payment = {});
  Player& activates(Strategy strategy);
  Player& draws_by_plot() { return answers(Step::PlotDraw); }

  Player& picks(Name target) { return answers(about(target, Option::pick)); }
  Player& picks(Zone zone) { return answers(Option::pick(zone)); }
  Player& on(Name target) { return picks(target); }
  Player& in(Zone zone) { return picks(zone); }
  Player& to(Zone zone) { return picks(zone); }
  Player& ability(std::uint8_t index) { return answers(Option::pick(AbilityIndex{index})); }
  Player& places_hero(Zone zone);
  Player& gives_up(Name card) { return answers(Option::discard(id_of(card))); }
  Player& spends_token(Name card) { return answers(about(card, Option::spend_token)); }
  Player& passes() { return answers(Step::Pass); }
  Player& goes_back() { return answers(Step::Back); }
  Player& ends_turn() { return answers(Step::EndTurn); }
  // One bare step, with no paying or confirming after it.
  Player& chooses(Option option);

  // What it is being asked.
  std::optional<Prompt> prompt() const;
  int remaining() const { return choice().remaining; }
  bool can(Option option) const { return choice().options.contains(option); }
  bool can_play(Name card) const;
  bool can_use(Name card) const { return can(about(card, Option::use)); }
  bool can_activate(Strategy strategy) const { return can(Option::activate(strategy)); }
  Names targets() const;
  std::vector<Zone> zones() const;
  View view() const;
  Briefing briefing() const;
  Offer offer(Option option) const;
  // The windows that opened with nothing but Pass, which the table passes by itself.
  const std::vector<Prompt>& idle_windows() const { return idle_windows_; }

  Names hand() const;
  Names discards() const;  // topmost last
  Names column(Zone zone) const;
  int deck_size() const;

  // Since the test began, costs included.
  int drawn() const { return count(Happened::Drew); }
  int drained() const { return count(Happened::Drained); }
  int discarded() const { return count(Happened::Discarded); }
  Cost paid() const { return {.discard = discarded(), .drain = drained()}; }

 private:
  friend Table;

  Decision choice() const;
  Option about(Name card, Option (*make)(PieceId)) const;
  Player& answers(Option option);
  Option next_payment();
  int count(Happened kind) const;

  Table& table_;
  Side side_;
  Payment payment_;
  std::vector<Prompt> idle_windows_;
};

// Section 3 in place of a layout.
struct NewGame {
  std::uint64_t seed = 0;
};

class Table {
 public:
  explicit Table(const Layout& layout);
  explicit Table(NewGame game);
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  ~Table();  // fails the test if a prompt is left unanswered

  Player invader{*this, Invader};
  Player mankind{*this, Mankind};

  // Both sides end a turn, so that the same side is in its next main phase.
  void goes_round();

  const State& state() const { return state_; }
  Side turn() const { return state_.board.turn.side; }
  int plot() const { return state_.board.plot; }
  int ops_tokens() const { return state_.board.ops_tokens; }
  std::optional<Ending> ending() const { return state_.board.ending; }
  std::optional<Side> winner() const { return ending() ? winner_by(*ending()) : std::nullopt; }

  // Of several copies in play, these mean the oldest.
  const Piece& piece(Name card) const;
  bool in_play(Name card) const;
  Zone zone_of(Name card) const { return piece(card).zone; }
  int tokens_on(Name card) const { return piece(card).tokens; }
  int power_of(Name card) const { return position().power(piece(card)); }
  // Beyond what is printed, so that a test need not know a power that may yet be tuned.
  int bonus_of(Name card) const { return power_of(card) - *position().card(piece(card)).power; }

  int power_of(Zone zone) const { return position().zone_power(zone); }
  Front front(Zone zone) const { return position().front(zone); }
  Cost cost_of(Name card) const { return position().cost(id_of(card)); }
  int surcharge_on(Name card) const;

  const Piece& hero() const { return *position().hero(); }
  Names lost_heroes() const;

  // Since the test began, as that viewer saw them.
  std::vector<SeenEvent> events(Happened kind, std::optional<Side> viewer = std::nullopt) const;
  std::vector<Happened> order_of(const std::vector<Happened>& kinds) const;

 private:
  friend Player;

  Position position() const { return {.set = *cards_, .board = state_.board}; }
  Player& player(Side side) { return side == Invader ? invader : mankind; }
  void take(Side side, Option option);
  void pass_idle_windows();
  void check_invariants() const;
  std::string situation() const;

  SharedCardSet cards_;
  game::FastRandom random_;
  std::vector<Event> log_;
  State state_;
  Names kept_;  // the cards that the test put in a hand, which never pay unless it says so
};

}  // namespace invaders::test
