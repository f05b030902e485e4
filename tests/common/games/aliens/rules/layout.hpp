#pragma once

// A position, written out in a test.

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "common/games/aliens/content/load.hpp"
#include "common/games/aliens/rules/state.hpp"

namespace aliens::test {

using Name = const std::string&;
using Names = std::vector<std::string>;
using Amendment = std::function<void(Content&)>;

// A face to be shown. A bare number is a d10's.
struct Die {
  constexpr Die(int shown, int of = kDieFaces) : face(shown), faces(of) {}  // implicit

  int face;
  int faces;
};
constexpr Die d6(int face) { return {face, 6}; }
inline constexpr Die kPick{1, 2};  // not a die, but the choice of a blip from the pool

// The missions of every layout, each of which is played on its map.
inline constexpr MissionId kFirstMission{1};
inline constexpr MissionId kSecondMission{2};
inline constexpr MissionId kLastMission{3};
inline constexpr MissionId kRescue{4};
inline constexpr MissionId kResupply{5};

struct Layout {
  // Squares are at the even places of a row, and the first is A1:
  //   . floor   # solid   o impassable   1 to 4 spawn points   X exit   $ crate   @ computer
  //   Ripley, Newt, Hicks, hUdson, Vasquez, Gorman and Frost by their capitals
  //   a to e aliens   f facehugger   x y z blips   p q r mission blips   < > ^ v sentry guns
  // Between two squares:  | wall   : door   ! barricaded door
  // In a row of their own, under a square:  - wall   ~ door   = barricaded door
  Names map;
  Names heroes;  // by seat. If there are none, the first character drawn is the lone player's.
  std::map<std::string, Names> kits;
  Names down;
  Names facehugged;
  Names killed;
  Names captured;
  std::map<char, int> tokens;  // under aliens
  std::map<char, int> values;  // of blips, which are otherwise 1. Nought is the quarry.
  std::vector<int> pool{1, 1, 1, 1, 1, 1};
  Names sealed;  // spawn points, by their squares

  Names hand;
  Names second_hand;
  Names deck;       // its top cards, the first first. The other hazards are at the bottom.
  Names exhausted;  // its top cards, the first first
  Names discards;
  Names removed;
  bool has_no_other_cards = false;

  std::vector<TrackerCard> tracker;  // its top cards, the first first
  int quiet_cards = 24;              // under those, and bringing nothing

  Goals goals{.survive = kLastRound};
  int rounds = 1;  // so that the game stops to be looked at before the dials are set again
  std::function<void(Mission&)> brief;
  bool is_campaign = false;
  bool asks_ties = false;
  MissionId mission = kFirstMission;

  std::vector<Die> dice;    // for what happens before anybody is asked
  bool is_bundled = false;  // its characters and cards, in place of those for practice
  Amendment amend;
};

Content content_for(const Layout& layout);
State lay_out(const Content& content, const Layout& layout);

// Characters and cards whose numbers, unlike the bundled ones, are never tuned. Heroes have Speed
// 4, Aim 6, Tech 5, Defense 6 and Melee 2, and grunts one less of each. practice.cpp lists the
// cards.
Content practice_content();

// Each throws if there is no such thing.
Square at(Name square);
CharacterId character_named(const Content& content, Name name);
CardId card_named(const Content& content, Name name);
MissionId mission_named(const Content& content, Name name);
const TrackerCard& bundled_tracker_card(Name name);
const Card& bundled_card(Name name);
const Character& bundled_character(Name name);
EnemyId enemy_drawn(const Layout& layout, char letter);

Amendment with_abilities(Name hero, const std::vector<Ability>& abilities);

}  // namespace aliens::test
