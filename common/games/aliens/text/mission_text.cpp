#include "common/games/aliens/text/mission_text.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/games/aliens/text/card_text.hpp"
#include "common/games/aliens/text/names.hpp"

namespace aliens {
namespace {

std::string companion(const Content& content) { return names_of(content, content.companions()); }

bool seeks(const Mission& mission, Quarry quarry) {
  return mission.search && mission.search->quarry == quarry;
}

void add_tasks(const Goals& goals, std::vector<std::string>& lines) {
  if (goals.computers > 0) {
    lines.push_back(tr_n("Work {} computer. It takes a Tech test.",
                         "Work {} computers. Each takes a Tech test.", goals.computers));
  }
  if (goals.crates > 0) {
    lines.push_back(tr_n("Collect {} crate.", "Collect {} crates.", goals.crates));
  }
  if (goals.sealed > 0) {
    lines.push_back(tr_n("Have {} spawn point barricaded as a round ends.",
                         "Have {} spawn points barricaded as a round ends.", goals.sealed));
  }
  if (goals.survive > 0) {
    lines.push_back(tr_n("Survive for {} round.", "Survive for {} rounds.", goals.survive));
  }
}

void add_rewards(const Mission& mission, std::vector<std::string>& lines) {
  if (mission.role == Role::Rescue) {
    lines.push_back(tr("In a campaign, success brings a captive back."));
  }
  if (mission.regains > 0) {
    lines.push_back(tr_n("In a campaign, success brings back {} lost card.",
                         "In a campaign, success brings back up to {} lost cards.",
                         mission.regains));
  }
}

// At a table, many tunnels to come take one line, and not one each.
void add_timed_events(const Mission& mission, const std::optional<Setup>& setup, int round,
                      std::vector<std::string>& lines) {
  constexpr int kManyTunnels = 3;
  std::vector<TimedEvent> events = mission.timed;
  std::erase_if(events, [&](const TimedEvent& timed) {
    return timed.round < round || (setup && !setup->has(timed));
  });
  const auto is_a_later_tunnel = [&](const TimedEvent& timed) {
    return timed.effect.verb == Verb::Tunnel && timed.effect.amount > 0 && timed.round > round;
  };
  const bool folds = setup && std::ranges::count_if(events, is_a_later_tunnel) >= kManyTunnels;

  std::map<int, int> blips_by_round;
  for (const TimedEvent& timed : events) {
    if (folds && is_a_later_tunnel(timed)) {
      blips_by_round[timed.round] += timed.effect.amount;
      continue;
    }
    const std::string when = setup || timed.players.empty()
                                 ? tr("End of round {}", timed.round)
                                 : tr("End of round {}, with {} playing", timed.round,
                                      fmt::format("{}", fmt::join(timed.players, ", ")));
    lines.push_back(labelled(when, effect_text(timed.effect)));
  }
  if (!folds) return;
  std::vector<std::string> waves;
  waves.reserve(blips_by_round.size());
  for (const auto& [after, blips] : blips_by_round)
    waves.push_back(tr("{} after round {}", blips, after));
  lines.push_back(tr("Blips come out of new tunnels near the squad: {}.",
                     fmt::format("{}", fmt::join(waves, ", "))));
}

}  // namespace

std::string mission_title(const Content& content, MissionId id) {
  return fmt::format("{}. {}", std::to_underlying(id), content[id].name);
}

std::string role_text(Role role) {
  constexpr auto kNames =
      phrases<Role>(Phrase("Campaign mission"), Phrase("Rescue mission"), Phrase("Supply mission"),
                    Phrase("Single mission"), Phrase("Bug hunt"));
  return std::string(kNames[role]);
}

std::string setup_title(const Content& content, const Setup& setup) {
  return setup.mission ? mission_title(content, *setup.mission) : tr("Campaign");
}

std::string goal_text(const Position& position, Goal goal) {
  const int done = std::min(goal.done, goal.needed);
  switch (goal.kind) {
    case Goal::Kind::Find:
      return seeks(position.mission(), Quarry::Companion)
                 ? tr("Find {}", companion(position.content))
                 : tr("Find the cocoon");
    case Goal::Kind::Free: return tr("Cut the cocoon open");
    case Goal::Kind::Computers: return tr("Work the computers: {} of {}", done, goal.needed);
    case Goal::Kind::Crates: return tr("Collect crates: {} of {}", done, goal.needed);
    case Goal::Kind::Seal: return tr("Barricade spawn points: {} of {}", done, goal.needed);
    case Goal::Kind::Survive: return tr("Survive: round {} of {}", done, goal.needed);
    case Goal::Kind::Tracker: return tr("Outlast the tracker: {} of {}", done, goal.needed);
    case Goal::Kind::Clear: return tr("Leave no enemy on the map");
    case Goal::Kind::Escort: return tr("Get {} to an exit", companion(position.content));
    case Goal::Kind::Evacuate: return tr("Get everyone out: {} of {}", done, goal.needed);
  }
  std::unreachable();
}

std::vector<std::string> goal_lines(const Content& content, const Mission& mission) {
  std::vector<std::string> lines;
  if (seeks(mission, Quarry::Companion)) {
    lines.push_back(tr("Find {} under one of the mission blips.", companion(content)));
    lines.push_back(tr("Get {} to an exit.", companion(content)));
  } else if (mission.search) {
    lines.push_back(tr("Find the cocoon under one of the mission blips."));
    lines.push_back(tr("Cut it open. It takes a Tech test."));
  }
  add_tasks(mission.goals, lines);
  if (mission.role == Role::BugHunt) {
    lines.push_back(tr("Outlast the tracker deck, and kill every enemy."));
  }
  if (mission.goals.evacuate > 1) {
    lines.push_back(
        tr("Get every survivor to an exit. At least {} must get out.", mission.goals.evacuate));
  } else if (mission.goals.evacuate > 0) {
    lines.push_back(tr("Get every survivor to an exit."));
  }
  return lines;
}

std::vector<std::string> special_rules(const Content& content, const Mission& mission,
                                       const std::optional<Setup>& setup, int round) {
  std::vector<std::string> lines;
  if (mission.rounds > mission.goals.survive) {
    lines.push_back(tr("Time runs out after round {}.", mission.rounds));
  }
  if (mission.issue && round == 0) {
    lines.push_back(tr("Everyone starts with only this: {}.", content[*mission.issue].name));
  }
  if (mission.sentries > 0 && round == 0) {
    lines.push_back(tr_n("Place {} sentry gun. It fires at friend and foe alike.",
                         "Place {} sentry guns. They fire at friend and foe alike.",
                         mission.sentries));
  }
  if (!mission.exits.empty() && mission.goals.computers > 0) {
    lines.push_back(tr("The exits stay shut until the computers have been worked."));
  }
  if (mission.crate) lines.push_back(labelled(tr("Each crate"), effect_text(*mission.crate)));
  add_timed_events(mission, setup, round, lines);
  add_rewards(mission, lines);
  return lines;
}

std::vector<std::string> stakes_lines(const Position& position, const Mission& next) {
  std::vector<std::string> lines;
  add_rewards(next, lines);
  if (next.role == Role::Resupply) lines.push_back(tr("It can be tried only once."));
  lines.push_back(next.role == Role::Campaign
                      ? tr("Failing it ends the campaign.")
                      : tr("Failing it ends the campaign only if the squad or the deck is lost."));
  int cards = -position.field.endurance.removed.count();
  for (const Card& card : position.content.cards) cards += card.copies;
  lines.push_back(tr("The endurance cards are dealt afresh. The squad has {} left.", cards));
  return lines;
}

std::string setback_text(const Position& position) {
  const std::optional<Setback> cause = setback(position);
  if (position.field.ending != Ending::Failed || !cause) return "";
  switch (*cause) {
    case Setback::CompanionLost: return tr("The squad has lost {}.", companion(position.content));
    case Setback::TooFewLeft: return tr("Too few are left to get out.");
    case Setback::NobodyOnBoard: return tr("Nobody is left on the map to finish the work.");
  }
  std::unreachable();
}

std::vector<std::string> campaign_lines(const Position& position) {
  const Field& field = position.field;
  if (!field.setup.is_campaign()) return {};
  std::vector lines{tr("Missions won: {} of {}", field.campaign.missions_won,
                       position.content.missions_of(Role::Campaign).count())};
  const auto add = [&](const std::string& label, auto holds) {
    const Characters those = position.members_where(holds);
    if (!those.empty()) lines.push_back(labelled(label, names_of(position.content, those)));
  };
  add(tr_in("a character", "Killed"), [](const Member& it) { return it.status == Status::Killed; });
  add(tr("Captured"), [](const Member& it) { return it.status == Status::Captured; });
  add(tr("Facehugged"),
      [](const Member& it) { return it.is_facehugged && it.status != Status::Killed; });
  if (const int removed = field.endurance.removed.count(); removed > 0) {
    lines.push_back(tr("Cards lost: {}", removed));
  }
  if (field.campaign.score) lines.push_back(tr("Score: {}", *field.campaign.score));
  return lines;
}

}  // namespace aliens
