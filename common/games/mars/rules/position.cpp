#include "common/games/mars/rules/position.hpp"

#include <algorithm>

namespace mars {

Player Position::owner_of(FigureId id) const {
  const Side side = side_of(id);
  const bool was_dealt_to_second = std::to_underlying(id) % 2 == 1;
  const bool is_seconds =
      field.setup.teams[side] && was_dealt_to_second != field.handed_over.contains(id);
  return {side, is_seconds ? Partner::Second : Partner::First};
}

Figures Position::owned_by(Player player, Figures among) const {
  return among.where([&](FigureId id) { return owner_of(id) == player; });
}

const Force& Position::force_of(FigureId id) const {
  int before = std::to_underlying(id);
  for (const Force& force : scenario.forces) {
    before -= force.figures;
    if (before < 0) return force;
  }
  return scenario.forces.back();
}

Figures Position::of_rank(Rank rank, Figures among) const {
  return among.where([&](FigureId id) { return profile(id).rank == rank; });
}

Figures Position::with(Skill skill, Figures among) const {
  return among.where([&](FigureId id) { return has(id, skill); });
}

Figures Position::in(Squares squares) const {
  return field.on_board().where([&](FigureId id) { return squares.contains(square_of(id)); });
}

Squares Position::squares_of(Figures figures) const {
  Squares squares;
  for (const FigureId id : figures) squares.add(square_of(id));
  return squares;
}

Squares Position::full_squares() const {
  PerSquare<std::uint8_t> figures;
  Squares full;
  for (const FigureId id : field.on_board()) {
    if (++figures[square_of(id)] == kSquareCapacity) full.add(square_of(id));
  }
  return full;
}

Figures Position::ready(Side side) const {
  return ((field.on_board() | field.those[Whereabouts::Entering]) & field.forces[side]) -
         field.marked;
}

std::optional<FigureId> Position::lover_of(FigureId id) const {
  if (!has(id, Skill::StarCrossedLovers)) return std::nullopt;
  const Figures others =
      with(Skill::StarCrossedLovers, field.forces[side_of(id)].without(id) - field.unchosen);
  return others.empty() ? std::nullopt : std::optional(others.front());
}

bool Position::is_bereaved(FigureId id) const {
  const std::optional<FigureId> lover = lover_of(id);
  return lover && field.whereabouts(*lover) == Whereabouts::Dead;
}

bool Position::may_spend(FigureId id) const {
  return field.figures[id].heroic_points > 0 && is_on_board(id) &&
         (!flow.turn.spenders.contains(id) || is_bereaved(id));
}

int Position::aid(Side side, Ongoing::Aid aid) const {
  int best = 0;
  for (const Row& row : field.rows) {
    const auto* ongoing = std::get_if<Ongoing>(&effect_of(row.card, row.side));
    if (row.side == side && ongoing != nullptr && ongoing->aid == aid) {
      best = std::max(best, ongoing->strengths[row.cards - 1U]);
    }
  }
  return best;
}

std::optional<Gun> Position::gun_of(FigureId id, Weapon weapon) const {
  std::optional<Gun> gun;
  if (weapon == Weapon::Own) gun = profile(id).gun;
  if (weapon == Weapon::Blaster && field.figures[id].has_blaster) gun = {Needs{5}, 1, 4};
  if (weapon == Weapon::FreezePistol && field.figures[id].has_freeze_pistol) {
    gun = {.needs = Needs{5}, .shortest = 1, .longest = 3, .freezes = true};
  }
  if (!gun) return gun;
  gun->longest += aid(side_of(id), Ongoing::Aid::Range);
  gun->longest = std::min(gun->longest, scenario.longest_range.value_or(gun->longest));
  return gun;
}

Squares Position::seen_by(Figures figures) const {
  Squares seen;
  for (const Square from : squares_of(figures)) {
    seen |= (kEverywhere - seen).where([&](Square to) {
      return sight_between(field.terrain, {}, from, to) != Sight::Blocked;
    });
  }
  return seen;
}

Figures Position::exposed(Figures together) const {
  const Figures brave = with(Skill::Brave, together - field.rattled);
  return brave.empty() ? together : brave;
}

Figures Position::targets_among(Figures together) const {
  const Figures brave = with(Skill::Brave, together - field.rattled);
  if (brave.empty()) return together;
  return {*std::ranges::min_element(brave, {}, [&](FigureId id) { return profile(id).survive; })};
}

Figures Position::distinct(Figures figures) const {
  const auto looks = [&](FigureId id) {
    return std::tuple(field.figures[id], field.marked.contains(id), flow.affected.contains(id),
                      owner_of(id));
  };
  Figures kept;
  for (const FigureId id : figures) {
    if (std::ranges::count(kept, looks(id), looks) == 0) kept.add(id);
  }
  return kept;
}

}  // namespace mars
