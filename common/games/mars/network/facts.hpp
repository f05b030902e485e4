#pragma once

// The network's inputs. None names a profile, a card or a square, so custom content has them too.

#include <vector>

#include "common/games/mars/rules/position.hpp"
#include "common/learning/network.hpp"

namespace mars {

// Each has a value from 0 to 15. Changing this list calls for new weights.
enum class Fact : std::uint8_t {
  // Their values are names, and not amounts.
  Option,
  LaterOption,  // the kinds after the first sixteen
  Action,
  LaterAction,
  Role,
  Turn,
  Prompt,
  Stage,
  TargetRole,
  CardEffect,
  Skill,
  Quarters,
  Zone,

  // Of a decision.
  OwnPoints,
  EnemyPoints,
  OwnFigures,
  EnemyFigures,
  OwnReady,
  EnemyReady,
  Round,
  HandSize,
  Spent,  // activations and plays, in this turn
  ZonesHeld,
  // Of an option.
  Gain,
  Behind,
  Place,
  RowLength,
  // Of the figure that acts.
  HeroicPoints,
  Shoot,
  Range,
  Fight,
  Rattled,
  Bounty,
  // Of where it is, and of where it goes.
  DangerHere,
  ShotHere,
  FriendsHere,
  EnemiesHere,
  NearestEnemyHere,
  ThreatsHere,
  StepsLeftHere,
  DangerThere,
  ShotThere,
  FriendsThere,
  EnemiesThere,
  NearestEnemyThere,
  ThreatsThere,
  StepsLeftThere,
  SupportThere,
  SceneryThere,
  BraveThere,
  Steps,
  DangerAdded,
  PullAdded,
  Pickings,
  // Of the figure that it attacks.
  Kills,
  Backfires,
  TargetPoints,
  TargetState,
  TargetBounty,
  PointsShort,  // of winning, if it dies

  // Of a position.
  Lead,
  RoundOfPosition,
  // From here on there is one for each side.
  Points,
  Cards,
  Rows,
  Zones,
  Collected,
  Awaited,
  // From here on there is one for each side and role.
  FigurePoints,
  FigureState,
  FigureDanger,
  FigureShot,
  FigureNearestEnemy,
  FigureStepsLeft,
};

enum class Role : std::uint8_t {
  Soldier,
  Specialist,
  Hero,
  Vital,  // its death or its errand goes far to decide the game
};
Role role_of(const Position& position, FigureId figure);

// What a scenario is chiefly about. The network has its own heads for each.
enum class Theme : std::uint8_t {
  Skirmish,
  HeroesLeave,
  Reinforcements,
  SoldiersLeave,
  Chaos,
  Night,
  Uplink,
  Loot,
  Reserve,
  Conquest,
};
Theme theme_of(const Position& position);
learning::Head policy_head(Theme theme, Side side);
learning::Head value_head(Theme theme);

class Facts {
 public:
  Facts() { inputs_.reserve(kUsualCount); }

  // A value that is out of range counts as the nearest that is not.
  void add(Fact fact, int value, Side side = {}, Role role = {});
  void add(Fact fact, auto name) { add(fact, static_cast<int>(name)); }
  void add(const Facts& more) {
    inputs_.insert(inputs_.end(), more.inputs_.begin(), more.inputs_.end());
  }
  // On a scale that is finest near zero, where one step is `unit`.
  static int level(float amount, float unit);
  static int signed_level(float amount, float unit);

  std::span<const learning::Input> inputs() const { return inputs_; }

 private:
  static constexpr std::size_t kUsualCount = 64;

  std::vector<learning::Input> inputs_;
};

learning::Shape network_shape();
// So many features start at random in training.
std::size_t named_features();
const learning::InputTable& input_table();

}  // namespace mars
