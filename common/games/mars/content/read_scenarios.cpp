#include "common/games/mars/content/reading.hpp"

namespace mars {
namespace {

constexpr std::size_t kMaxForces = 24;
constexpr int kLatestRound = 10;
constexpr auto kMethods = base::enum_names<Method>("shot", "fight");
constexpr auto kDirections = base::enum_names<std::size_t>("up", "left", "right", "down");

class ScenarioReader {
 public:
  ScenarioReader(Fields& fields, const Content& content) : fields_(fields), content_(content) {}

  Scenario read() && {
    scenario_.name = fields_.name(kMaxNameLength);
    if (const auto first = fields_.optional("first")) scenario_.first = first->word(kSideCodes);
    scenario_.has_counters = fields_.flag("counters");
    scenario_.is_chaos = fields_.flag("chaos");
    if (const auto range = fields_.optional("longest_range")) {
      scenario_.longest_range = range->integer(1, kBoardWidth);
    }
    scenario_.leavers = profiles(fields_, "leavers");
    if (const auto map = fields_.optional("map")) read_map(*map, scenario_, uplinks_);
    if (const auto drawing = fields_.required("terrain"))
      scenario_.terrain = read_terrain(*drawing);
    for (const Side side : kSides) read_forces(side);
    for (const Value& item : fields_.list("awards", kMaxAwards)) {
      item.table([&](Fields& each) { read_award(each); });
    }
    part("walls", &ScenarioReader::read_walls);
    part("loot", &ScenarioReader::read_loot);
    part("uplink", &ScenarioReader::read_uplink);
    part("reserve", &ScenarioReader::read_reserve);
    part("conquest", &ScenarioReader::read_conquest);
    check();
    return std::move(scenario_);
  }

 private:
  void part(std::string_view key, void (ScenarioReader::*reader)(Fields&)) {
    if (const auto value = fields_.optional(key)) {
      value->table([&](Fields& fields) { (this->*reader)(fields); });
    }
  }

  Profiles profiles(Fields& fields, std::string_view key) const {
    Profiles named;
    for (const Value& item : fields.list(key, kMaxProfiles)) {
      named.add(read_profile_name(item, content_));
    }
    return named;
  }

  ZoneSet zones(Fields& fields, std::string_view key) const {
    ZoneSet named;
    for (const Value& item : fields.list(key, kZoneCodes.values.size())) {
      const Zone zone = item.word(kZoneCodes);
      if (scenario_.zones[zone].empty()) item.reject("the map has no such zone");
      named.add(zone);
    }
    return named;
  }

  Squares squares(Fields& fields, std::string_view key, Squares otherwise = {}) const {
    Squares all;
    for (const Zone zone : zones(fields, key)) all |= scenario_.zones[zone];
    return all.empty() ? otherwise : all;
  }

  Force read_force(Fields& fields, Side side) const {
    const Squares usual = scenario_.zones[side == Side::Martians ? Zone::Red : Zone::Blue];
    Force force{.side = side,
                .figures = fields.integer("figures", 1, kMaxFiguresPerSide, 1),
                .squares = squares(fields, "on", scenario_.is_chaos ? kEverywhere : usual),
                .round = fields.integer("round", 2, kLatestRound, 0),
                .enters = fields.flag("enters"),
                .fills = fields.flag("fills")};
    if (fields.flag("chosen_hero")) {
      if (force.figures > 1) fields.reject("heroes are chosen one at a time");
      return force;
    }
    force.profile = read_profile_name(fields.required("profile"), content_);
    const Profile& profile = content_[*force.profile];
    if (profile.side != side || profile.rank == Rank::Civilian) {
      fields.reject(fmt::format("{} does not fight for that side", profile.name));
    }
    return force;
  }

  void read_forces(Side side) {
    int figures = 0;
    int lovers = 0;
    Squares squares;
    for (const Value& item : fields_.list(kSideCodes[side], kMaxForces)) {
      item.table([&](Fields& fields) {
        const Force& force = scenario_.forces.emplace_back(read_force(fields, side));
        if (force.figures > force.squares.count() * kSquareCapacity) {
          fields.reject("this force does not fit on its squares");
        }
        if (force.profile && content_[*force.profile].skills.contains(Skill::StarCrossedLovers)) {
          lovers += force.figures;
        }
        figures += force.figures;
        squares |= force.squares;
      });
    }
    if (figures == 0 || figures > std::min(kMaxFiguresPerSide, squares.count() * kSquareCapacity)) {
      fields_.reject(fmt::format("a side has 1 to {} figures, and room for them on the map",
                                 kMaxFiguresPerSide));
    }
    if (lovers != 0 && lovers != 2) fields_.reject("star-crossed lovers come as one pair");
    if (heroes_to_spare(side) < 0) fields_.reject("there are too few heroes to choose from");
  }

