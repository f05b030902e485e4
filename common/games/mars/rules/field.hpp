#pragma once

// All that lies open on the table. Only events change it (following.hpp), so a record's events
// are enough to show a whole match.

#include <cstdint>
#include <optional>

#include "common/base/bounded.hpp"
#include "common/games/mars/content/content.hpp"

namespace mars {

// M1.5. A side with one player has only the first.
enum class Partner : std::uint8_t { First, Second };

struct Player {
  Side side{};
  Partner partner{};

  friend bool operator==(Player, Player) = default;
};

struct Setup {
  ScenarioId scenario{1};
  PerSide<bool> teams;

  friend bool operator==(const Setup&, const Setup&) = default;
};

// The scenario's forces in their order, and then civilians as they appear.
enum class FigureId : std::uint8_t {};
inline constexpr std::size_t kMaxFigures = 56;
using Figures = base::IdSet<FigureId>;

enum class Whereabouts : std::uint8_t {
  Unused,
  Awaited,   // yet to be deployed
  Entering,  // its activation begins with a step onto the board
  OnBoard,
  InReserve,  // M15.19
  Dead,
  Gone,  // by an exit, or a civilian that was taken
};
inline constexpr std::size_t kWhereaboutsCount = 7;

// Its profile's, or one that Fixin' Stuff has made (M12.18).
enum class Weapon : std::uint8_t { Own, Blaster, FreezePistol };
inline constexpr std::array kWeapons{Weapon::Own, Weapon::Blaster, Weapon::FreezePistol};

struct Figure {
  ProfileId profile{};
  Square square{};  // the last that it stood on
  std::uint8_t heroic_points = 0;
  bool has_blaster = false;
  bool has_freeze_pistol = false;

  friend bool operator==(Figure, Figure) = default;
};

enum class RowId : std::uint8_t {};  // its place among the rows of both sides

struct Row {
  Side side{};
  CardId card{};
  std::uint8_t cards = 0;
  bool is_fresh = false;  // added to in this turn (M8.7)

  friend bool operator==(Row, Row) = default;
};

struct Marker {
  CardId card{};
  Square square{};

  friend bool operator==(Marker, Marker) = default;
};

// A kind is named by the side that collects it: critters are the Martians', artefacts the Humans'.
struct Counters {
  Squares face_down;
  PerSide<Squares> face_up;
  PerSide<std::uint8_t> revealed;   // ever
  PerSide<std::uint8_t> collected;  // civilians included

  friend bool operator==(const Counters&, const Counters&) = default;
};

using CardCounts = base::EnumArray<CardId, std::uint8_t, kMaxDesigns>;

struct Field {
  Setup setup;
  Terrain terrain;
  bool is_oriented = false;  // the map applies from then on

  base::EnumArray<FigureId, Figure, kMaxFigures> figures;
  base::EnumArray<Whereabouts, Figures, kWhereaboutsCount> those;
  PerSide<Figures> forces;  // civilians are in neither
  Figures unchosen;         // heroes whose profile is yet to be picked
  Figures handed_over;      // to the partner that they were not dealt to (M1.5)
  Figures marked;
  Figures rattled;

  Counters counters;
  base::Bounded<Marker, 4> markers;
  std::optional<FigureId> loot_carrier;
  std::optional<Square> loot_dropped;
  PerSide<ZoneSet> zones;

  PerSide<std::uint8_t> hand_sizes;
  CardCounts discards;
  base::Bounded<Row, kMaxSupportCards> rows;

  PerSide<std::uint8_t> victory_points;
  std::uint8_t round = 0;
  std::optional<Side> turn;  // none between rounds

  Figures on_board() const { return those[Whereabouts::OnBoard]; }
  Figures on_board(Side side) const { return on_board() & forces[side]; }
  Figures civilians() const { return on_board() - forces[Side::Martians] - forces[Side::Humans]; }
  const Row& operator[](RowId id) const { return rows[std::to_underlying(id)]; }
  base::IdSet<RowId> row_ids() const { return base::IdSet<RowId>::first(rows.size()); }

  Whereabouts whereabouts(FigureId id) const {
    std::size_t index = 0;
    while (index + 1 < kWhereaboutsCount && !those.values[index].contains(id)) ++index;
    return static_cast<Whereabouts>(index);
  }
  void put(FigureId id, Whereabouts where) {
    for (Figures& each : those.values) each.remove(id);
    those[where].add(id);
  }

  friend bool operator==(const Field&, const Field&) = default;
};

}  // namespace mars
