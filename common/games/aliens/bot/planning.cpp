#include "common/games/aliens/bot/planning.hpp"

#include "common/games/aliens/bot/orders.hpp"
#include "common/games/aliens/bot/thrift.hpp"
#include "common/games/aliens/bot/weights.hpp"

namespace aliens {
namespace {

constexpr int kElbowRoom = 2;       // steps round the post, which no gun should cover
constexpr int kFarthestSentry = 7;  // steps from it
// In fighters. With more, a Rescue risks more than it gains, and fewer cannot carry it out.
constexpr int kSquadThatRescues = 3;
constexpr int kSquadThatResupplies = 5;  // at least
constexpr int kLossesWorthResupply = 12;

float worth_of_side(const Side& side) {
  const Stats& stats = side.stats;
  auto worth = static_cast<float>(stats[Stat::Aim] + stats[Stat::Defense] + stats[Stat::Speed]);
  for (const Ability& ability : side.abilities) {
    worth +=
        ability.effect.verb == Verb::Recycle ? 1 + static_cast<float>(ability.effect.amount) : 1;
  }
  return (worth + (side.discount ? 2.0F : 0.0F)) / kDieFaces;
}

// The facings from which a gun there might see the target.
Directions facings_onto(const Map& map, Square gun, Square target) {
  if (!map.may_have_sight(gun, target)) return {};
  return kOrthogonals.where([&](Direction way) {
    return (x_of(target) - x_of(gun)) * kEastward[way] +
               (y_of(target) - y_of(gun)) * kSouthward[way] >
           0;
  });
}

// The same for any square of the way from an entrance to the post. Further off, doors are likely
// to be shut.
Directions facings_onto_route(const Map& map, Square gun, Square entrance, Square post) {
  const Distances& to_post = map.distances(post);
  Directions facings;
  for (Square square = entrance; to_post[square] > kElbowRoom && to_post[square] != kUnreachable;) {
    if (map.distances(gun)[square] <= 1) facings |= facings_onto(map, gun, square);
    square = beside(square, std::ranges::min(map.steps(square), {}, [&](Direction way) {
                      return to_post[beside(square, way)];
                    }));
  }
  return facings;
}

}  // namespace

float worth_in_a_fight(const Position& position, CharacterId character) {
  return position.content[character].guardian ? 0 : worth_of_side(position.side_of(character));
}

float gain_of_promotion(const Position& position, CharacterId character) {
  const Character& card = position.content[character];
  return worth_of_side(card.hero) - worth_of_side(card.grunt);
}

float gain_of_issue(const Position& position, Option equip) {
  return worth_in_slot(position, equip.character(), equip.card()) - weights::kWorthIssuing;
}

base::EnumArray<Direction, float, 4> worth_of_sentry(const Position& position, Square square) {
  const Map& map = position.map();
  const Square post = post_of(position.mission());
  const Distances& to_post = map.distances(post);
  base::EnumArray<Direction, float, 4> worth;
  // Routes run together near the post, and tunnels open round it.
  worth.values.fill(-static_cast<float>(to_post[square]) / kUnreachable);
  if (to_post[square] > kFarthestSentry) return worth;

  for (const Square entrance : position.mission().spawn_points) {
    const bool is_watched = std::ranges::any_of(position.field.sentries, [&](Sentry other) {
      return facings_onto_route(map, other.square, entrance, post).contains(other.facing);
    });
    for (const Direction way : facings_onto_route(map, square, entrance, post)) {
      worth[way] += is_watched ? 0.4F : 1;
    }
  }
  for (const Square target : map.floor()) {
    if (to_post[target] > kElbowRoom && position.characters_at(target).empty()) continue;
    for (const Direction way : facings_onto(map, square, target)) worth[way] -= 0.5F;
  }
  return worth;
}

// A side mission risks the whole campaign. There is one Resupply, and it never follows a Rescue
// with another, so it always gets on in the end.
float gain_of_embarking(const Position& position, Option embark) {
  const Field& field = position.field;
  const Characters alive =
      position.members_where([](const Member& it) { return it.status < Status::Killed; });
  const int fighters = (alive - position.content.companions()).count();
  switch (position.content[embark.mission()].role) {
    case Role::Rescue:
      if (field.campaign.sought || fighters != kSquadThatRescues) return -1;
      return worth_in_a_fight(position, embark.character());
    case Role::Resupply:
      return field.endurance.removed.count() >= kLossesWorthResupply &&
                     fighters >= kSquadThatResupplies
                 ? 1
                 : -1;
    default: return 0;
  }
}

}  // namespace aliens