  // A lover cannot be chosen alone (M12.7).
  int heroes_to_spare(Side side) const {
    Profiles heroes = content_.profile_ids().where([&](ProfileId id) {
      const Profile& profile = content_[id];
      return profile.side == side && profile.rank == Rank::Hero &&
             !profile.skills.contains(Skill::StarCrossedLovers);
    });
    int chosen = 0;
    for (const Force& force : scenario_.forces) {
      if (force.profile) heroes.remove(*force.profile);
      if (!force.profile && force.side == side) ++chosen;
    }
    return heroes.count() - chosen;
  }

  void read_award(Fields& fields) {
    Award award{.victims = profiles(fields, "kill"),
                .points = fields.integer("points", 1, kWinningPoints),
                .per = fields.integer("per", 1, kWinningPoints, 1)};
    if (const auto method = fields.optional("method")) award.method = method->word(kMethods);
    if (const auto killer = fields.optional("by"))
      award.killer = read_profile_name(killer, content_);
    const auto are_with = [&](Side side) {
      return !award.victims.where([&](ProfileId id) { return content_[id].side == side; }).empty();
    };
    if (are_with(Side::Martians) == are_with(Side::Humans)) {
      fields.reject("an award is for killing figures of one side");
    }
    scenario_.awards.push_back(award);
  }

  void read_walls(Fields& fields) {
    const Squares walled = squares(fields, "round");
    for (const auto& [key, walls] :
         {std::pair("solid", &scenario_.built), {"open", &scenario_.opened}}) {
      for (const Value& item : fields.list(key, kStraightDirections.size())) {
        const Direction direction = kStraightDirections[item.word(kDirections)];
        for (const Square square : walled) {
          if (const auto side = Spot::beside(square, direction)) walls->add(*side);
        }
      }
    }
  }

  void read_loot(Fields& fields) {
    scenario_.loot = {.carrier = read_profile_name(fields.required("carrier"), content_),
                      .points = fields.integer("points", 1, kWinningPoints),
                      .exits = squares(fields, "exits") & kEdge};
    if (scenario_.loot->exits.empty()) fields.reject("the loot must leave by an edge square");
  }

  void read_uplink(Fields& fields) {
    if (uplinks_.count() != 1) fields.reject("the map must have one uplink");
    scenario_.uplink = {.by = read_profile_name(fields.required("by"), content_),
                        .points = fields.integer("points", 1, kWinningPoints),
                        .square = uplinks_.empty() ? Square{} : uplinks_.front()};
  }

  void read_reserve(Fields& fields) {
    scenario_.reserve = {whole_row(fields.integer("enters_on_row", 1, kBoardWidth))};
  }

  void read_conquest(Fields& fields) {
    const ZoneSet contested = zones(fields, "zones");
    scenario_.conquest = {.zones = contested,
                          .zones_to_win = fields.integer("zones_to_win", contested.count() / 2 + 1,
                                                         std::max(1, contested.count())),
                          .from_round = fields.integer("from_round", 1, kLatestRound),
                          .recalled = fields.integer("recalled", 0, kMaxFiguresPerSide)};
  }

  void check() const {
    if (!scenario_.allows(scenario_.terrain)) fields_.reject("the terrain walls some squares off");
    if (scenario_.has_counters &&
        (kEverywhere - scenario_.deployment_squares()).count() < kCountersUsed) {
      fields_.reject(fmt::format("the map must leave {} squares for counters", kCountersUsed));
    }
  }

  Fields& fields_;
  const Content& content_;
  Scenario scenario_;
  Squares uplinks_;
};

}  // namespace

void read_scenarios(Fields& file, Content& content) {
  // One more is read, so that a name that matches no bundled scenario is blamed on its own line.
  const std::vector<Value> items = file.list("scenario", kScenarioCount + 1);
  if (items.size() != kScenarioCount) {
    file.reject(
        fmt::format("there must be {} scenarios, and it has {}", kScenarioCount, items.size()));
  }
  for (const Value& item : items) {
    item.table([&](Fields& fields) {
      content.scenarios.push_back(ScenarioReader(fields, content).read());
    });
  }
}

}  // namespace mars
