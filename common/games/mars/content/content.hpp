#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/games/mars/content/effect.hpp"
#include "common/games/mars/content/scenario.hpp"

namespace mars {

enum class Rank : std::uint8_t { Soldier, Hero, Civilian };
// What Anti-Tank and Dragon Slayer ask about. All of section 2 is ordinary.
enum class Build : std::uint8_t { Ordinary, Oversized, Vehicle };

struct Gun {
  Needs needs{};
  int shortest = 1;
  int longest = 1;
  bool freezes = false;
};

// M2.1
struct Profile {
  std::string name;
  Side side{};
  Rank rank{};
  Build build{};
  std::optional<Gun> gun;
  std::optional<Needs> fight;
  Needs survive{};
  int heroic_points = 0;
  Skills skills;
};

struct Face {
  std::string name;
  Effect effect;
};

struct Card {
  int copies = 0;
  bool is_event = false;
  PerSide<Face> faces;  // an event's are the same
};

// The profiles, cards, counters and scenarios. It never changes once it is loaded.
struct Content {
  std::string source;
  std::string name;
  std::vector<Profile> profiles;
  std::vector<Card> cards;
  PerSide<int> counters;  // of each side's kind: critters, and artefacts
  std::vector<Scenario> scenarios;

  const Profile& operator[](ProfileId id) const { return profiles[std::to_underlying(id)]; }
  const Card& operator[](CardId id) const { return cards[std::to_underlying(id)]; }
  const Scenario& operator[](ScenarioId id) const { return scenarios[std::to_underlying(id) - 1U]; }

  Profiles profile_ids() const { return Profiles::first(profiles.size()); }
  base::IdSet<CardId> card_ids() const { return base::IdSet<CardId>::first(cards.size()); }
};

using SharedContent = std::shared_ptr<const Content>;

}  // namespace mars
