#pragma once

#include <memory>
#include <utility>

#include "common/games/aliens/content/cards.hpp"
#include "common/games/aliens/content/mission.hpp"

namespace aliens {

inline constexpr int kSentryAmmunition = 450;  // A11.3

// The characters, cards, blips and missions. It never changes once it is loaded.
struct Content {
  std::string source;
  std::string name;
  std::vector<Character> characters;
  std::vector<Card> cards;
  std::vector<TrackerCard> tracker_cards;
  std::vector<BlipValue> blips;
  int sentry_step = 0;      // ammunition for one shot
  int tunnel_distance = 0;  // from the squad, at which one opens
  std::vector<Mission> missions;

  const Character& operator[](CharacterId id) const { return characters[std::to_underlying(id)]; }
  const Card& operator[](CardId id) const { return cards[std::to_underlying(id)]; }
  const TrackerCard& operator[](TrackerId id) const {
    return tracker_cards[std::to_underlying(id)];
  }
  const Mission& operator[](MissionId id) const { return missions[std::to_underlying(id) - 1U]; }

  Characters character_ids() const { return Characters::first(characters.size()); }
  Cards card_ids() const { return Cards::first(cards.size()); }
  base::IdSet<TrackerId> tracker_ids() const {
    return base::IdSet<TrackerId>::first(tracker_cards.size());
  }
  base::IdSet<MissionId> mission_ids() const {
    return base::IdSet<MissionId>::first(missions.size() + 1).without(MissionId{0});
  }
  base::IdSet<MissionId> missions_of(Role role) const {
    return mission_ids().where([&](MissionId id) { return (*this)[id].role == role; });
  }
  Cards hazards() const {
    return card_ids().where([&](CardId id) { return (*this)[id].kind == CardKind::Hazard; });
  }
  // A2.3: one character, or none.
  Characters companions() const {
    return character_ids().where([&](CharacterId id) { return (*this)[id].guardian.has_value(); });
  }
};

using SharedContent = std::shared_ptr<const Content>;

}  // namespace aliens
