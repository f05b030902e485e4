#include "common/games/aliens/rules/goals.hpp"

#include <utility>

namespace aliens {
namespace {

constexpr int kCardsForACharacter = 5;
constexpr int kCardsForTheCompanion = 10;

int done(const Field& field, Prop::Kind kind) {
  return static_cast<int>(std::ranges::count_if(
      field.props, [&](Prop prop) { return prop.kind == kind && prop.is_done; }));
}

Characters exited(const Position& position) {
  return position.members_where([](const Member& it) { return it.status == Status::Exited; });
}

bool seeks_companion(const Mission& mission) {
  return mission.search && mission.search->quarry == Quarry::Companion;
}

}  // namespace

base::Bounded<Goal, 10> goals(const Position& position) {
  using enum Goal::Kind;
  const Field& field = position.field;
  const Mission& mission = position.mission();
  base::Bounded<Goal, 10> list;
  const auto add = [&](Goal::Kind kind, int so_far, int needed) {
    if (needed > 0) list.push_back({.kind = kind, .done = so_far, .needed = needed});
  };
  const auto add_if = [&](bool applies, Goal::Kind kind, bool is_met) {
    add(kind, is_met ? 1 : 0, applies ? 1 : 0);
  };
  const auto sealed = std::ranges::count_if(
      field.entrances, [](Entrance it) { return it.is_barricaded && !it.is_tunnel; });
  const bool is_hunt = mission.role == Role::BugHunt;
  const int drawn = field.tracker.discards.count();
  const Characters out = exited(position);

  add_if(mission.search.has_value(), Find, !field.unfound.contains(BlipValue::Quarry));
  add_if(mission.search && !seeks_companion(mission), Free, done(field, Prop::Kind::Cocoon) > 0);
  add(Computers, done(field, Prop::Kind::Computer), mission.goals.computers);
  add(Crates, done(field, Prop::Kind::Crate), mission.goals.crates);
  add(Seal, static_cast<int>(sealed), mission.goals.sealed);
  add(Survive, field.round, mission.goals.survive);
  add(Tracker, drawn, is_hunt ? drawn + field.tracker.size() : 0);
  add_if(is_hunt, Clear, field.present.empty());
  add_if(seeks_companion(mission), Escort, out.meets(position.content.companions()));
  if (mission.goals.evacuate > 0) {
    add(Evacuate, out.count(), std::max(mission.goals.evacuate, position.squad().count()));
  }
  return list;
}

bool are_exits_open(const Position& position) {
  return done(position.field, Prop::Kind::Computer) >= position.mission().goals.computers;
}

std::optional<Setback> setback(const Position& position) {
  const Characters companions = position.content.companions();
  const bool is_found = !position.field.unfound.contains(BlipValue::Quarry);
  const bool seeks = seeks_companion(position.mission());
  if (seeks && is_found && !position.squad().meets(companions)) return Setback::CompanionLost;
  const int may_leave = position.squad().count() + (seeks && !is_found ? 1 : 0);
  if (may_leave < position.mission().goals.evacuate) return Setback::TooFewLeft;
  return position.on_board().empty() ? std::optional(Setback::NobodyOnBoard) : std::nullopt;
}

std::optional<Ending> verdict(const Position& position) {
  const Characters squad = position.squad();
  if (!squad.empty() && std::ranges::all_of(goals(position), &Goal::is_met)) {
    return Ending::Complete;
  }
  if (std::ranges::all_of(squad, [&](CharacterId id) { return position.field[id].is_down; })) {
    return Ending::SquadLost;
  }
  if (setback(position)) return Ending::Failed;
  if (std::cmp_greater_equal(position.field.round, position.mission().rounds))
    return Ending::TimeUp;
  return std::nullopt;
}

int campaign_score(const Position& position) {
  const Endurance& endurance = position.field.endurance;
  const Characters companions = position.content.companions();
  const Characters lost = position.members_where(
      [](const Member& it) { return it.status >= Status::Killed || it.is_facehugged; });

  int deck = endurance.life();
  for (const Hand& hand : endurance.hands) deck += hand.count();
  const int discarded = std::min(deck, kCardsForACharacter * (lost - companions).count() +
                                           kCardsForTheCompanion * (lost & companions).count());
  const int gone = discarded + endurance.discards.count() + endurance.removed.count();
  return deck - discarded + std::min(gone, kCardsForTheCompanion * (companions - lost).count());
}

}  // namespace aliens
