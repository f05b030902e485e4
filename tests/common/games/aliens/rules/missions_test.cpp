// Each bundled mission, walked through from set-up to the win. The dice always show 1 and the
// tracker cards bring nothing, so this shows that its goals can be met, and not how hard that is.

#include "common/games/aliens/rules/goals.hpp"
#include "tests/common/games/aliens/rules/table.hpp"

namespace aliens::test {
namespace {

using Need = Goal::Kind;

Content quiet_content() {
  Content content = *bundled_content();
  for (TrackerCard& card : content.tracker_cards)
    card = {.threat = card.threat, .copies = card.copies};
  for (Mission& mission : content.missions) {
    mission.rounds = kLastRound;
    if (mission.goals.survive == 0) mission.timed.clear();
  }
  return content;
}

std::vector<Need> unmet(const Table& table) {
  std::vector<Need> needs;
  for (const Goal goal : goals(table.position())) {
    if (!goal.is_met()) needs.push_back(goal.kind);
  }
  return needs;
}

// Where the first goal that is left would take the squad.
std::vector<Square> errands(const Table& table) {
  const Field& field = table.field();
  const std::vector<Need> needs = unmet(table);
  const Need need = needs.empty() ? Need::Survive : needs.front();
  if (need == Need::Escort || need == Need::Evacuate) return table.position().mission().exits;
  std::vector<Square> squares;
  for (const EnemyId enemy : field.present) {
    const bool is_wanted =
        need == Need::Clear || (need == Need::Find && field[enemy].breed == Breed::MissionBlip);
    if (is_wanted) squares.push_back(field[enemy].square);
  }
  for (const Prop prop : field.props) {
    constexpr base::EnumArray<Prop::Kind, Need, 3> kServes{
        {Need::Crates, Need::Computers, Need::Free}};
    if (!prop.is_done && kServes[prop.kind] == need) squares.push_back(prop.square);
  }
  for (const Entrance entrance : field.entrances) {
    if (need == Need::Seal && !entrance.is_barricaded) squares.push_back(entrance.square);
  }
  return squares;
}

// How far an option leaves its character from an errand. Less than nought, it runs one.
int remoteness(const Table& table, const std::vector<Square>& wanted, Option option) {
  const auto from = [&](Square square) {
    int nearest = kUnreachable;
    for (const Square errand : wanted) {
      nearest = std::min<int>(nearest, table.position().map().distances(errand)[square]);
    }
    return nearest;
  };
  const Field& field = table.field();
  switch (option.kind()) {
    case Do::Attack: return -1;
    case Do::Interact: return from(field[option.prop()].square) == 0 ? -2 : kUnreachable;
    case Do::SealVent: return from(field[option.entrance()].square) == 0 ? -2 : kUnreachable;
    case Do::Move: return from(option.square());
    case Do::Recycle: return -option.amount();
    case Do::Rest: return table.exhausted() > field.endurance.deck ? -3 : kUnreachable - 2;
    case Do::Done: return kUnreachable - 1;
    default: return kUnreachable;
  }
}

// The guns end up on the top row, facing the wall.
void walks_through(Table& table) {
  table.always_rolls(1);
  while (!table.result()) {
    const std::optional<Prompt> prompt = table.prompt();
    if (prompt == Prompt::Act || prompt == Prompt::RestRecycle) {
      const std::vector<Square> wanted = errands(table);
      table.chooses(std::ranges::min(
          table.options(), {}, [&](Option option) { return remoteness(table, wanted, option); }));
    } else {
      table.idles();
    }
  }
}

// It is laid out as it says, and begins with these goals to be met.
void expect_to_be_won(Name name, const std::vector<Need>& needs) {
  const Content content = quiet_content();
  const MissionId id = mission_named(content, name);
  const Mission& mission = content[id];
  Table table(content, {.players = 2, .mission = id});
  EXPECT_EQ(table.squares_of(Breed::Blip).size(), mission.blips.size());
  EXPECT_EQ(table.field().entrances.size(), mission.spawn_points.size());
  EXPECT_EQ(table.field().props.size(), mission.crates.size() + mission.computers.size());
  std::vector<Need> listed;
  for (const Goal goal : goals(table.position())) listed.push_back(goal.kind);
  EXPECT_EQ(listed, needs);

  table.waits_for(Phase::Marines);
  EXPECT_EQ(table.field().sentries.count(), mission.sentries);
  EXPECT_EQ(table.position().on_board().count(), kSquadSize);
  walks_through(table);
  EXPECT_EQ(table.result(), Ending::Complete);
  const auto is_due = [&](const TimedEvent& event) { return table.field().setup.has(event); };
  EXPECT_EQ(table.count(Happened::TimeCame), std::ranges::count_if(mission.timed, is_due));
}

TEST(Missions, MissionNewt_FindsHerAndBringsHerOut) {
  expect_to_be_won("Newt", {Need::Find, Need::Escort, Need::Evacuate});
}

TEST(Missions, MissionEscape_CallsTheLiftAndReachesIt) {
  expect_to_be_won("Escape", {Need::Computers, Need::Evacuate});
}

TEST(Missions, MissionSurvive_HoldsOutThroughEveryTimedEvent) {
  expect_to_be_won("Survive", {Need::Survive});
}

TEST(Missions, MissionRescue_FindsTheCocoonAndCutsItOpen) {
  expect_to_be_won("Rescue", {Need::Find, Need::Free, Need::Evacuate});
}

TEST(Missions, MissionResupply_CollectsCratesAndLeaves) {
  expect_to_be_won("Resupply", {Need::Crates, Need::Evacuate});
}

TEST(Missions, MissionLockdown_WorksTheConsolesAndWeldsTheShafts) {
  expect_to_be_won("Lockdown", {Need::Computers, Need::Seal});
}

TEST(Missions, MissionNightWatch_IsABugHunt) {
  expect_to_be_won("Night watch", {Need::Tracker, Need::Clear});
}

TEST(Missions, MissionBoilerRoom_IsABugHunt) {
  expect_to_be_won("Boiler room", {Need::Tracker, Need::Clear});
}

TEST(Missions, MissionBurnThemOut_IsABugHunt) {
  expect_to_be_won("Burn them out", {Need::Tracker, Need::Clear});
}

TEST(Missions, TheCampaignIsWonAndScored) {
  Table table(quiet_content(), {.players = 2});
  walks_through(table);
  EXPECT_EQ(table.result(), Ending::Complete);
  EXPECT_EQ(table.count(Happened::MissionEnded), 3);
  EXPECT_GT(table.field().campaign.score, 0);
}

}  // namespace
}  // namespace aliens::test
