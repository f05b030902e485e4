#include "common/games/mars/text/scenario_text.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/games/mars/text/names.hpp"

namespace mars {
namespace {

// In a word, if they are all that the scenario has of their kind.
std::string victims_text(const Content& content, const Scenario& scenario, Profiles victims) {
  const Side side = content[victims.front()].side;
  Profiles fielded;
  for (const Force& force : scenario.forces) {
    if (force.side == side && force.profile) fielded.add(*force.profile);
  }
  const auto of_rank = [&](Rank rank, Profiles profiles) {
    return profiles.where([&](ProfileId id) { return content[id].rank == rank; });
  };
  // Translators: these three fill in "Kill {}" and the like.
  if (victims == fielded) return tr("any enemy");
  if (victims.count() > 1 && (of_rank(Rank::Soldier, fielded) - victims).empty())
    return tr("any soldier");
  if (victims.count() > 2 && of_rank(Rank::Hero, victims) == victims) return tr("the hero");
  return names_of(content, victims);
}

std::string award_text(const Content& content, const Scenario& scenario, const Award& award) {
  const std::string whom = victims_text(content, scenario, award.victims);
  if (award.killer) return tr("{} kills {}", content[*award.killer].name, whom);
  if (award.method == Method::Shot) return tr("Shoot {} dead", whom);
  if (award.method == Method::Fight) return tr("Kill {} in a fight", whom);
  return award.per > 1 ? tr("Kill {} × {}", award.per, whom) : tr("Kill {}", whom);
}

std::string worth(const std::string& deed, const std::string& points) {
  // Translators: a deed, and the victory points that it earns.
  return tr("{}: {} VP", deed, points);
}
std::string worth(const std::string& deed, int points) {
  return worth(deed, std::to_string(points));
}

std::string exit_text(const Content& content, const Scenario& scenario) {
  const int most = std::ranges::max(scenario.exit_points);
  int least = most;
  for (const int points : scenario.exit_points)
    least = points > 0 ? std::min(least, points) : least;
  return worth(tr("{} leaves by a numbered square", names_of(content, scenario.leavers)),
               least == most ? std::to_string(most) : fmt::format("{}–{}", least, most));
}

}  // namespace

std::string scenario_title(const Content& content, ScenarioId id) {
  return fmt::format("{}. {}", std::to_underlying(id), content[id].name);
}

std::vector<std::string> goals_of(const Content& content, const Scenario& scenario, Side side) {
  std::vector<std::string> goals;
  if (scenario.is_chaos) goals.push_back(tr("Leave the enemy with one figure"));
  if (const auto& conquest = scenario.conquest) {
    goals.push_back(tr("Hold {} zones as a round ends, from round {}", conquest->zones_to_win,
                       conquest->from_round));
  }
  if (scenario.uplink && content[scenario.uplink->by].side == side) {
    goals.push_back(
        worth(tr("{} spends a heroic point on the uplink", content[scenario.uplink->by].name),
              scenario.uplink->points));
  }
  if (!scenario.leavers.empty() && content[scenario.leavers.front()].side == side) {
    goals.push_back(exit_text(content, scenario));
  }
  if (scenario.loot && content[scenario.loot->carrier].side == side) {
    goals.push_back(worth(tr("Carry the loot off the blue edge"), scenario.loot->points));
  }
  for (const Award& award : scenario.awards) {
    if (content[award.victims.front()].side == side) continue;
    goals.push_back(worth(award_text(content, scenario, award), award.points));
  }
  if (scenario.has_counters) {
    goals.push_back(worth(side == Side::Martians ? tr("Each critter after the first")
                                                 : tr("Each artefact after the first"),
                          1));
  }
  return goals;
}

std::vector<std::string> special_rules(const Scenario& scenario) {
  std::vector<std::string> rules;
  if (std::ranges::any_of(scenario.forces, &Force::enters)) {
    rules.push_back(tr("The Humans enter over the blue edge in round 1."));
  }
  if (std::ranges::any_of(scenario.forces, [](const Force& each) { return each.round > 0; })) {
    rules.push_back(tr("Reinforcements arrive in later rounds."));
  }
  if (scenario.is_chaos) rules.push_back(tr("Figures begin on random squares."));
  if (scenario.longest_range)
    rules.push_back(tr("Night: no gun reaches beyond {}.", *scenario.longest_range));
  if (scenario.reserve) {
    rules.push_back(
        tr("A Martian soldier killed by a soldier comes back next round, and must act first."));
  }
  if (scenario.conquest) {
    rules.push_back(
        tr("A zone passes to a side that is alone in it as a turn ends. Each round, up to {} dead "
           "Martians come back through their zones.",
           scenario.conquest->recalled));
  }
  return rules;
}

std::string forces_text(const Content& content, const Scenario& scenario, Side side) {
  std::vector<std::string> parts;
  for (const Force& force : scenario.forces) {
    if (force.side != side) continue;
    std::string part = force.profile ? content[*force.profile].name : tr("A hero");
    if (force.figures > 1) part = fmt::format("{} × {}", force.figures, part);
    parts.push_back(force.round > 0 ? tr("{} (round {})", part, force.round) : part);
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace mars
