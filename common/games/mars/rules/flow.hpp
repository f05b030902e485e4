#pragma once

// Where the game has got to, half-finished work included. All of it is public.

#include <cstdint>
#include <optional>

#include "common/games/mars/rules/field.hpp"

namespace mars {

enum class Phase : std::uint8_t {
  // Section 13.
  Arranging,
  Orienting,
  Choosing,
  // Deploying also opens each round, for its reinforcements.
  Deploying,
  Recalling,
  Claiming,  // the first turn, by Authority
  Turns,
  // M3.5
  Discarding,
  Drawing,
  // M1.5, between choosing and deploying. It is last since the numbers are the protocol's.
  Dividing,
};

enum class Prompt : std::uint8_t {
  Arrange,
  Orient,
  ChooseHero,
  Deploy,
  Recall,
  Authority,
  Turn,
  Act,
  Orders,
  Tinker,
  Attack,  // whom to fight, having moved in
  Shield,  // which Brave figure is the target
  SecondShot,
  Boost,
  Defend,
  Discard,
  // The later steps of a draft.
  PutPiece,
  Cover,
  RallyPoint,
  CardFigure,
  CardDestination,
  CardSquare,
  CardLine,
  CardDirection,
  CardRow,
  Confirm,
  // A first step again.
  Divide,  // a team's figures between its partners
};

struct Ask {
  Player player;
  Prompt prompt{};

  friend bool operator==(Ask, Ask) = default;
};

// M3.2. Between turns, `side` is the one that is drawing (M14.2), or dividing its figures.
struct Turn {
  Side side{};
  bool is_open = false;
  bool began_ready = false;
  std::uint8_t activations = 0;
  std::uint8_t plays = 0;
  std::optional<FigureId> bound;  // must be activated next (M8.5, M12.3)
  Figures activated;
  Figures spenders;           // M11.5
  std::uint8_t borrowed = 0;  // a bereaved lover's points, which lapse (M12.7)

  friend bool operator==(const Turn&, const Turn&) = default;
};

// What is left of an action (M4.1).
enum class Stage : std::uint8_t {
  Whole,
  Half,  // a step, a shot or a fight
  Step,
  Spent,
};

struct Activation {
  FigureId figure{};
  Stage stage = Stage::Whole;
  std::optional<Stage> bought;  // with a heroic point, and to be taken first
  bool has_moved = false;
  bool has_just_missed = false;  // M12.14

  Stage current() const { return bought.value_or(stage); }

  friend bool operator==(const Activation&, const Activation&) = default;
};

// Further activations, within one: M12.5, M12.10 and M12.12.
struct Orders {
  Figures eligible;
  std::uint8_t left = 0;

  friend bool operator==(Orders, Orders) = default;
};

struct Walk {
  FigureId figure{};
  base::Bounded<Square, 2> path;  // the last step first
  bool may_tinker = false;        // with the artefact that it has just turned up

  friend bool operator==(const Walk&, const Walk&) = default;
};

// One figure's shooting, at one square.
struct Volley {
  FigureId shooter{};
  Square square{};
  Weapon weapon{};
  bool is_aimed = false;
  Figures waiting;                       // each is shot at in turn (M12.11)
  std::optional<FigureId> first_target;  // while a second shot may follow (M12.17)
  bool has_killed = false;

  friend bool operator==(const Volley&, const Volley&) = default;
};

// One test against another: a shot of the volley, if there is one, or else a fight.
struct Duel {
  enum class Step : std::uint8_t { Shield, AttackersCard, DefendersCard, Defend, Roll };

  FigureId attacker{};
  FigureId defender{};
  Step step{};
  bool moved_in = false;
  bool fights_back = false;
  PerSide<std::uint8_t> boosts;

  friend bool operator==(const Duel&, const Duel&) = default;
};

enum class Ending : std::uint8_t { Points, WipedOut, Routed, Zones, RoundLimit };
inline constexpr auto kEndingCodes =
    base::enum_names<Ending>("victory_points", "wiped_out", "routed", "zones", "round_limit");
inline constexpr int kLastRound = 40;

struct Result {
  Ending ending{};
  std::optional<Side> winner;

  friend bool operator==(Result, Result) = default;
};

struct Flow {
  Phase phase{};
  std::uint8_t allowance = 0;  // of pieces to move, or of figures to hand over or to recall
  std::uint16_t turns = 0;
  PerSide<Partner> captains;  // who speaks for a team

  // Of this round.
  Side leader{};
  std::optional<Side> first_spent;  // M3.4
  PerSide<bool> passed;
  Figures affected;  // by a card (M8.5)

  Turn turn;
  // Each of these interrupts those above it.
  base::Bounded<Orders, 6> orders;
  std::optional<Activation> activation;
  Figures flung;  // by a shock wave, and yet to land
  std::uint8_t flung_squares = 0;
  std::optional<Walk> walk;
  std::optional<FigureId> charger;  // has moved in, and must pick whom to fight
  std::optional<Volley> volley;
  std::optional<Duel> duel;

  std::array<std::uint8_t, kMaxAwards> kills{};  // towards each award's next points
  std::optional<Ask> asking;
  std::optional<Result> result;

  friend bool operator==(const Flow&, const Flow&) = default;
};

struct Board {
  Field field;
  Flow flow;

  friend bool operator==(const Board&, const Board&) = default;
};

}  // namespace mars
