#include "common/games/aliens/content/reading.hpp"

namespace aliens {
namespace {

constexpr std::size_t kMaxStoryLength = 300;
constexpr std::size_t kMaxStartSquares = 24;

class MissionReader {
 public:
  MissionReader(Fields& fields, const Content& content) : fields_(fields), content_(content) {}

  Mission read(std::span<const Board> boards) && {
    mission_.name = fields_.name(kMaxNameLength);
    if (const auto story = fields_.required("story")) mission_.story = story->text(kMaxStoryLength);
    mission_.role = fields_.word("role", kRoleCodes, Role::Standalone);
    lay_boards(fields_, boards, mission_);
    read_places();
    part("search", &MissionReader::read_search);
    part("goals", &MissionReader::read_goals);
    part("crate", &MissionReader::read_crate);
    mission_.sentries = fields_.integer("sentries", 0, kMaxSentries, 0);
    mission_.rounds = fields_.integer("rounds", 1, kLastRound, kLastRound);
    mission_.regains = fields_.integer("regains", 0, kMaxDeck, 0);
    read_tracker();
    for (const Value& item : fields_.list("timed", kMaxTimedEvents)) {
      item.table([&](Fields& fields) { read_timed(fields); });
    }
    if (const auto issue = fields_.optional("issue")) {
      mission_.issue = read_reference<CardId>(*issue, content_.cards);
    }
    if (!fields_.has_a_mistake()) check_mission(fields_, mission_, content_);
    return std::move(mission_);
  }

 private:
  void part(std::string_view key, void (MissionReader::*reader)(Fields&)) {
    if (const auto value = fields_.optional(key)) {
      value->table([&](Fields& fields) { (this->*reader)(fields); });
    }
  }

  // Each is floor that the squad can reach, and has nothing else on it.
  std::vector<Square> squares(Fields& fields, std::string_view key, std::size_t most) {
    std::vector<Square> named;
    for (const Value& item : fields.list(key, most)) {
      const std::optional<Square> square = read_square(item);
      if (!square) continue;
      const auto reject = [&](std::string_view cause) {
        item.reject(fmt::format("{} {}", square_name(*square), cause));
      };
      if (!mission_.map.is_floor(*square)) {
        reject("is not floor");
        continue;
      }
      if (!from_the_start_) from_the_start_ = mission_.map.distances(*square, {});
      if ((*from_the_start_)[*square] == kUnreachable) reject("cannot be reached from the start");
      if (used_.contains(*square)) reject("is used twice");
      used_.add(*square);
      named.push_back(*square);
    }
    return named;
  }

  void read_places() {
    mission_.start = squares(fields_, "start", kMaxStartSquares);
    mission_.spawn_points = squares(fields_, "spawn_points", kMaxSpawnPoints);
    mission_.blips = squares(fields_, "blips", content_.blips.size());
    mission_.crates = squares(fields_, "crates", kMaxCrates);
    mission_.computers = squares(fields_, "computers", kMaxComputers);
    mission_.exits = squares(fields_, "exits", kMaxExits);
  }

  void read_search(Fields& fields) {
    Search search{.squares = squares(fields, "squares", kMaxMissionBlips)};
    if (const auto quarry = fields.required("for")) search.quarry = quarry->word(kQuarryCodes);
    for (const Value& decoy : fields.list("decoys", kMaxMissionBlips)) {
      search.decoys.push_back(read_blip(decoy));
    }
    if (search.squares.size() != search.decoys.size() + 1) {
      fields.reject("a search has one more square than it has decoys");
    }
    mission_.search = std::move(search);
  }

  void read_goals(Fields& fields) {
    mission_.goals = {.computers = fields.integer("computers", 0, kMaxComputers, 0),
                      .crates = fields.integer("crates", 0, kMaxCrates, 0),
                      .sealed = fields.integer("sealed", 0, kMaxSpawnPoints, 0),
                      .survive = fields.integer("survive", 0, kLastRound, 0),
                      .evacuate = fields.integer("evacuate", 0, kSquadSize, 0)};
  }

  void read_crate(Fields& fields) { mission_.crate = read_effect(fields, kBoons); }

  void read_tracker() {
    const std::vector<Value> counts = fields_.list("tracker", kThreats.count());
    for (std::size_t level = 0; level < counts.size(); ++level) {
      mission_.tracker.values[level] = counts[level].integer(0, kMaxTrackerDeck);
    }
  }

  void read_timed(Fields& fields) {
    TimedEvent event{.round = fields.integer("round", 1, mission_.rounds),
                     .effect = read_effect(fields, kBanes)};
    read_origin(fields, event.effect);
    for (const Value& players : fields.list("players", kMaxPlayers)) {
      event.players.add(static_cast<std::uint8_t>(players.integer(1, kMaxPlayers)));
    }
    mission_.timed.push_back(event);
  }

  Fields& fields_;
  const Content& content_;
  Mission mission_;
  Squares used_;
  std::optional<Distances> from_the_start_;
};

}  // namespace

void read_missions(Fields& file, std::span<const Board> boards, Content& content) {
  read_named(file, "mission", kMaxMissions, content.missions,
             [&](Fields& fields) { return MissionReader(fields, content).read(boards); });
  if (content.missions_of(Role::Campaign).empty()) {
    file.reject("at least one [[mission]] must have the role \"campaign\"");
  }
}

}  // namespace aliens
