#pragma once

// A mission's boards laid together, with all of section A4 that does not change in play.

#include <atomic>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "common/games/aliens/map/sight.hpp"

namespace aliens {

using Distances = PerSquare<std::uint16_t>;
inline constexpr std::uint16_t kUnreachable = 999;

class Map {
 public:
  // Rings the plan. Doors beyond kMaxDoors become walls.
  explicit Map(const Plan& plan = {});

  const Plan& plan() const { return plan_; }
  std::span<const Square> floor() const { return floor_; }  // in (y,x) order
  bool is_floor(Square square) const { return plan_.ground[square] == Ground::Floor; }

  Doors doors() const { return Doors::first(doors_.size()); }
  Door operator[](DoorId door) const { return doors_[std::to_underlying(door)]; }
  Doors doors_at(Square square) const { return doors_at_[square]; }
  // None, or the one that lies between them.
  Doors doors_between(Square one, Square other) const {
    return one == other ? Doors() : doors_at(one) & doors_at(other);
  }

  // A4.4
  bool are_adjacent(Square one, Square other, Doors barricaded) const;
  // The ways to adjacent squares that may be stepped on, if no door is barricaded.
  Directions steps(Square from) const { return Directions::of_bits(steps_[from]); }

  // A4.5, from a floor square to each other, ignoring barricades.
  const Distances& distances(Square from) const;
  // The same, never through those doors nor into those squares.
  Distances distances(Square from, Doors barricaded, const Squares& taken = {}) const;

  // A4.7, from a floor square. Characters on either square block nothing.
  bool has_sight(Square from, Square to, const Obstacles& obstacles) const {
    return walls_.allow_sight(from, to, doors_, obstacles);
  }
  // A quick test, which is false if walls alone block the line.
  bool may_have_sight(Square from, Square to) const;

 private:
  enum class Known : std::uint8_t { Nothing, Walled, Clear };
  // Half a megabyte, so it is made only for maps that are played on. Any thread may ask.
  struct Survey {
    std::once_flag made;
    std::vector<Distances> distances;
    std::vector<std::atomic<Known>> sight;
  };

  void find_doors();
  bool leads(Square from, Direction way) const;
  Survey& survey() const;

  Plan plan_;
  std::vector<Square> floor_;
  PerSquare<std::uint16_t> place_in_floor_;
  std::vector<Door> doors_;
  PerSquare<Doors> doors_at_;
  PerSquare<std::uint8_t> ways_;  // Directions, to adjacent squares
  PerSquare<std::uint8_t> steps_;
  Walls walls_;
  std::shared_ptr<Survey> survey_ = std::make_shared<Survey>();
};

}  // namespace aliens
